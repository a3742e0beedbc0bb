//! The history for other programs: the same fields as JSON or CSV.

use std::io::{self, Write};
use std::{fmt, iter};

use minesweeper::Mines;
use minesweeper::internal::printable;
use serde::de::{MapAccess, Visitor};
use serde::{Deserializer, Serialize};
use serde_json::Value;

use crate::commands::json;
use crate::store::Kind;

#[derive(clap::Args)]
pub struct Format {
    /// One JSON object per line
    #[arg(long)]
    json: bool,
    /// Comma-separated values, under a line of headings
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

impl Format {
    /// Whether neither was asked for.
    pub fn is_text(&self) -> bool {
        !self.json && !self.csv
    }

    pub fn write<T: Default + Serialize>(
        &self,
        output: &mut impl Write,
        mut lines: impl Iterator<Item = T>,
    ) -> io::Result<()> {
        if self.json {
            return lines.try_for_each(|line| json::write(output, &line));
        }
        let headings = fields(&T::default()).map(|fields| fields.into_iter().map(|(name, _)| name).collect());
        let rows = lines.map(|line| Ok(fields(&line)?.iter().map(|(_, value)| cell(value)).collect::<Vec<_>>()));
        let mut writer = csv::Writer::from_writer(output);
        for row in iter::once(headings).chain(rows) {
            // A closed pipe must stay recognisable.
            writer.write_record(row?).map_err(|error| match error.into_kind() {
                csv::ErrorKind::Io(error) => error,
                kind => io::Error::other(format!("{kind:?}")),
            })?;
        }
        writer.flush()
    }
}

/// The fields of a kind of board.
#[derive(Default, Serialize)]
pub struct Board<'a> {
    rules: &'a str,
    width: usize,
    height: usize,
    mines: Option<usize>,
    density: Option<f64>,
    preset: Option<&'a str>,
    deal: &'a str,
    level: Option<&'a str>,
}

impl<'a> From<&'a Kind> for Board<'a> {
    fn from(kind: &'a Kind) -> Self {
        let (mines, density) = match kind.mines {
            Mines::Count(count) => (Some(count), None),
            Mines::Chance(density) => (None, density.to_string().trim_end_matches('%').parse().ok()),
            _ => (None, None),
        };
        Self {
            rules: kind.rules.name(),
            width: kind.dimensions.width(),
            height: kind.dimensions.height(),
            mines,
            density,
            preset: kind.preset().map(|preset| preset.name()),
            deal: &kind.deal,
            level: kind.level.as_deref(),
        }
    }
}

/// To three decimals.
pub fn rounded(number: f64) -> f64 {
    (number * 1e3).round() / 1e3
}

/// A line's JSON fields in their order, which a `Value` would lose.
fn fields(line: &impl Serialize) -> serde_json::Result<Vec<(String, Value)>> {
    struct InOrder;

    impl<'de> Visitor<'de> for InOrder {
        type Value = Vec<(String, Value)>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }

    serde_json::Deserializer::from_slice(&serde_json::to_vec(line)?).deserialize_map(InOrder)
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => inert(text),
        Value::Array(values) => values.iter().map(cell).collect::<Vec<_>>().join(" "),
        Value::Object(map) => {
            map.iter().map(|(name, value)| format!("{}:{}", inert(name), cell(value))).collect::<Vec<_>>().join(" ")
        }
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    }
}

/// Puts `'` before whatever a spreadsheet could take for a formula: also after a `;`, at which some split the line.
fn inert(text: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches(|sign: char| sign.is_whitespace() || sign == '"')
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    printable(text).split(';').map(guard).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_text_becomes_a_formula() {
        for (text, cell) in
            [("=1+1", "'=1+1"), (" @A1", "' @A1"), ("\t-2", "\\t-2"), ("a;+b", "a;'+b"), ("no-guess", "no-guess")]
        {
            assert_eq!(super::inert(text), cell);
        }
    }
}
