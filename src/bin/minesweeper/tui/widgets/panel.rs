//! The coach's words, below or beside the board.

use minesweeper::internal::percent;
use minesweeper::{Analysis, Position, Stage};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::footer::wrap;
use crate::tui::canvas::{self, Canvas, Piece};

/// A narrower panel is set flush left.
const NARROW: u16 = 60;

pub struct Panel {
    pub heading: String,
    pub text: String,
    /// It takes at least so many lines of text, so that the board stays put from one panel to the next.
    pub least: u16,
}

impl Panel {
    pub fn new(heading: impl ToString, text: impl ToString) -> Self {
        Self { heading: heading.to_string(), text: text.to_string(), least: 0 }
    }

    /// One of several stages.
    pub fn of_stage(stages: &[Stage], index: usize) -> Self {
        let place = if stages.len() > 1 { format!(" ({} of {})", index + 1, stages.len()) } else { String::new() };
        Self { least: 2, ..Self::new(format!("{}{place}", stages[index].title()), stages[index].caption()) }
    }

    pub fn of_chances(analysis: &Analysis, cursor: Position) -> Self {
        let heading = if analysis.is_exact() { "Chance of a mine" } else { "Estimated chance of a mine" };
        let here = analysis.probability(cursor).map(|chance| format!("{} at the cursor", percent(chance)));
        Self { least: 1, ..Self::new(heading, here.unwrap_or_default()) }
    }

    /// Where it is narrow, the legend has a line of its own.
    pub fn height(&self, width: u16) -> u16 {
        let lines = |text| wrap(text, width.into()).len() as u16;
        lines(&self.heading) + self.least.max(lines(&self.text)) + u16::from(width < NARROW)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, legend: Vec<Piece>) {
        let prose =
            |text, style| wrap(text, area.width.into()).into_iter().map(move |line| vec![Piece::new(line, style)]);
        let mut lines: Vec<Vec<Piece>> =
            prose(&self.heading, canvas.theme.accent).chain(prose(&self.text, Style::new())).collect();
        if area.width < NARROW {
            lines.push(legend.into_iter().skip(1).collect());
            return (0..).zip(lines).for_each(|(row, line)| canvas.line(area, row, &line));
        }
        if let Some(first) =
            lines.first_mut().filter(|first| canvas::width(first) + canvas::width(&legend) <= area.width)
        {
            first.extend(legend);
        }
        (0..).zip(lines).for_each(|(row, line)| canvas.centred(area, row, &line));
    }
}
