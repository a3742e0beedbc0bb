//! A game's moves on one line: where the time went, the mistakes, and the quick guesses.

use std::time::Duration;

use minesweeper::ReviewedMove;
use ratatui::layout::Rect;

use crate::tui::canvas::{Canvas, Piece, Target};

/// Each character stands for one move or a run of them, is as high as the slowest, and leads there on a click.
pub fn draw(canvas: &mut Canvas, area: Rect, moves: &[ReviewedMove], current: usize) {
    let theme = canvas.theme;
    let bars = theme.glyphs.bars;
    let run = moves.len().div_ceil(area.width.max(1).into()).max(1);
    let longest = moves.iter().map(|judged| judged.thought).max().unwrap_or_default().max(Duration::from_millis(1));
    let piece = |(first, moves): (usize, &[ReviewedMove])| {
        let rank = |judged: &ReviewedMove| (judged.is_worth_studying(), judged.guess.is_some(), judged.thought);
        let (index, worst) = (first..).zip(moves).max_by_key(|(_, judged)| rank(judged))?;
        let height = worst.thought.div_duration_f64(longest) * (bars.len() - 1) as f64;
        let (sign, style) = match worst.guess {
            _ if worst.is_worth_studying() => ('!', theme.bad),
            Some(_) => ('?', theme.accent),
            None => (bars[height.round() as usize], theme.muted),
        };
        let is_current = (first..first + run).contains(&current);
        Some(Piece::new(sign, if is_current { theme.selected } else { style }).on_click(Target::Row(index)))
    };
    let pieces: Vec<Piece> = (0..).step_by(run).zip(moves.chunks(run)).filter_map(piece).collect();
    canvas.line(area, 0, &pieces);
}
