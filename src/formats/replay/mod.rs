//! Replay files. A reader for each format makes a [`Recording`] of the mouse, and `play` turns that into a game.

mod avf;
mod clicks;
mod date;
mod detect;
mod evf;
mod mouse;
mod mvf;
mod name;
mod play;
mod rawvf;
mod recording;
mod rmv;

use std::fmt;
use std::time::Duration;

pub(super) use detect::recognise;
pub(super) use rawvf::resembles as is_rawvf;

use super::{FormatError, check_size, mbf};
use crate::layout::Layout;
use crate::review::figures::Figures;
use crate::session::{Record, Session};
use crate::view::View;
use mouse::Trace;
use name::Name;
use recording::Recording;

/// How this program signs the files that it writes.
const THIS_PROGRAM: &str = concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"));

/// A game as the speed players' programs record it: a board, and all that the mouse did.
///
/// It is read from AVF, RMV, MVF, EVF and RAWVF, and written as EVF and RAWVF.
///
/// ```
/// use minesweeper::Replay;
///
/// let file = "Player: Ada\nWidth: 3\nHeight: 2\nMines: 1\nBoard:\n00*\n000\n\
///             0.00 lc (8 8)\n0.00 lr (8 8)\n1.25 lc (40 24)\n1.30 lr (40 24)\n";
/// let replay = Replay::from_bytes(file.as_bytes())?;
/// assert_eq!(replay.player(), Some("Ada"));
/// assert!(replay.figures().is_won());
/// assert_eq!(replay.figures().time().as_millis(), 1300);
///
/// assert_eq!(Replay::from_bytes(&replay.to_evf()?)?.record(), replay.record());
/// # Ok::<(), minesweeper::FormatError>(())
/// ```
#[derive(Clone)]
pub struct Replay {
    recording: Recording,
    record: Record,
    figures: Figures,
}

impl Replay {
    /// Reads a replay file. The content tells the format. What its header says of the result is not believed.
    ///
    /// # Errors
    /// When it is no replay, is damaged, or was played by other rules.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        check_size(bytes)?;
        let board = || Err(FormatError::new("this is a board, not a replay: it holds no moves"));
        if mbf::read(bytes).is_ok() {
            return board();
        }
        recognise(bytes).unwrap_or_else(|| match Layout::from_bytes(bytes) {
            Ok(_) => board(),
            Err(_) if View::from_bytes(bytes, Some(0)).is_ok() => {
                Err(FormatError::new("this is a position, not a replay: it holds neither mines nor moves"))
            }
            Err(_) if bytes.is_empty() => Err(FormatError::new("the file is empty")),
            Err(_) => {
                Err(FormatError::new("this is not an AVF, RMV, MVF, EVF or RAWVF replay, or its start is damaged"))
            }
        })
    }

    /// A game that is over, with each input as a click in the middle of its cell. Pauses are cut out.
    ///
    /// # Errors
    /// When the game is not over, as a replay shows the mines; or when it has
    /// what no replay file can hold: an undo, or the basic rules.
    pub fn from_record(record: &Record) -> Result<Self, FormatError> {
        if Session::replay(record, usize::MAX).layout().is_none() {
            return Err(FormatError::new("the game is not over, and a replay would show its mines"));
        }
        Self::so_far(record)
    }

    /// As [`from_record`](Self::from_record), for a game that was given up too.
    #[doc(hidden)]
    pub fn so_far(record: &Record) -> Result<Self, FormatError> {
        Self::new(clicks::recording(record)?)
    }

    fn new(mut recording: Recording) -> Result<Self, FormatError> {
        let (session, events_used) = play::play(&recording);
        recording.trace.truncate(events_used);
        let figures = Figures::on(&recording.layout, &session);
        if recording.must_end && session.layout().is_none() {
            return Err(FormatError::new(
                "it is cut short: the game does not end, and the last bytes are not its time",
            ));
        }
        Ok(Self { recording, record: session.record().clone(), figures })
    }

    /// The game, wasted clicks included, timed from the first mouse event.
    /// One that was given up ends with a [pause](crate::Input::Pause) at the last.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The result, the time, the 3BV and more, worked out from the moves.
    pub fn figures(&self) -> Figures {
        self.figures
    }

    /// The board, to be started where the player did, unless that was on a mine.
    pub fn layout(&self) -> Layout {
        as_started(&self.recording.layout, &self.record)
    }

    /// Who played, with control characters escaped. A name in an old code page needs
    /// the feature `code-pages`; without it, the letters outside ASCII become U+FFFD.
    pub fn player(&self) -> Option<&str> {
        self.recording.player.text()
    }

    /// The bytes of a name that is not UTF-8, and the label of their encoding for a browser's `TextDecoder`.
    #[doc(hidden)]
    pub fn player_bytes(&self) -> Option<(&[u8], &'static str)> {
        self.recording.player.encoded()
    }

    /// The program that the game was played in.
    pub fn program(&self) -> Option<&str> {
        self.recording.program.text()
    }

    /// When the game was played, since 1970 in UTC. A local time, as in AVF and MVF, is taken as UTC.
    pub fn played_at(&self) -> Option<Duration> {
        self.recording.played_at
    }

    /// Whether the program moved mines during play, to forgive or to punish a guess.
    /// The layout is then the final one, and its risks are not those that the player ran.
    pub fn mines_moved(&self) -> bool {
        self.recording.mode.moves_mines()
    }

    /// The same game under a player's name.
    #[must_use]
    pub fn with_player(mut self, name: &str) -> Self {
        self.recording.player = Name::new(name.as_bytes());
        self
    }

    /// The same game with a [date](Self::played_at).
    #[must_use]
    pub fn with_played_at(mut self, since_1970: Duration) -> Self {
        self.recording.played_at = date::plausible(since_1970);
        self
    }

    /// The game as an EVF file of version 4. EVF has no question marks: one that replaced
    /// a flag is written as that flag taken off, and any other as a wasted click.
    ///
    /// # Errors
    /// When a side is longer than 255 cells, or the file would be too large to read back.
    pub fn to_evf(&self) -> Result<Vec<u8>, FormatError> {
        let trace = self.faithful(|trace| evf::respell(trace, self.recording.layout.dimensions()))?;
        readable(evf::write(self, &trace)?, "EVF")
    }

    /// The game as a RAWVF text.
    ///
    /// # Errors
    /// When the file would be too large to read back.
    pub fn to_rawvf(&self) -> Result<String, FormatError> {
        let trace = self.faithful(rawvf::respell)?;
        readable(rawvf::write(self, &trace), "RAWVF")
    }

    /// The mouse in the words of a format. Where those would tell another game,
    /// the pointer keeps its path, and the clicks are made anew from the moves.
    fn faithful(&self, respell: impl Fn(&Trace) -> Result<Trace, FormatError>) -> Result<Trace, FormatError> {
        let trace = respell(&self.recording.trace)?;
        let respelled = Recording { trace, mode: self.recording.mode, ..Recording::new(self.recording.layout.clone()) };
        if play::play(&respelled).0.record() == &self.record {
            return Ok(respelled.trace);
        }
        respell(&clicks::along(&self.record, &respelled.trace)?)
    }
}

/// The board of a game that has ended in any way, as [`Replay::layout`] gives it; `None` if none was dealt.
pub fn board_of(record: &Record) -> Option<Layout> {
    record.layout().map(|layout| as_started(layout, record))
}

fn as_started(layout: &Layout, record: &Record) -> Layout {
    let started = play::first_open(record).and_then(|(at, _)| layout.clone().with_start(at).ok());
    started.unwrap_or_else(|| layout.clone())
}

fn readable<T: AsRef<[u8]>>(file: T, format: &str) -> Result<T, FormatError> {
    check_size(file.as_ref())
        .map_err(|error| FormatError::new(format!("this game is too long for {format}: {error}")))?;
    Ok(file)
}

/// Leaves out the events, which are many.
impl fmt::Debug for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut replay = f.debug_struct("Replay");
        replay.field("player", &self.player()).field("program", &self.program()).field("figures", &self.figures);
        replay.finish_non_exhaustive()
    }
}
