use std::time::Duration;

use super::{CONVERTED, END, LATEST_VERSION, WAIT};
use crate::formats::bytes::Bytes;
use crate::formats::replay::date;
use crate::formats::replay::mouse::{self, Action, Trace};
use crate::formats::replay::name::Name;
use crate::formats::replay::recording::{Mode, Recording};
use crate::formats::{FormatError, mines};
use crate::grid::Dimensions;
use crate::layout::Layout;

const EVENTS: &str = "events";
const TEXTS: &str = "names";

pub fn resembles(file: &[u8]) -> bool {
    matches!(file, [0..=LATEST_VERSION, ..])
}

pub fn read(file: &[u8]) -> Result<Recording, FormatError> {
    let mut bytes = Bytes::new(file);
    let [version, summary] = bytes.array("header")?;
    if version >= 3 {
        // The settings. Metasweeper has no question marks, yet says that they are on.
        bytes.u8("header")?;
    }
    let place = bytes.clone();
    let [height, width] = bytes.array("header")?;
    let dimensions = Dimensions::new(width.into(), height.into()).map_err(|error| place.error(error))?;
    let count = bytes.u16("header")?;
    let side = mouse::side(bytes.u8("header")?.into()).map_err(|error| bytes.error(error))?;
    let mode = bytes.u16("header")?;
    // The 3BV and the time.
    bytes.take(if version < 4 { 2 + 3 } else { 2 + 4 }, "header")?;
    let (program, player, played_at) =
        if version < 4 { read_early_texts(&mut bytes, version)? } else { read_texts(&mut bytes, summary)? };

    let place = bytes.clone();
    let grid = mines::from_bits(dimensions, bytes.take(dimensions.cells().div_ceil(8), "mines")?);
    let layout = Layout::from_grid(grid, None).map_err(|error| place.error(error))?;
    mines::check_count(&layout, count.into()).map_err(|error| place.error(error))?;

    let mut trace = Trace::new(side, false);
    if version < 4 { read_early_events(&mut bytes, &mut trace) } else { read_events(&mut bytes, &mut trace) }?;
    let mode = Mode::new(mode).map_err(FormatError::new)?;
    Ok(Recording { trace, mode, player, program, played_at, ..Recording::new(layout) })
}

/// The program, the player and the date.
type Texts = (Name, Name, Option<Duration>);

fn text<'a>(bytes: &mut Bytes<'a>) -> Result<&'a [u8], FormatError> {
    bytes.until(&[0], TEXTS)
}

fn read_early_texts(bytes: &mut Bytes, version: u8) -> Result<Texts, FormatError> {
    let (program, player) = (text(bytes)?, text(bytes)?);
    let (_tournament, _identity) = (text(bytes)?, text(bytes)?);
    let (start, _end, _country) = (text(bytes)?, text(bytes)?, text(bytes)?);
    if version >= 2 {
        let _device = text(bytes)?;
    }
    Ok((Name::of_program(program), Name::new(player), date::from_text(start)))
}

fn read_texts(bytes: &mut Bytes, summary: u8) -> Result<Texts, FormatError> {
    let _country = bytes.take(2, TEXTS)?;
    let (start, _end) = (bytes.array("dates")?, bytes.take(8, "dates")?);
    let program = text(bytes)?;
    let (_converter, encoding) =
        if summary & CONVERTED != 0 { (text(bytes)?, text(bytes)?) } else { Default::default() };
    let (player, _tournament, _identity) = (text(bytes)?, text(bytes)?, text(bytes)?);
    let device = bytes.u16(TEXTS)?;
    bytes.take(device.into(), TEXTS)?;
    let played_at = date::plausible(Duration::from_micros(u64::from_be_bytes(start)));
    Ok((Name::of_program(program), Name::labelled(player, encoding), played_at))
}

fn read_early_events(bytes: &mut Bytes, trace: &mut Trace) -> Result<(), FormatError> {
    loop {
        let place = bytes.clone();
        match bytes.u8(EVENTS)? {
            END => return bytes.take(32, "checksum").map(drop),
            WAIT => return Ok(()),
            code => {
                let action = Action::from_code(code).ok_or_else(|| place.error(format!("event {code} is unknown")))?;
                let (time, x, y) = (bytes.u24(EVENTS)?, bytes.u16(EVENTS)?, bytes.u16(EVENTS)?);
                trace.push(time.into(), action, (x.into(), y.into()))?;
            }
        }
    }
}

/// Times and places are steps from the event before.
fn read_events(bytes: &mut Bytes, trace: &mut Trace) -> Result<(), FormatError> {
    for _ in 0..bytes.u16(TEXTS)? {
        let _metric = text(bytes)?;
    }
    let (mut time, mut x, mut y) = (0, 0_i32, 0_i32);
    loop {
        let place = bytes.clone();
        match bytes.u8(EVENTS)? {
            END => {
                let length = bytes.u16("checksum")?;
                return bytes.take(length.into(), "checksum").map(drop);
            }
            WAIT => time += i64::from(bytes.u16(EVENTS)?),
            // The game's end, a cell's new look, and a metric's number or text.
            81..=83 | 99 => time += i64::from(bytes.u8(EVENTS)?),
            100..=121 => _ = bytes.take(2, EVENTS)?,
            200 => _ = bytes.take(2 + 8, EVENTS)?,
            201 => _ = (bytes.take(2, EVENTS)?, bytes.until(&[0], EVENTS)?),
            code => {
                let action = Action::from_code(code).ok_or_else(|| place.error(format!("event {code} is unknown")))?;
                time += i64::from(bytes.u8(EVENTS)?);
                x = x.saturating_add(bytes.i16(EVENTS)?.into());
                y = y.saturating_add(bytes.i16(EVENTS)?.into());
                trace.push(time, action, (x, y))?;
            }
        }
    }
}
