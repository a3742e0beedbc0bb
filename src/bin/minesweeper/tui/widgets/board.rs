//! The cells, and the frame that tells where there are more.

use minesweeper::internal::Pointer;
use minesweeper::{Layout, Position, Session, Status, Tile};
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::canvas::{Canvas, Piece, Target};
use crate::tui::keys::Direction;
use crate::tui::theme::Theme;
use crate::tui::viewport::{LARGE_CELL, Viewport};

/// Everything that decides how the cells look.
pub struct Picture<'a> {
    pub session: &'a Session,
    /// The mines, when they are to be shown.
    pub mines: Option<&'a Layout>,
    pub cursor: Option<Position>,
    pub pointer: Pointer,
    pub dim_finished: bool,
}

struct Look {
    sign: char,
    style: Style,
    raised: bool,
}

impl Picture<'_> {
    fn look(&self, at: Position, theme: &Theme) -> Look {
        let (session, glyphs) = (self.session, theme.glyphs);
        let raised = |sign, style| Look { sign, style, raised: true };
        let flat = |sign, style| Look { sign, style, raised: false };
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
            let look = self.look(at, theme);
            let shade = if large { 0 } else { (at.row + at.column) % 2 };
            let ground = theme.tiles.map(|tiles| if look.raised { tiles.closed[shade] } else { tiles.open[shade] });
            let style = Style { bg: look.style.bg.or(ground), ..look.style };
            let is_cursor = self.cursor == Some(at);
            let bracket = Style { bg: style.bg, ..theme.accent };
            if large {
                // A face of three characters, and half a line below it: a square, with a gap around.
                let [left, right] = if is_cursor { ['[', ']'] } else { [' ', ' '] };
                let edge = theme.tiles.filter(|_| look.raised).map(|tiles| tiles.shadow).or(style.bg);
                let edge = Style { fg: if is_cursor { theme.accent.fg } else { edge }, ..Style::new() };
                for (x, (sign, style)) in (x..).zip([(left, bracket), (look.sign, style), (right, bracket)]) {
                    canvas.sign(x, y, sign, style);
                    canvas.sign(x, y + 1, '▀', edge);
                }
            } else if is_cursor {
                // The left bracket borrows the blank half of the cell before.
                if let Some(x) = x.checked_sub(1) {
                    canvas.sign(x, y, '[', theme.selected);
                }
                canvas.sign(x, y, look.sign, theme.selected);
                canvas.sign(x + 1, y, ']', theme.selected);
            } else {
                canvas.sign(x, y, look.sign, style);
                canvas.sign(x + 1, y, ' ', style);
            }
        }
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
