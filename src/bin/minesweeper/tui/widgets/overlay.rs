//! What the coach draws over the cells. Signs tell it all; colour only helps.

use minesweeper::{Analysis, Certainty, Mark, Position, Stage};
use ratatui::style::{Modifier, Style};

use super::board::Look;
use crate::tui::canvas::Piece;
use crate::tui::theme::Theme;

#[derive(Clone, Copy, Default)]
pub enum Overlay<'a> {
    #[default]
    None,
    Marks(&'a Stage),
    Chances(&'a Analysis),
}

impl Overlay<'_> {
    /// How a cell that would have `look` looks under it.
    pub(super) fn cover(self, at: Position, look: Look, theme: &Theme) -> Look {
        match self {
            Self::None => look,
            Self::Marks(stage) => stage.mark(at).map_or(look, |mark| marked(mark, look, theme)),
            Self::Chances(analysis) => match analysis.certainty(at).zip(analysis.probability(at)) {
                None => look,
                Some((Certainty::Safe, _)) => marked(Mark::Safe, look, theme),
                Some((Certainty::Mined, _)) => marked(Mark::KnownMine, look, theme),
                Some((_, chance)) => Look { chance: Some(chance), style: risk_style(chance, theme), ..look },
            },
        }
    }

    /// What its signs mean, in `small` cells or in others.
    pub fn legend(self, theme: &Theme, small: bool) -> Vec<Piece> {
        let is_used = |mark| match self {
            Self::None => false,
            Self::Marks(stage) => stage.marks().any(|(_, used)| used == mark),
            Self::Chances(_) => matches!(mark, Mark::Safe | Mark::KnownMine),
        };
        let mine = if is_used(Mark::Mine) { Mark::Mine } else { Mark::KnownMine };
        let entries = [(Mark::Shared, "shared"), (mine, "mine"), (Mark::Safe, "safe"), (Mark::Guess, "guess")];
        let entry = |(mark, name)| {
            let look = marked(mark, Look::new(' ', Style::new(), true), theme);
            [Piece::plain("  "), Piece::new(look.sign, look.style), Piece::new(format!(" {name}"), theme.muted)]
        };
        let tens = [Piece::plain("  "), Piece::plain("2_"), Piece::new(" 20-29%", theme.muted)];
        let tens = (small && matches!(self, Self::Chances(_))).then_some(tens);
        entries.into_iter().filter(|&(mark, _)| is_used(mark)).map(entry).chain(tens).flatten().collect()
    }
}

fn marked(mark: Mark, look: Look, theme: &Theme) -> Look {
    let (glyphs, signed) = (theme.glyphs, |sign, style| Look { sign, style, ..look });
    match mark {
        Mark::Area => Look { beside: [':', ':'], style: look.style.patch(theme.lit), ..look },
        Mark::Number => {
            let sign = if look.sign == ' ' { '0' } else { look.sign };
            Look { beside: ['>', '<'], ..signed(sign, theme.strong.add_modifier(Modifier::REVERSED)) }
        }
        Mark::Shared => signed(glyphs.shared, theme.accent),
        Mark::KnownMine if look.sign == glyphs.flag => look,
        Mark::KnownMine => signed(glyphs.mine, theme.bad),
        Mark::Mine => signed(glyphs.mine, theme.exploded),
        Mark::Safe => signed(glyphs.safe, theme.safe),
        _ => signed('?', theme.selected),
    }
}

fn risk_style(chance: f64, theme: &Theme) -> Style {
    match chance {
        ..0.15 => theme.good,
        ..0.35 => Style::new(),
        ..0.65 => theme.accent,
        _ => theme.bad,
    }
}
