//! The cells, and the frame that tells where there are more.

use minesweeper::internal::Pointer;
use minesweeper::{Layout, Position, Session, Status, Tile};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::overlay::Overlay;
use crate::tui::canvas::{Canvas, Piece, Target};
use crate::tui::keys::Direction;
use crate::tui::theme::Theme;
use crate::tui::viewport::{LARGE_CELL, SMALL_CELL, Viewport};

/// Everything that decides how the cells look.
pub struct Picture<'a> {
    pub session: &'a Session,
    /// The mines, when they are to be shown.
    pub mines: Option<&'a Layout>,
    pub overlay: Overlay<'a>,
    pub cursor: Option<Position>,
    pub pointer: Pointer,
    pub dim_finished: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Look {
    pub sign: char,
    pub style: Style,
    pub raised: bool,
    /// Left and right of the sign. A small cell has room only for the second.
    pub beside: [char; 2],
    /// Of a mine, to be shown in place of the sign.
    pub chance: Option<f64>,
}

impl Picture<'_> {
    fn look(&self, at: Position, theme: &Theme) -> Look {
        let (session, glyphs) = (self.session, theme.glyphs);
        let raised = |sign, style| Look::new(sign, style, true);
        let flat = |sign, style| Look::new(sign, style, false);
        let tile = session.view().tile(at).unwrap_or(Tile::Closed);
        match (tile, self.mines.map(|layout| layout.is_mine(at))) {
            _ if session.exploded() == Some(at) => flat(glyphs.exploded, theme.exploded),
            (Tile::Closed, Some(true)) if session.status() == Status::Won => raised(glyphs.flag, theme.flagged),
            (Tile::Closed, Some(true)) => raised(glyphs.mine, theme.strong),
            (Tile::Flagged, Some(false)) => flat(glyphs.wrong_flag, theme.exploded),
            (Tile::Flagged, _) => raised(glyphs.flag, theme.flagged),
            (Tile::Closed, Some(false)) => {
                let number = self.mines.map_or(0, |layout| layout.number(at));
                let shown = number > 0 && session.rules() == minesweeper::Rules::Standard;
                raised(if shown { Tile::Number(number).sign() } else { ' ' }, theme.muted)
            }
            (Tile::Closed, None) if self.pointer.is_pressing(at, session.view()) => flat(glyphs.pressed, theme.muted),
            (Tile::Closed, None) if session.start() == Some(at) => raised('S', theme.good),
            (Tile::Closed, None) if session.is_pencilled(at) => raised('?', theme.strong),
            (Tile::Closed, None) if theme.tiles.is_some() && theme.unicode => raised('·', theme.muted),
            (Tile::Closed, None) => raised(glyphs.closed, theme.faint),
            (Tile::Number(0) | Tile::Blank, _) => flat(' ', Style::new()),
            (Tile::Number(number), _) if self.dim_finished && self.is_finished(at, number) => {
                flat(tile.sign(), theme.faint)
            }
            (Tile::Number(number), _) => flat(tile.sign(), theme.numbers[usize::from(number) - 1]),
        }
    }

    /// Whether a number has its flags, and nothing closed beside it.
    fn is_finished(&self, at: Position, number: u8) -> bool {
        let view = self.session.view();
        view.around(at, Tile::Closed).next().is_none() && view.around(at, Tile::Flagged).count() == usize::from(number)
    }

    pub fn draw(&self, canvas: &mut Canvas, viewport: &Viewport) {
        let (theme, large) = (canvas.theme, viewport.cell() == LARGE_CELL);
        for (at, x, y) in viewport.visible() {
            let mut look = self.look(at, theme);
            if self.session.exploded() != Some(at) {
                look = self.overlay.cover(at, look, theme);
            }
            let shade = if large { 0 } else { (at.row + at.column) % 2 };
            let ground = theme.tiles.map(|tiles| if look.raised { tiles.closed[shade] } else { tiles.open[shade] });
            look.style.bg = look.style.bg.or(ground);
            if viewport.cell() == SMALL_CELL {
                look.draw_small(canvas, x, y, self.cursor == Some(at));
            } else {
                look.draw_wide(canvas, x, y, self.cursor == Some(at), large);
            }
        }
    }
}

impl Look {
    pub fn new(sign: char, style: Style, raised: bool) -> Self {
        Self { sign, style, raised, beside: [' ', ' '], chance: None }
    }

    /// A face of three characters, and if `large` half a line below it: a square, with a gap around.
    fn draw_wide(self, canvas: &mut Canvas, x: u16, y: u16, is_cursor: bool, large: bool) {
        let (theme, [left, right]) = (canvas.theme, self.beside);
        let bracket =
            if self.style.fg == theme.selected.fg { self.style } else { Style { bg: self.style.bg, ..theme.accent } };
        let face: Vec<(char, Style)> = match self.chance {
            Some(chance) => {
                let style = if is_cursor { theme.selected } else { self.style };
                format!("{:2.0}%", (chance * 100.0).clamp(1.0, 99.0)).chars().map(|sign| (sign, style)).collect()
            }
            None if is_cursor => vec![('[', bracket), (self.sign, self.style), (']', bracket)],
            None => [left, self.sign, right].map(|sign| (sign, self.style)).to_vec(),
        };
        let edge = theme.tiles.filter(|_| self.raised).map(|tiles| tiles.shadow).or(self.style.bg);
        let edge = Style { fg: if is_cursor { theme.accent.fg } else { edge }, ..Style::new() };
        for (x, (sign, style)) in (x..).zip(face) {
            canvas.sign(x, y, sign, style);
            if large {
                canvas.sign(x, y + 1, '▀', edge);
            }
        }
    }

    fn draw_small(self, canvas: &mut Canvas, x: u16, y: u16, is_cursor: bool) {
        let style = if is_cursor { canvas.theme.selected } else { self.style };
        let tens = |chance: f64| char::from(b'0' + (chance * 10.0 + 0.005).min(9.0) as u8);
        let [first, second] = self.chance.map_or([self.sign, self.beside[1]], |chance| [tens(chance), '_']);
        // The left bracket borrows the second half of the cell before.
        if let Some(x) = x.checked_sub(1).filter(|_| is_cursor) {
            canvas.sign(x, y, '[', style);
        }
        canvas.sign(x, y, first, style);
        canvas.sign(x + 1, y, if is_cursor { ']' } else { second }, style);
    }
}

/// Puts an arrow on each side of the frame beyond which the board goes on.
pub fn draw_arrows(canvas: &mut Canvas, frame: Rect, viewport: &Viewport) {
    let directions = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
    for ((direction, arrow), beyond) in directions.into_iter().zip(canvas.theme.glyphs.arrows).zip(viewport.beyond()) {
        if beyond == 0 {
            continue;
        }
        let piece = |text: String| [Piece::new(text, canvas.theme.accent).on_click(Target::Scroll(direction))];
        let (counted, bare) = (piece(format!(" {arrow} {beyond} more ")), piece(arrow.to_string()));
        match direction {
            Direction::Up => canvas.centred(frame, 0, &counted),
            Direction::Down => canvas.centred(frame, frame.height - 1, &counted),
            Direction::Left | Direction::Right => {
                let x = if direction == Direction::Left { frame.x } else { frame.right() - 1 };
                let middle = frame.height / 2;
                for row in middle.saturating_sub(1).max(1)..(middle + 2).min(frame.height - 1) {
                    canvas.line(Rect { x, width: 1, ..frame }, row, &bare);
                }
            }
        }
    }
}
