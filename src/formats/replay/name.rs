//! The names of players and programs, in whatever code page their Windows had.

use crate::words;

/// Longer names are cut to so many characters.
const MAX_LENGTH: usize = 255;

/// A name that is safe to show.
#[derive(Clone, Default)]
pub struct Name {
    text: String,
    /// The bytes and their encoding's label, unless they were UTF-8.
    encoded: Option<(Vec<u8>, &'static str)>,
}

impl Name {
    /// From bytes of an unknown encoding.
    pub fn new(bytes: &[u8]) -> Self {
        Self::labelled(bytes, b"")
    }

    /// From bytes that are UTF-8, or else in the encoding that `label` may name.
    pub fn labelled(bytes: &[u8], label: &[u8]) -> Self {
        let shown = |text: &str| {
            let text: String = text.trim_matches('\0').trim().chars().take(MAX_LENGTH).collect();
            words::printable(&text).chars().take(MAX_LENGTH).collect()
        };
        if let Ok(text) = str::from_utf8(bytes) {
            return Self { text: shown(text), encoded: None };
        }
        let bytes = bytes[..bytes.len().min(2 * MAX_LENGTH)].trim_ascii();
        let (text, label) = decode(bytes, label);
        Self { text: shown(&text), encoded: Some((bytes.to_vec(), label)) }
    }

    /// A program's name and version, without the copyright behind them.
    pub fn of_program(bytes: &[u8]) -> Self {
        let is_notice = |at: &usize| bytes[*at..].starts_with(b"Copyright") || bytes[*at..].starts_with(b"(c)");
        let name = bytes[..(0..bytes.len()).find(is_notice).unwrap_or(bytes.len())].trim_ascii();
        Self::new(name.strip_suffix(b".").unwrap_or(name))
    }

    pub fn text(&self) -> Option<&str> {
        Some(self.text.as_str()).filter(|text| !text.is_empty())
    }

    pub fn encoded(&self) -> Option<(&[u8], &'static str)> {
        self.encoded.as_ref().map(|(bytes, label)| (bytes.as_slice(), *label))
    }
}

/// An accented letter before an ASCII one is valid GBK too, so validity would mislead: pairs decide.
fn guess(bytes: &[u8]) -> &'static str {
    if bytes.split(u8::is_ascii).all(|run| run.len() % 2 == 0) { "GBK" } else { "windows-1252" }
}

#[cfg(feature = "code-pages")]
fn decode(bytes: &[u8], label: &[u8]) -> (String, &'static str) {
    use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
    let stated = Encoding::for_label(label).filter(|&stated| stated != UTF_8 && stated.is_ascii_compatible());
    let encoding = stated.or_else(|| Encoding::for_label(guess(bytes).as_bytes())).unwrap_or(WINDOWS_1252);
    (encoding.decode_without_bom_handling(bytes).0.into_owned(), encoding.name())
}

#[cfg(not(feature = "code-pages"))]
fn decode(bytes: &[u8], _: &[u8]) -> (String, &'static str) {
    (String::from_utf8_lossy(bytes).into_owned(), guess(bytes))
}
