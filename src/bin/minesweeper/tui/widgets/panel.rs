//! The coach's words, below or beside the board.

use minesweeper::internal::percent;
use minesweeper::{Analysis, Position, Stage};
use ratatui::layout::Rect;

use super::footer::wrap;
use super::overlay::Overlay;
use crate::tui::canvas::{self, Canvas, Piece};

/// The lines kept for the heading and the legend where they do not share one.
const NARROW_HEADING: u16 = 3;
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
        let here = analysis.probability(cursor).map(|chance| format!("{cursor}: {}. ", percent(chance)));
        let heading = if analysis.is_exact() { "Chance of a mine" } else { "Estimated chance of a mine" };
        Self::new(heading, format!("{}Small cells show tenths: .3 is about 30%.", here.unwrap_or_default()))
    }

    pub fn height(&self, width: u16) -> u16 {
        let heading = if width < NARROW { NARROW_HEADING } else { 1 };
        heading + self.least.max(wrap(&self.text, width.into()).len() as u16)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, overlay: Overlay) {
        let (theme, legend) = (canvas.theme, overlay.legend(canvas.theme));
        let prose =
            |text, style| wrap(text, area.width.into()).into_iter().map(move |line| vec![Piece::new(line, style)]);
        if area.width < NARROW {
            let text = prose(&self.text, Default::default()).chain([legend.into_iter().skip(1).collect()]);
            return (0..)
                .zip(prose(&self.heading, theme.accent).chain(text))
                .for_each(|(row, line)| canvas.line(area, row, &line));
        }
        let mut heading = vec![Piece::new(&self.heading, theme.accent)];
        if canvas::width(&heading) + canvas::width(&legend) <= area.width {
            heading.extend(legend);
        }
        let lines = [heading].into_iter().chain(prose(&self.text, Default::default()));
        (0..).zip(lines).for_each(|(row, line)| canvas.centred(area, row, &line));
    }
}
