//! Play line by line, and its place in the history.

use std::io::{self, BufWriter, IsTerminal, StdinLock, StdoutLock, Write};
use std::time::Duration;

use anyhow::Result;
use minesweeper::internal::Lines;
use minesweeper::{Assist, Console, Input, Session};

use crate::args::Play;
use crate::games::{Boards, Clock, Games, Start};
use crate::report;
use crate::store::{Keeper, Saved, Ticket};

/// Without a keeper, nothing is saved.
pub fn run(args: &Play, mut games: Games, mut keeper: Option<Keeper>, start: Start) -> Result<()> {
    if let Some(warning) = keeper.as_ref().and_then(Keeper::warning) {
        writeln!(io::stdout(), "{warning}")?;
    }
    let boards = match start {
        Start::Resume(saved) => return resume(args, keeper, *saved),
        Start::Offer(saved) => match ask_to_resume(&saved)? {
            Some(true) => return resume(args, keeper, *saved),
            Some(false) => {
                if let Some(keeper) = &mut keeper {
                    keeper.decline(*saved);
                }
                ask_for_boards(args)?
            }
            None => None,
        },
        Start::Ask => ask_for_boards(args)?,
        Start::New(boards) => Some(boards),
    };
    let Some(boards) = boards else { return Ok(()) };
    let mut session = games.start(&boards);
    let ticket = Ticket::new(boards.date());
    if keeper.as_ref().is_some_and(|keeper| keeper.mark_if_known(&ticket, &mut session)) {
        writeln!(io::stdout(), "{}", report::DAILY_AGAIN)?;
    }
    play(args, keeper, ticket, session, Clock::at(Duration::ZERO))
}

fn console<'a>(args: &Play) -> Console<'a, StdinLock<'static>, BufWriter<StdoutLock<'static>>> {
    let echoed = io::stdin().is_terminal() && io::stdout().is_terminal();
    Console::new(io::stdin().lock(), BufWriter::new(io::stdout().lock())).quiet(args.quiet).echoed(echoed)
}

/// `None` if the player leaves.
fn ask_for_boards(args: &Play) -> io::Result<Option<Boards>> {
    let (choice, rules) = (&args.choice, args.rules);
    let mut given = minesweeper::play::Choice::default();
    given.rules = Some(rules);
    given.size = choice.dimensions(rules);
    given.deal = choice.deal;
    given.level = choice.level;
    choice.mines(rules).into_iter().for_each(|mines| given.set_amount_of_mines(mines));
    Ok(console(args).choose(&given)?.and_then(|chosen| chosen.spec().ok()).map(Boards::Dealt))
}

/// `None` if the player leaves.
fn ask_to_resume(saved: &Saved) -> io::Result<Option<bool>> {
    let (mut input, mut output) = (Lines::new(io::stdin().lock()), io::stdout());
    writeln!(output, "You have an unfinished game ({}).", report::unfinished(saved))?;
    loop {
        write!(output, "Resume it, yes or no? (Enter for yes) ")?;
        output.flush()?;
        match input.read()?.map(|answer| answer.to_lowercase()).as_deref() {
            Some("" | "y" | "yes" | "r" | "resume") => return Ok(Some(true)),
            Some("n" | "no") => return Ok(Some(false)),
            Some("q" | "quit") => return Ok(None),
            Some(_) => {}
            None => return writeln!(output).map(|()| None),
        }
    }
}

fn resume(args: &Play, keeper: Option<Keeper>, Saved { mut session, ticket, left }: Saved) -> Result<()> {
    if session.is_paused() {
        session.apply(Input::Resume, left)?;
    }
    if !io::stdin().is_terminal() {
        // Moves from a program set no records.
        session.note(Assist::Solver, left);
    }
    play(args, keeper, ticket, session, Clock::at(left))
}

fn play(args: &Play, mut keeper: Option<Keeper>, mut ticket: Ticket, mut session: Session, clock: Clock) -> Result<()> {
    // Tells when saving stops, and when it works again.
    let mut keep = |session: &Session| {
        let keeper = keeper.as_mut()?;
        let before = keeper.warning();
        keeper.save(&mut ticket, session, clock.now());
        let after = keeper.warning();
        (after != before).then(|| after.unwrap_or("The game is being saved again.".to_owned()))
    };
    let played = console(args).clock(|| clock.now()).keep(|game| keep(game.session())).play(&mut session);
    // A pipe that only looks at a saved game leaves it as it was.
    let notice = io::stdin().is_terminal().then(|| keep(&session)).flatten();
    played?;
    let share = ticket.daily.as_ref().and_then(|date| report::share_line(date, &session));
    Ok(notice.into_iter().chain(share).try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
}
