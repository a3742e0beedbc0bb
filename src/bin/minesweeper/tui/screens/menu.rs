//! The start menu.

use minesweeper::internal::percentage;
use minesweeper::{Deal, Density, Difficulty, Dimensions, Level, Mines, Preset, Rules, Size, Spec};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::menu_choice::MenuChoice;
use crate::args::usual_deal;
use crate::settings::turned;
use crate::tui::canvas::{self, Canvas, Piece, Target};
use crate::tui::keys::{Action, Direction};
use crate::tui::theme::Theme;
use crate::tui::widgets::footer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Preset,
    Difficulty,
    Size,
    Width,
    Height,
    Mines,
    Rules,
    Deal,
    Level,
}

/// From top to bottom, with a blank line between the groups.
const GROUPS: [&[Row]; 4] = [
    &[Row::Preset],
    &[Row::Difficulty, Row::Size],
    &[Row::Width, Row::Height, Row::Mines],
    &[Row::Rules, Row::Deal, Row::Level],
];

const WIDTH: u16 = 74;

/// One of a row's values: its label, whether it is chosen, and the choice that picking it makes.
struct Value {
    label: String,
    chosen: bool,
    choice: MenuChoice,
}

pub struct Menu {
    pub choice: MenuChoice,
    focus: Row,
    /// Whether the next digit adds to the number, rather than replacing it.
    typing: bool,
    pub notice: Option<String>,
}

/// The name on a row of large cells.
fn title(theme: &Theme) -> Vec<Vec<Piece>> {
    const NAME: &str = "MINESWEEPER";
    let tiles = theme.tiles.filter(|_| theme.has_large_cells());
    let letter = |(letter, &style): (char, &Style)| {
        [Piece::new(format!(" {letter} "), Style { bg: tiles.map(|tiles| tiles.open[0]), ..style }), Piece::plain(' ')]
    };
    let letters = NAME.chars().zip(theme.numbers[..6].iter().cycle()).flat_map(letter).collect();
    let edges = tiles.map(|tiles| vec![Piece::new("▀▀▀ ".repeat(NAME.len()), Style::new().fg(tiles.closed[0]))]);
    [letters].into_iter().chain(edges).collect()
}

impl Menu {
    pub fn new(choice: MenuChoice) -> Self {
        let mut menu = Self { choice, focus: Row::Preset, typing: false, notice: None };
        let is_chosen = |row: &Row| menu.values(*row).iter().any(|value| value.chosen);
        menu.focus = [Row::Preset, Row::Difficulty].into_iter().find(is_chosen).unwrap_or(Row::Width);
        menu
    }

    /// Empty for a row that holds a number.
    fn values(&self, row: Row) -> Vec<Value> {
        let now = self.choice;
        let board = |dimensions, mines| {
            let mut choice = MenuChoice { mines, ..now };
            choice.resize(dimensions);
            choice
        };
        let preset = |preset: &Preset| {
            let choice = board(preset.dimensions(), Mines::Count(preset.mine_count()));
            let label = format!("{preset} {}%", percentage(preset.mine_count(), preset.dimensions()));
            Value { label, chosen: choice == now, choice }
        };
        // A difficulty and a size go together: picking one brings the other along, unless that is set already.
        let is_graded = matches!(now.mines, Mines::Chance(_));
        let is_preset = Preset::ALL.iter().any(|one| preset(one).chosen);
        let difficulty = |&difficulty: &Difficulty| {
            let mines = difficulty.into();
            let choice = if is_preset { board(Size::Small.into(), mines) } else { MenuChoice { mines, ..now } };
            Value { label: format!("{difficulty} {}", Density::from(difficulty)), chosen: now.mines == mines, choice }
        };
        let size = |&size: &Size| Value {
            label: format!("{size} {}", Dimensions::from(size)),
            chosen: now.has_size(size.into()),
            choice: board(size.into(), if is_graded { now.mines } else { Difficulty::Easy.into() }),
        };
        let rules = |&rules: &Rules| {
            let choice = match rules {
                _ if rules == now.rules => now,
                Rules::Basic => Spec::BASIC.into(),
                _ if now == Spec::BASIC.into() => MenuChoice::default(),
                _ => MenuChoice { rules, deal: usual_deal(rules), level: None, ..now },
            };
            Value { label: rules.to_string(), chosen: rules == now.rules, choice }
        };
        let deal = |&deal: &Deal| Value {
            label: deal.to_string(),
            chosen: deal == now.deal,
            choice: MenuChoice { deal, level: now.level.filter(|_| deal == Deal::NoGuess), ..now },
        };
        // A level brings the no-guess deal along.
        let level = |level: Option<Level>| Value {
            label: level.map_or("any", Level::name).to_owned(),
            chosen: level == now.level,
            choice: MenuChoice { level, deal: level.map_or(now.deal, |_| Deal::NoGuess), ..now },
        };
        match row {
            Row::Preset => Preset::ALL.iter().map(preset).collect(),
            Row::Difficulty => Difficulty::ALL.iter().map(difficulty).collect(),
            Row::Size => Size::ALL.iter().map(size).collect(),
            Row::Rules => Rules::ALL.iter().map(rules).collect(),
            Row::Deal => Deal::ALL.iter().map(deal).collect(),
            Row::Level => [None].into_iter().chain(Level::ALL.iter().copied().map(Some)).map(level).collect(),
            Row::Width | Row::Height | Row::Mines => Vec::new(),
        }
    }

    /// Changes the number in the focused row, if it holds one.
    fn edit(&mut self, change: impl Fn(usize) -> usize) {
        let choice = &mut self.choice;
        match (self.focus, choice.mines) {
            (Row::Width, _) => choice.width = change(choice.width).min(9999),
            (Row::Height, _) => choice.height = change(choice.height).min(9999),
            (Row::Mines, Mines::Count(count)) => choice.mines = Mines::Count(change(count).min(999_999)),
            (Row::Mines, _) => choice.mines = Mines::Count(change(choice.spec().map_or(0, |spec| spec.mean_count()))),
            _ => {}
        }
    }

    pub fn pick(&mut self, row: Row, index: usize) {
        (self.focus, self.typing, self.notice) = (row, false, None);
        if let Some(value) = self.values(row).get(index) {
            self.choice = value.choice;
        }
    }

    pub fn turn(&mut self, row: Row, by: isize) {
        let values = self.values(row);
        let next = |index: usize| (index as isize + by).rem_euclid(values.len() as isize) as usize;
        self.pick(row, values.iter().position(|value| value.chosen).map_or(0, next));
        if by != 0 {
            self.edit(|number| number.saturating_add_signed(by));
        }
    }

    /// Takes a digit or a backspace in a row that holds a number, and tells whether it did.
    pub fn type_in(&mut self, code: KeyCode) -> bool {
        let typing = self.typing;
        match code {
            _ if !self.values(self.focus).is_empty() => return false,
            KeyCode::Backspace => self.edit(|number| number / 10),
            KeyCode::Char(digit @ '0'..='9') => {
                self.edit(|number| usize::from(typing) * number * 10 + usize::from(digit as u8 - b'0'));
            }
            _ => return false,
        }
        self.typing = true;
        true
    }

    pub fn act(&mut self, action: Action) {
        let (rows, columns) = match action {
            Action::Step(direction) => direction.offset(),
            Action::Jump(direction @ (Direction::Left | Direction::Right)) => (0, direction.offset().1 * 10),
            Action::NextClosed => (1, 0),
            Action::PreviousClosed => (-1, 0),
            _ => return,
        };
        (self.focus, self.typing) = (turned(&GROUPS.concat(), &self.focus, rows), false);
        if columns != 0 {
            self.turn(self.focus, columns);
        }
    }

    fn line(&self, row: Row, canvas: &Canvas) -> Vec<Piece> {
        let (theme, focused) = (canvas.theme, row == self.focus);
        let chosen = if focused { theme.selected } else { theme.accent };
        let label = format!("{} {:11}", if focused { '>' } else { ' ' }, format!("{row:?}"));
        let mut pieces = vec![Piece::new(label, if focused { theme.accent } else { theme.muted })];
        let values = self.values(row);
        if !values.is_empty() && canvas.area().width >= WIDTH {
            pieces.extend(values.iter().enumerate().map(|(index, Value { label, chosen: is_chosen, .. })| {
                let piece = if *is_chosen {
                    Piece::new(format!("[{label}]"), chosen)
                } else {
                    Piece::plain(format!(" {label} "))
                };
                piece.on_click(Target::Pick(row, index))
            }));
            return pieces;
        }
        let text = match (row, self.choice.mines) {
            (Row::Width, _) => self.choice.width.to_string(),
            (Row::Height, _) => self.choice.height.to_string(),
            (Row::Mines, Mines::Count(count)) => count.to_string(),
            (Row::Mines, Mines::Chance(density)) => density.to_string(),
            _ => values.into_iter().find(|value| value.chosen).map_or("-".to_owned(), |value| value.label),
        };
        let [.., left, right] = theme.glyphs.arrows;
        pieces.extend([
            Piece::new(format!(" {left} "), theme.muted).on_click(Target::Turn(row, -1)),
            Piece::new(format!("{text:^6}"), if focused { chosen } else { Style::new() })
                .on_click(Target::Turn(row, 0)),
            Piece::new(format!(" {right} "), theme.muted).on_click(Target::Turn(row, 1)),
        ]);
        pieces
    }

    fn explanation(&self) -> &'static str {
        match (self.focus, self.choice.rules, self.choice.deal) {
            (Row::Preset, ..) => "The well-known boards, with their share of mines.",
            (Row::Difficulty | Row::Size, ..) => "Each cell is a mine by this chance. Even easy is denser than expert.",
            (Row::Width | Row::Height | Row::Mines, ..) => "A custom board: type a number, or step with the arrows.",
            (Row::Rules, Rules::Basic, _) => "No numbers. Opening a cell also opens the empty cells around it.",
            (Row::Rules, ..) => "Numbers count the mines around a cell.",
            (Row::Deal, _, Deal::NoGuess) => "Logic alone finishes the board: you never have to guess.",
            (Row::Deal, _, Deal::Opening) => "The first cell opens an area. Later you may have to guess.",
            (Row::Deal, _, Deal::Safe) => "The first cell is never a mine.",
            (Row::Deal, ..) => "No promise: the first move can lose.",
            (Row::Level, ..) => match self.choice.level {
                None => "The hardest reasoning that a no-guess board needs: whatever comes.",
                Some(Level::Simple) => "One number at a time is always enough.",
                Some(Level::Patterns) => "Somewhere you need two numbers together, and never more.",
                Some(_) => "Somewhere you need three to five numbers, or the count of mines left.",
            },
        }
    }

    /// `can_return` says that a game waits behind the menu.
    pub fn draw(&self, canvas: &mut Canvas, can_return: bool) {
        let (theme, screen) = (canvas.theme, canvas.area());
        // Each line, and whether it is centred.
        let mut lines: Vec<_> = title(theme).into_iter().map(|line| (line, true)).collect();
        let mut focus = 0;
        for group in GROUPS {
            lines.push((Vec::new(), true));
            for &row in group {
                focus = if row == self.focus { lines.len() } else { focus };
                lines.push((self.line(row, canvas), false));
            }
        }
        let (last, note) = match self.choice.spec() {
            Ok(spec) => {
                let play =
                    Piece::new(format!("  Play {spec}  "), theme.selected).on_click(Target::Action(Action::Open));
                (vec![play], self.notice.as_ref().map(|notice| (notice.clone(), theme.bad)))
            }
            Err(error) => (Vec::new(), Some((footer::sentence(error), theme.bad))),
        };
        lines.extend([(Vec::new(), true), (last, true)]);

        let above_keys = Rect { height: screen.height.saturating_sub(1).max(1), ..screen };
        let area = canvas::middle(above_keys, WIDTH, lines.len() as u16 + 2);
        let first = (focus + 2).saturating_sub(area.height.into()).min(focus);
        for (row, (pieces, centred)) in (0..).zip(&lines[first..]) {
            if *centred { canvas.centred(area, row, pieces) } else { canvas.line(area, row, pieces) }
        }
        if screen.height > 2 {
            let back = can_return.then_some((Action::Menu, "back to game"));
            let rest = [
                (Action::Daily, "daily"),
                (Action::History, "history"),
                (Action::Stats, "stats"),
                (Action::Settings, "settings"),
                (Action::Quit, "quit"),
                (Action::Help, "help"),
            ];
            let actions: Vec<_> = [(Action::Open, "play")].into_iter().chain(back).chain(rest).collect();
            footer::keys(canvas, screen.height - 1, &actions);
            let roomy = usize::from(area.height) > lines.len();
            if let Some((text, style)) = note.or(roomy.then(|| (self.explanation().to_owned(), theme.muted))) {
                footer::message(canvas, area.bottom() - u16::from(roomy), &text, style);
            }
        }
    }
}
