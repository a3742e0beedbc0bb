//! `play`: picks the way of playing, and the board.

mod plain;

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use minesweeper::{Mines, Spec};

use super::bot;
use crate::args::Play;
use crate::games::{Boards, Games, Start};
use crate::store::Keeper;
use crate::{home, input, tui};

pub fn run(args: &Play) -> Result<()> {
    let games = Games::new(args.choice.seed)?;
    let boards = chosen_boards(args)?;
    if let Some(boards) = boards.as_ref().filter(|_| args.json) {
        return bot::referee(games, boards, args.changes, io::stdin().lock(), io::stdout().lock());
    }
    let typed = io::stdin().is_terminal();
    if !typed && !args.resume {
        return plain::run(args, games, None, boards.map_or(Start::Ask, Start::New));
    }
    let mut keeper = Keeper::open(home::history_file().as_deref());
    let start = match boards {
        Some(boards) => Start::New(boards),
        None if args.resume => {
            let saved = keeper
                .resume_latest()?
                .context("there is no unfinished game to resume, or it is being played elsewhere")?;
            Start::Resume(saved.into())
        }
        None if args.names_a_board() => Start::Ask,
        None => keeper.offer().map_or(Start::Ask, |saved| Start::Offer(saved.into())),
    };
    if typed && io::stdout().is_terminal() && !args.plain && !args.quiet && tui::is_supported() {
        tui::run(args, games, keeper, start)
    } else {
        plain::run(args, games, Some(keeper), start)
    }
}

/// `None` where the player is still to be asked.
fn chosen_boards(args: &Play) -> Result<Option<Boards>> {
    if let Some(board) = &args.board {
        return Ok(Some(Boards::Given(input::layout(board)?, args.rules)));
    }
    if args.daily {
        return Boards::today().map(Some);
    }
    let (choice, rules) = (&args.choice, args.rules);
    // Options that do not go together are refused before any question is asked.
    crate::args::leveled(
        Spec::new(Spec::BASIC.dimensions(), Mines::Count(0), rules, choice.deal(rules))?,
        choice.level,
    )?;
    let settled = args.json || choice.dimensions(rules).is_some() && choice.mines(rules).is_some();
    Ok(settled.then(|| choice.spec(rules, choice.deal(rules))).transpose()?.map(Boards::Dealt))
}
