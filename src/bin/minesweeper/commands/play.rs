//! `play`: picks the way of playing, and the board.

use std::io::{self, BufWriter, IsTerminal};
use std::time::Instant;

use anyhow::Result;
use minesweeper::{Console, Spec};

use super::bot;
use crate::args::Play;
use crate::games::{Boards, Games};
use crate::{input, tui};

pub fn run(args: &Play) -> Result<()> {
    let games = Games::new(args.choice.seed)?;
    let boards = chosen_boards(args)?;
    let on_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    match boards {
        Some(boards) if args.json => {
            bot::referee(games, &boards, args.changes, io::stdin().lock(), io::stdout().lock())
        }
        _ if on_terminal && !args.plain && !args.quiet && tui::is_supported() => tui::run(args, games, boards),
        _ => line_by_line(args, games, boards, on_terminal),
    }
}

/// `None` where the player is still to be asked.
fn chosen_boards(args: &Play) -> Result<Option<Boards>> {
    if let Some(board) = &args.board {
        return Ok(Some(Boards::Given(input::layout(board)?, args.rules)));
    }
    let (choice, rules) = (&args.choice, args.rules);
    let settled = args.json || choice.dimensions(rules).is_some() && choice.mines(rules).is_some();
    Ok(settled.then(|| choice.spec(rules, choice.deal(rules))).transpose()?.map(Boards::Dealt))
}

fn line_by_line(args: &Play, mut games: Games, boards: Option<Boards>, on_terminal: bool) -> Result<()> {
    let launched = Instant::now();
    let console = Console::new(io::stdin().lock(), BufWriter::new(io::stdout().lock()));
    let mut console = console.quiet(args.quiet).echoed(on_terminal).clock(|| launched.elapsed());
    let (choice, rules) = (&args.choice, args.rules);
    let check = |dimensions, mines| Spec::new(dimensions, mines, rules, choice.deal(rules)).map(Boards::Dealt);
    let boards = match boards {
        None => console.choose(choice.dimensions(rules), choice.mines(rules), check)?,
        chosen => chosen,
    };
    if let Some(boards) = boards {
        console.play(&mut games.start(&boards))?;
    }
    Ok(())
}
