//! Records as bytes. What is written here must open for ever.
//!
//! A record is `MSR`, a version, the board, the events, and a CRC-32 of all that.
//! Numbers are LEB128, and a text is its length and its bytes.

use std::str::FromStr;
use std::time::Duration;

use super::record::Source;
use super::{Assist, Event, Input, Record};
use crate::board::Move;
use crate::grid::Position;
use crate::layout::Layout;
use crate::spec::{Level, Mines, Rules, Spec};

const MAGIC: &[u8] = b"MSR";
const VERSION: u8 = 1;
const MILLISECOND: u128 = 1_000_000;

/// An input's code is its index: among those with a cell, or after them among those without.
const AIMED: [fn(Position) -> Input; 6] = [
    |at| Input::Move(Move::Open(at)),
    |at| Input::Move(Move::Flag(at)),
    |at| Input::Move(Move::Unflag(at)),
    |at| Input::Move(Move::Chord(at)),
    Input::Pencil,
    Input::FlagAround,
];
const PLAIN: [Input; 7] = [
    Input::Undo,
    Input::Pause,
    Input::Resume,
    Input::Assist(Assist::KnownBoard),
    Input::Assist(Assist::Hint),
    Input::Assist(Assist::Map),
    Input::Assist(Assist::Solver),
];

/// Why bytes are not a [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    /// They are cut short, changed, or something else altogether.
    #[error("the saved game is damaged")]
    Damaged,
    /// Their version is unknown.
    #[error("the game was saved by a newer version of the program")]
    Newer,
}

impl Record {
    /// The whole record, mines included, in a form that every later release reads.
    #[doc(hidden)]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut writer = Writer([MAGIC, &[VERSION]].concat());
        writer.text(self.rules.name());
        writer.spec(self.spec());
        match &self.source {
            Source::Pending(_, seed) => {
                writer.text("");
                writer.number((*seed).into());
            }
            Source::Laid(layout, _) => writer.text(&layout.id()),
        }
        writer.seal(&self.events, Duration::ZERO)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    #[doc(hidden)]
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        match bytes.strip_prefix(MAGIC) {
            Some([VERSION, ..]) => read_record(bytes).ok_or(RecordError::Damaged),
            Some([version, ..]) if *version > VERSION => Err(RecordError::Newer),
            _ => Err(RecordError::Damaged),
        }
    }

    /// The events after the first `known`, so that a long game need not be saved whole after each move.
    #[doc(hidden)]
    pub fn sequel_bytes(&self, known: usize) -> Vec<u8> {
        let (known, new) = self.events.split_at(known.min(self.events.len()));
        Writer(Vec::new()).seal(new, known.last().map_or(Duration::ZERO, |last| last.time))
    }

    /// Appends what [`sequel_bytes`](Self::sequel_bytes) wrote.
    #[doc(hidden)]
    pub fn append_bytes(&mut self, bytes: &[u8]) -> Result<(), RecordError> {
        let events = Reader::unseal(bytes).and_then(|reader| reader.events(self.latest()));
        self.events.extend(events.ok_or(RecordError::Damaged)?);
        Ok(())
    }
}

fn read_record(bytes: &[u8]) -> Option<Record> {
    let mut reader = Reader::unseal(bytes)?;
    reader.take(MAGIC.len() + 1)?;
    let rules = reader.parse()?;
    let spec = match reader.number()? {
        0 => None,
        _ => Some(reader.spec(rules)?),
    };
    let source = match reader.text()? {
        "" => Source::Pending(spec?, reader.number()?.try_into().ok()?),
        id => Source::Laid(Layout::from_id(id).ok()?, spec),
    };
    Some(Record { rules, source, events: reader.events(Duration::ZERO)? })
}

struct Writer(Vec<u8>);

impl Writer {
    fn number(&mut self, mut number: u128) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    fn text(&mut self, text: &str) {
        self.number(text.len() as u128);
        self.0.extend(text.as_bytes());
    }

    fn spec(&mut self, spec: Option<Spec>) {
        self.number(spec.is_some().into());
        let Some(spec) = spec else { return };
        self.text(&spec.dimensions().to_string());
        self.text(&match spec.mines() {
            Mines::Count(count) => count.to_string(),
            Mines::Chance(density) => density.to_string(),
        });
        self.text(spec.deal().name());
        self.text(spec.level().map_or("", Level::name));
    }

    fn input(&mut self, input: Input, wasted: bool) {
        let cell = match input {
            Input::Move(mv) => Some(mv.position()),
            Input::Pencil(at) | Input::FlagAround(at) => Some(at),
            Input::Undo | Input::Pause | Input::Resume | Input::Assist(_) => None,
        };
        let mut inputs = AIMED.iter().map(|aim| cell.map(aim)).chain(PLAIN.map(Some));
        let code = inputs.position(|known| known == Some(input)).expect("every input has a code");
        self.number((code as u128) << 1 | u128::from(wasted));
        if let Some(at) = cell {
            self.number(at.row as u128);
            self.number(at.column as u128);
        }
    }

    /// Ends with the events and the check.
    fn seal(mut self, events: &[Event], mut time: Duration) -> Vec<u8> {
        for event in events {
            // The lowest bit tells milliseconds, which are short, from nanoseconds.
            let wait = event.time.saturating_sub(time).as_nanos();
            self.number(if wait.is_multiple_of(MILLISECOND) { (wait / MILLISECOND) << 1 } else { wait << 1 | 1 });
            self.input(event.input, event.wasted);
            time = time.max(event.time);
        }
        let check = crc32fast::hash(&self.0);
        self.0.extend(check.to_be_bytes());
        self.0
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn unseal(bytes: &'a [u8]) -> Option<Self> {
        let (body, check) = bytes.split_last_chunk()?;
        (crc32fast::hash(body) == u32::from_be_bytes(*check)).then_some(Self(body))
    }

    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.0.split_off(..length)
    }

    fn number(&mut self) -> Option<u128> {
        // Fourteen bytes hold any duration.
        let length = self.0.iter().take(14).position(|byte| byte & 0x80 == 0)? + 1;
        Some(self.take(length)?.iter().rev().fold(0, |number, byte| number << 7 | u128::from(byte & 0x7f)))
    }

    /// A wasted click may lie further off the board than this platform counts.
    fn size(&mut self) -> Option<usize> {
        Some(self.number()?.try_into().unwrap_or(usize::MAX))
    }

    fn text(&mut self) -> Option<&'a str> {
        let length = self.size()?;
        str::from_utf8(self.take(length)?).ok()
    }

    fn parse<T: FromStr>(&mut self) -> Option<T> {
        self.text()?.parse().ok()
    }

    fn spec(&mut self, rules: Rules) -> Option<Spec> {
        let dimensions = self.parse()?;
        let mines = match self.text()? {
            density if density.ends_with('%') => Mines::Chance(density.parse().ok()?),
            count => Mines::Count(count.parse().ok()?),
        };
        let spec = Spec::new(dimensions, mines, rules, self.parse()?).ok()?;
        match self.text()? {
            "" => Some(spec),
            level => spec.with_level(level.parse().ok()?).ok(),
        }
    }

    fn wait(&mut self) -> Option<Duration> {
        let number = self.number()?;
        let nanos = (number >> 1) * if number & 1 == 0 { MILLISECOND } else { 1 };
        (nanos <= Duration::MAX.as_nanos()).then(|| Duration::from_nanos_u128(nanos))
    }

    fn events(mut self, mut time: Duration) -> Option<Vec<Event>> {
        let mut events = Vec::new();
        while !self.0.is_empty() {
            time = time.checked_add(self.wait()?)?;
            let code = self.size()?;
            let input = match AIMED.get(code >> 1) {
                Some(aim) => aim(Position::new(self.size()?, self.size()?)),
                None => *PLAIN.get((code >> 1) - AIMED.len())?,
            };
            events.push(Event { time, input, wasted: code & 1 == 1 });
        }
        Some(events)
    }
}
