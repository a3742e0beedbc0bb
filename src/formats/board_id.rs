//! Board IDs, as `docs/formats.md` specifies them. What is written here must open for ever.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;

use super::link::Link;
use super::tatham::GameId;
use super::{FormatError, mbf, mines};
use crate::grid::Dimensions;
use crate::layout::Layout;
use crate::rng::SplitMix;

/// `ms` and the version.
const PREFIX: &str = "ms1";
const HEADER_BYTES: usize = 5;

pub(super) fn looks_like_id(text: &str) -> bool {
    looks_like_ours(text) || GameId::find(text).is_some() || Link::find(text).is_some() || mbf::is_hex(text)
}

fn looks_like_ours(text: &str) -> bool {
    matches!(text.as_bytes(), [b'm', b's', b'1'..=b'9', rest @ ..] if !rest.iter().any(|byte| b".*/\\".contains(byte)))
}

/// Hides the mines from the eye, and shows them again. The check is the key,
/// so that boards which differ in one cell have IDs that differ throughout.
fn mask(bytes: &mut [u8], check: u32) {
    let mut words = SplitMix(check.into());
    for part in bytes.chunks_mut(8) {
        part.iter_mut().zip(words.word().to_be_bytes()).for_each(|(byte, key)| *byte ^= key);
    }
}

impl Layout {
    /// The board ID: the mines and the start in about a bit per cell, safe in a URL and a shell.
    pub fn id(&self) -> String {
        let dimensions = self.dimensions();
        let start = self.start().map_or(0, |start| dimensions.index(start) + 1);
        let header = (dimensions.width() as u64 - 1) << 30 | (dimensions.height() as u64 - 1) << 20 | start as u64;
        let mut body = header.to_be_bytes()[8 - HEADER_BYTES..].to_vec();
        body.extend(mines::to_bits(self));
        let check = crc32fast::hash(&body);
        mask(&mut body, check);
        body.extend(check.to_be_bytes());
        format!("{PREFIX}{}", BASE64.encode(body))
    }

    /// Whether a text is meant for [`from_id`](Self::from_id), though it may be damaged. That tells an ID from the
    /// name of a file that is missing.
    pub fn looks_like_id(text: &str) -> bool {
        looks_like_id(text.trim())
    }

    /// Reads a [board ID](Self::id), a [board link](Self::link), an MBF board in hex,
    /// or a game ID of Simon Tatham's Mines, which may stand in a web address.
    ///
    /// ```
    /// use minesweeper::{Layout, Position};
    ///
    /// let layout = Layout::from_id("9x9:4,4,mb071b49fbd1cb6a0d5868")?;
    /// assert_eq!((layout.mine_count(), layout.start()), (10, Some(Position::new(4, 4))));
    /// # Ok::<(), minesweeper::FormatError>(())
    /// ```
    ///
    /// # Errors
    /// When it is mistyped, cut short, or not a board ID.
    pub fn from_id(id: &str) -> Result<Self, FormatError> {
        let id = id.trim();
        if let Some(id) = GameId::find(id) {
            return id.layout();
        }
        if let Some(link) = Link::find(id) {
            return link.layout();
        }
        if mbf::is_hex(id) {
            return mbf::read_hex(id);
        }
        match id.strip_prefix(PREFIX) {
            Some(code) => decode(code)
                .ok_or_else(|| FormatError::new("this board ID is damaged: a character is mistyped or missing")),
            None if looks_like_ours(id) => {
                Err(FormatError::new("this board ID is mistyped, or from a newer version of the game"))
            }
            None => Err(FormatError::new(format!("this is not a board ID, which starts with {PREFIX}"))),
        }
    }
}

fn decode(code: &str) -> Option<Layout> {
    let mut bytes = BASE64.decode(code).ok()?;
    let (body, check) = bytes.split_last_chunk_mut()?;
    let check = u32::from_be_bytes(*check);
    mask(body, check);
    if crc32fast::hash(body) != check {
        return None;
    }
    let (header, bits) = body.split_at_checked(HEADER_BYTES)?;
    let header = header.iter().fold(0, |header, &byte| header << 8 | u64::from(byte));
    let field = |shift: u32, bits: u32| (header >> shift & ((1 << bits) - 1)) as usize;
    let dimensions = Dimensions::new(field(30, 10) + 1, field(20, 10) + 1).ok()?;
    if bits.len() != dimensions.cells().div_ceil(8) {
        return None;
    }
    let start = field(0, 20).checked_sub(1).map(|index| dimensions.position(index));
    Layout::from_grid(mines::from_bits(dimensions, bits), start).ok()
}
