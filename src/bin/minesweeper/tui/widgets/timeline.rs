//! A game's moves on one line: where the time went, and the mistakes.

use std::time::Duration;

use minesweeper::ReviewedMove;
use ratatui::layout::Rect;

use crate::tui::canvas::{Canvas, Piece, Target};

/// Each character stands for one move or a run of them, is as high as the slowest, and leads there on a click.
pub fn draw(canvas: &mut Canvas, area: Rect, moves: &[ReviewedMove], mistakes: &[usize], current: usize) {
    let theme = canvas.theme;
    let bars = theme.glyphs.bars;
    let run = moves.len().div_ceil(area.width.max(1).into()).max(1);
    let longest = moves.iter().map(|judged| judged.thought).max().unwrap_or_default().max(Duration::from_millis(1));
    let piece = |(first, moves): (usize, &[ReviewedMove])| {
        let is_mistake = |index: usize| mistakes.binary_search(&index).is_ok();
        let (index, worst) = (first..).zip(moves).max_by_key(|&(index, judged)| (is_mistake(index), judged.thought))?;
        let height = worst.thought.div_duration_f64(longest) * (bars.len() - 1) as f64;
        let (sign, style) =
            if is_mistake(index) { ('!', theme.bad) } else { (bars[height.round() as usize], theme.muted) };
        let is_current = (first..first + run).contains(&current);
        Some(Piece::new(sign, if is_current { theme.selected } else { style }).on_click(Target::Row(index)))
    };
    let pieces: Vec<Piece> = (0..).step_by(run).zip(moves.chunks(run)).filter_map(piece).collect();
    canvas.line(area, 0, &pieces);
}
