//! `import`: replay files into the history.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use minesweeper::Replay;
use minesweeper::internal::{count, printable};
use rayon::ThreadPool;
use rayon::prelude::*;

use crate::batch::{self, Threads};
use crate::folders::{self, Candidate};
use crate::input;
use crate::store::{Findings, Import, Imported, Store};

/// The files read between two writes.
const BATCH: usize = 64;

const EXAMPLES: &str = "\
A game counts as another player's, and stays out of your statistics, unless you say that it is yours. \
To change your mind, import it again.

Examples:
  minesweeper import --mine ~/Arbiter/Replays  your own games
  minesweeper import --me 'Ada L' replays      yours where the name in the file is Ada L
  minesweeper import record.avf                another player's game, to review";

/// Bring replay files, or folders of them, into the history
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// AVF, RMV, MVF, EVF or RAWVF files, or folders to search; - is standard input
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// All these games are yours
    #[arg(long, conflicts_with_all = ["me", "not_mine"])]
    mine: bool,
    /// The games under this player's name are yours; may be repeated
    #[arg(long, value_name = "NAME", conflicts_with = "not_mine")]
    me: Vec<String>,
    /// None of these games is yours, whatever an earlier import said
    #[arg(long)]
    not_mine: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Args {
    /// Whether a game is the user's own, if the options say.
    fn owns(&self, replay: &Replay) -> Option<bool> {
        let is_me = |name: &String| {
            replay.player().is_some_and(|player| player.trim().to_lowercase() == name.trim().to_lowercase())
        };
        (self.mine || self.me.iter().any(is_me)).then_some(true).or(self.not_mine.then_some(false))
    }
}

#[derive(Default)]
struct Tally {
    new: usize,
    known: usize,
    reassigned: usize,
    bad: usize,
    /// The new games of which no option said whose they are.
    unclaimed: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let (store, pool) = (Store::open()?, args.threads.pool()?);
    let candidates = folders::search(&args.paths, &["avf", "rmv", "mvf", "evf", "rawvf"]);
    let (progress, mut tally) = (batch::progress(candidates.len() as u64, "files"), Tally::default());
    for batch in candidates.chunks(BATCH) {
        let read: Vec<Result<Import>> =
            pool.install(|| batch.par_iter().map(|candidate| read(candidate, args)).collect());
        let mut imports = Vec::new();
        for (candidate, result) in batch.iter().zip(read) {
            match result {
                Ok(import) => imports.push(import),
                Err(error) => {
                    tally.bad += usize::from(candidate.expected);
                    let label = if candidate.expected { "error" } else { "skipped" };
                    // With standard error closed, the exit status still tells.
                    let _ =
                        progress.suspend(|| writeln!(io::stderr(), "{label}: {}", printable(&format!("{error:#}"))));
                }
            }
        }
        let stopped = || format!("the import stopped with {} saved", count(tally.new, "new game"));
        for (outcome, import) in store.import(&imports).with_context(stopped)?.into_iter().zip(&imports) {
            tally.add(outcome, import);
        }
        progress.inc(batch.len() as u64);
    }
    drop(progress);
    review(&store, &pool)?;
    tally.report()
}

/// Reviews the user's latest games, whose patterns choose the drills.
fn review(store: &Store, pool: &ThreadPool) -> Result<()> {
    let games = store.unreviewed(usize::MAX)?;
    let progress = batch::progress(games.len() as u64, "games reviewed");
    let findings = games.par_iter().map(|(game, record)| Findings::of(*game, record)).inspect(|_| progress.inc(1));
    let findings: Vec<Findings> = pool.install(|| findings.collect());
    Ok(findings.iter().try_for_each(|findings| store.add_findings(findings))?)
}

fn read(candidate: &Candidate, args: &Args) -> Result<Import> {
    let replay = input::replay(candidate.path.as_ref().map_err(|error| anyhow!("{error}"))?)?;
    Ok(Import::new(&replay, args.owns(&replay)))
}

impl Tally {
    fn add(&mut self, outcome: Imported, import: &Import) {
        *match outcome {
            Imported::New => &mut self.new,
            Imported::Known => &mut self.known,
            Imported::Reassigned => &mut self.reassigned,
        } += 1;
        self.unclaimed += usize::from(outcome == Imported::New && import.own.is_none());
    }

    fn report(&self) -> Result<()> {
        let rest = [(self.known, "skipped as already in the history"), (self.reassigned, "now counted as you said")];
        let rest = rest.into_iter().filter(|&(games, _)| games > 0).map(|(games, what)| format!("; {games} {what}"));
        let mut output = io::stdout();
        writeln!(output, "Imported {}{}.", count(self.new, "game"), rest.collect::<String>())?;
        if self.unclaimed > 0 {
            writeln!(output, "Left out of your statistics, as played by others: {}.", count(self.unclaimed, "game"))?;
            writeln!(output, "To claim yours, import again with --mine, or --me NAME.")?;
        }
        if self.bad > 0 {
            bail!("{} could not be imported", count(self.bad, "file"));
        }
        Ok(())
    }
}
