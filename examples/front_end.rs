//! A whole front end on the documented API: `cargo run --example front_end -- 'preset=beginner' games.jsonl`.
//!
//! It reads a command a line: `l R C`, `r R C` and `m R C` are the mouse buttons on a cell; then `hint`, `back`, `map`,
//! `undo`, `new`, `review`, `stats` and `drill`. Every game is kept in a history file, and an unfinished one goes on.

use std::error::Error;
use std::time::{Duration, Instant, SystemTime};
use std::{env, fs, io};

use minesweeper::history::{self, Entry, Findings, Query, SavedGame};
use minesweeper::play::{Button, Choice, Face, Game, Marking, Playback, Pointer, Request, text};
use minesweeper::{Coach, Daily, Drill, Input, Pattern, PatternResult, Position, Review, View};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

struct Table {
    choice: Choice,
    file: String,
    /// All games but the one being played.
    earlier: Vec<SavedGame>,
    game: Game,
    pointer: Pointer,
    coach: Coach,
    clock: Instant,
}

fn main() -> Outcome {
    let mut arguments = env::args().skip(1);
    let choice = arguments.next().map_or(Ok(Choice::first()), |link| link.parse())?;
    let mut table = Table::open(choice, arguments.next().unwrap_or("games.jsonl".to_owned()))?;
    table.draw();
    while let Some(line) = read_line()? {
        if let Err(cause) = table.obey(&line) {
            println!("{}", text::printable(&text::sentence(cause)));
        }
        table.game.think(&mut table.coach, table.clock.elapsed())?;
        table.save()?;
        table.draw();
    }
    Ok(())
}

impl Table {
    fn open(choice: Choice, file: String) -> Outcome<Self> {
        let mut earlier = if fs::exists(&file)? { history::read_file(&fs::read(&file)?)? } else { Vec::new() };
        let mut game = start(&choice, Duration::ZERO)?;
        if let Some(SavedGame { entry, record: Some(record), .. }) = earlier.pop_if(|last| !last.entry.has_ended()) {
            game = Game::resume(&record, &entry, Duration::ZERO);
        }
        if game.session().is_paused() {
            game.apply(Input::Resume, Duration::ZERO)?;
        }
        Ok(Self {
            choice,
            file,
            earlier,
            game,
            pointer: Pointer::default(),
            coach: Coach::new(),
            clock: Instant::now(),
        })
    }

    fn obey(&mut self, line: &str) -> Outcome {
        let now = self.clock.elapsed();
        match line.trim() {
            "hint" => self.game.ask(Request::Hint, now)?,
            "back" => self.game.ask(Request::Back, now)?,
            "map" => self.game.ask(Request::Map, now)?,
            "undo" => drop(self.game.apply(Input::Undo, now)?),
            "new" => {
                self.game.give_up(now);
                self.earlier = self.games();
                self.choice = self.choice.next();
                self.game = start(&self.choice, now)?;
            }
            "review" => self.review()?,
            "stats" => self.stats(),
            "drill" => self.drill()?,
            press => {
                if let Some(input) = press_and_release(&mut self.pointer, press, self.game.session())? {
                    self.game.apply(input, now)?;
                }
            }
        }
        Ok(())
    }

    /// The history, with the present game last.
    fn games(&self) -> Vec<SavedGame> {
        let record = self.game.session().record();
        let present = self.game.entry(self.clock.elapsed(), since_1970()).map(|mut entry| {
            entry.number = self.earlier.len() as u32 + 1;
            if entry.wants_findings() {
                entry.add(Findings::of(record));
            }
            SavedGame::new(entry, Some(record.clone()))
        });
        self.earlier.iter().cloned().chain(present).collect()
    }

    fn entries(&self) -> Vec<Entry> {
        self.games().into_iter().map(|game| game.entry).collect()
    }

    fn save(&self) -> io::Result<()> {
        let games = self.games();
        let lines: String = games.iter().map(SavedGame::to_line).collect();
        fs::write(&self.file, history::file_header(games.len()) + &lines)
    }

    fn draw(&self) {
        let game = &self.game;
        print_board(game.session().view(), |at| match game.map().and_then(|map| map.chance(at)) {
            Some(chance) => format!("{chance:#}"),
            None => sign(game.face(at)),
        });
        println!("{}: {} left, {}", game.title(), game.mines_left(), text::clock(game.elapsed(self.clock.elapsed())));
        if let Some(explanation) = game.explanation() {
            println!("{}: {}", explanation.heading(), explanation.stage());
        }
        if let (Some(ending), Some(layout)) = (game.session().ending(), game.session().layout()) {
            println!("{ending}. The board's 3BV is {}.", layout.bbbv());
        }
    }

    fn review(&mut self) -> Outcome {
        self.game.session().layout().ok_or("the game is not over")?;
        let record = self.game.session().record();
        let mut playback = Playback::new(record.clone(), Review::of(record)?);
        println!("{}", playback.review());
        for place in playback.mistakes() {
            playback.go_to(Some(place));
            playback.think(&mut self.coach);
            print_board(playback.session().view(), |at| sign(playback.face(at)));
            for stage in playback.explanation().map_or(&[][..], |why| why.stages()) {
                println!("{stage}");
            }
        }
        Ok(())
    }

    fn stats(&self) {
        for stats in Query::default().stats(&self.entries()) {
            let best = stats.seconds.map_or("none".to_owned(), |time| text::time(Duration::from_secs_f64(time.best)));
            println!("{}: {} of {} won, best time {best}", stats.kind, stats.wins, stats.games);
        }
    }

    fn drill(&mut self) -> Outcome {
        let weakest = PatternResult::weakest(&history::recent_patterns(&self.entries()));
        let mut drill = Drill::new(weakest.first().copied().unwrap_or(Pattern::OneTwoOne), fresh_seed());
        loop {
            print_board(drill.game().view(), |at| sign(Face::of(drill.game(), at, false)));
            println!("{}", drill.task());
            let Some(line) = read_line()? else { return Ok(()) };
            let Some(input) = press_and_release(&mut self.pointer, &line, drill.game())? else { continue };
            if let Some(answer) = drill.answer(input)? {
                println!("{}: {}", answer.stage().title(), answer.stage());
                return Ok(());
            }
        }
    }
}

fn start(choice: &Choice, now: Duration) -> Outcome<Game> {
    Ok(choice.start(fresh_seed(), Daily::on(since_1970()), now)?)
}

fn press_and_release(pointer: &mut Pointer, line: &str, session: &minesweeper::Session) -> Outcome<Option<Input>> {
    let (button, row, column) = match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["l", row, column] => (Button::Left, row, column),
        ["r", row, column] => (Button::Right, row, column),
        ["m", row, column] => (Button::Middle, row, column),
        _ => {
            return Err(
                "type l, r or m with a row and a column, or hint, back, map, undo, new, review, stats or drill".into(),
            );
        }
    };
    let at = Some(Position::new(row.parse()?, column.parse()?));
    let pressed = pointer.press(button, at);
    let click = pressed.or(pointer.release(button, at));
    Ok(click.map(|(click, at)| click.input(at, session, Marking::default())))
}

fn sign(face: Face) -> String {
    match face {
        Face::Number(number) => number.to_string(),
        Face::Blank => "e".to_owned(),
        Face::Flag => "F".to_owned(),
        Face::Start => "S".to_owned(),
        Face::Mine | Face::Exploded => "*".to_owned(),
        _ => ".".to_owned(),
    }
}

fn print_board(view: &View, word: impl Fn(Position) -> String) {
    for row in 0..view.dimensions().height() {
        let words = (0..view.dimensions().width()).map(|column| format!("{:>5}", word(Position::new(row, column))));
        println!("{}", words.collect::<String>());
    }
}

fn read_line() -> io::Result<Option<String>> {
    io::stdin().lines().next().transpose()
}

fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

fn fresh_seed() -> u64 {
    since_1970().as_nanos() as u64
}
