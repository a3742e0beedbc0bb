//! `import`: replay files and exported histories into the history.

mod tally;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use indicatif::ProgressBar;
use minesweeper::Replay;
use minesweeper::history::{self, Findings, SavedGame};
use minesweeper::play::text::printable;
use rayon::ThreadPool;
use rayon::prelude::*;

use crate::batch::{self, Threads};
use crate::folders::{self, Candidate};
use crate::input;
use crate::store::{Import, Store};
use tally::Tally;

/// The files that are read at once, and the games in one write.
const BATCH: usize = 64;

const EXAMPLES: &str = "\
A game counts as another player's, and stays out of your statistics, unless you say that it is yours. \
To change your mind, import it again.

Examples:
  minesweeper import --mine ~/Arbiter/Replays  your own games
  minesweeper import --me 'Ada L' replays      yours where the name in the file is Ada L
  minesweeper import record.avf                another player's game, to review
  minesweeper import games.jsonl               what `minesweeper export` or the web page wrote";

/// Bring replay files, folders of them, or an exported history into the history
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// AVF, RMV, MVF, EVF, EVFS or RAWVF files, exported histories, or folders to search; - is standard input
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
    fn owns(&self, game: &SavedGame) -> Option<bool> {
        let is_me =
            game.entry.player.as_ref().is_some_and(|player| self.me.iter().any(|me| tally::is_name(player, me)));
        (self.mine || is_me).then_some(true).or(self.not_mine.then_some(false))
    }
}

pub fn run(args: &Args) -> Result<()> {
    let store = Store::open()?;
    let pool = args.threads.pool()?;
    let candidates = folders::search(&args.paths, Replay::EXTENSIONS);
    let progress = batch::progress(candidates.len() as u64, "files");
    let mut tally = Tally::default();
    for batch in candidates.chunks(BATCH) {
        let files: Vec<_> = pool.install(|| batch.par_iter().map(read).collect());
        let mut imports = Vec::new();
        for (candidate, file) in batch.iter().zip(files) {
            let is_expected = candidate.expected || file.is_ok();
            let games = file.unwrap_or_else(|error| vec![Err(error)]);
            tally.bad_files += usize::from(is_expected && games.iter().any(Result::is_err));
            for game in games {
                match game {
                    Ok(game) => imports.push(Import { own: args.owns(&game), game }),
                    Err(error) => complain(&progress, if is_expected { "error" } else { "skipped" }, &error),
                }
            }
        }
        save(&store, imports, &mut tally, &progress).with_context(|| tally.stopped())?;
        progress.inc(batch.len() as u64);
    }
    drop(progress);
    review(&store, &pool).with_context(|| tally.stopped())?;
    tally.report(&args.me)
}

fn complain(progress: &ProgressBar, label: &str, error: &anyhow::Error) {
    // With standard error closed, the exit status still tells.
    let _ = progress.suspend(|| writeln!(io::stderr(), "{label}: {}", printable(&format!("{error:#}"))));
}

/// The games of a file. In a set, each may fail alone.
fn read(candidate: &Candidate) -> Result<Vec<Result<SavedGame>>> {
    let path = candidate.path.as_ref().map_err(|error| anyhow!("{error}"))?;
    let bytes = input::bytes_or_history(path)?;
    let name = || input::name(path);
    if history::is_file(&bytes) {
        return Ok(match history::read_file(&bytes).with_context(name) {
            Ok(games) => games.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        });
    }
    let file = path.file_name().filter(|_| path != "-").map(|name| name.to_string_lossy().into_owned());
    let mut games = Vec::new();
    for replay in Replay::all_from_bytes(&bytes).with_context(name)? {
        games.push(replay.with_context(name).map(|replay| {
            let mut game = SavedGame::from_replay(&replay);
            game.entry.file.clone_from(&file);
            game
        }));
    }
    Ok(games)
}

fn save(store: &Store, imports: Vec<Import>, tally: &mut Tally, progress: &ProgressBar) -> Result<()> {
    let mut imports = imports.into_iter().peekable();
    while imports.peek().is_some() {
        let batch: Vec<Import> = imports.by_ref().take(BATCH).collect();
        let unclaimed: Vec<bool> = batch.iter().map(|import| import.own.is_none() && !import.game.entry.own).collect();
        tally.players.extend(batch.iter().filter_map(|import| import.game.entry.player.clone()));
        for (outcome, is_unclaimed) in store.import(batch)?.into_iter().zip(unclaimed) {
            tally.add(outcome, is_unclaimed);
        }
        progress.set_message(tally.so_far());
    }
    Ok(())
}

/// Reviews the user's latest games, whose patterns choose the drills.
fn review(store: &Store, pool: &ThreadPool) -> Result<()> {
    let games = store.unreviewed(usize::MAX)?;
    let progress = batch::progress(games.len() as u64, "games reviewed");
    let findings = games.par_iter().map(|(_, record)| Findings::of(record)).inspect(|_| progress.inc(1));
    let findings: Vec<Findings> = pool.install(|| findings.collect());
    for ((game, record), findings) in games.iter().zip(&findings) {
        store.add_findings(*game, record, findings)?;
    }
    Ok(())
}
