//! A position's chances as a table that reads with colour and without.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::ops::Range;

use clap::builder::styling::{Ansi256Color, Style};
use minesweeper::{Analysis, Certainty, Position, Tile, View};
use ratatui::crossterm::terminal;

const LEGEND: &str = "07 = 7% chance of a mine, ok = safe, ** = mine, 3 = open, f = flag, [ ] = best move";

/// From blue to red, each with the chance that it holds up to.
const RAMP: [(f64, u8); 6] = [(0.05, 153), (0.12, 195), (0.2, 230), (0.35, 222), (0.6, 215), (1.0, 209)];
const SAFE: u8 = 39;
const MINED: u8 = 167;

pub struct HeatMap<'a> {
    view: &'a View,
    analysis: &'a Analysis,
    best: Option<Position>,
    has_colour: bool,
    /// A wider map is cut into panels.
    room: usize,
}

impl<'a> HeatMap<'a> {
    pub fn for_stdout(view: &'a View, analysis: &'a Analysis, best: Option<Position>) -> Self {
        let on_terminal = io::stdout().is_terminal();
        let wants_colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) && crate::tui::is_supported();
        let size = terminal::size().ok().filter(|size| on_terminal && size.0 > 0);
        Self {
            view,
            analysis,
            best,
            has_colour: on_terminal && wants_colour,
            room: size.map_or(usize::MAX, |size| size.0.into()),
        }
    }

    pub fn print(&self, output: &mut impl Write) -> io::Result<()> {
        let size = self.view.dimensions();
        let label = (size.height() - 1).to_string().len();
        let cell = if size.width() > 100 { 4 } else { 3 };
        let panels = size.width().div_ceil((self.room.saturating_sub(label + 3) / cell).max(1));
        let columns = size.width().div_ceil(panels);
        for first in (0..size.width()).step_by(columns) {
            let columns = first..size.width().min(first + columns);
            write!(output, "{:label$}  ", "")?;
            columns.clone().try_for_each(|column| write!(output, "{column:cell$}"))?;
            writeln!(output, "\n{:label$} +{}", "", "-".repeat(cell * columns.len()))?;
            for row in 0..size.height() {
                writeln!(output, "{row:label$} |{}", self.row(row, columns.clone(), cell).trim_end())?;
            }
            writeln!(output)?;
        }
        writeln!(output, "{LEGEND}")
    }

    /// Each cell is a gap and two signs. The gaps hold the brackets and the flags.
    fn row(&self, row: usize, columns: Range<usize>, width: usize) -> String {
        let mut line = String::new();
        for column in columns.start..=columns.end {
            let at = Position::new(row, column);
            let follows_best = column > columns.start && self.best == Some(Position::new(row, column - 1));
            let mark = match self.view.tile(at) {
                _ if column == columns.end => "",
                _ if self.best == Some(at) => "[",
                Some(Tile::Flagged) => "f",
                _ => "",
            };
            let gap = width - 2;
            line += &if follows_best { format!("{:gap$}", "]") } else { format!("{mark:>gap$}") };
            if column < columns.end {
                let (signs, ground) = self.look(at);
                let filled = |ground| Ansi256Color(16).on(Ansi256Color(ground));
                let style = ground.filter(|_| self.has_colour).map_or(Style::new(), filled);
                line += &format!("{style}{signs:>2}{style:#}");
            }
        }
        line
    }

    fn look(&self, at: Position) -> (String, Option<u8>) {
        match (self.analysis.certainty(at), self.analysis.probability(at), self.view.tile(at)) {
            (Some(Certainty::Safe), ..) => ("ok".to_owned(), Some(SAFE)),
            (Some(Certainty::Mined), ..) => ("**".to_owned(), Some(MINED)),
            (_, Some(chance), _) => {
                let signs = if chance < 0.005 {
                    "<1".to_owned()
                } else {
                    format!("{:02.0}", (chance * 100.0).clamp(1.0, 99.0))
                };
                (signs, RAMP.iter().find(|step| chance <= step.0).map(|step| step.1))
            }
            (.., Some(Tile::Number(number @ 1..))) => (number.to_string(), None),
            _ => (String::new(), None),
        }
    }
}
