//! Learning the game: lessons, drills, and the player's own mistakes as puzzles.
//!
//! | To | Use |
//! |---|---|
//! | list the lessons, or show the patterns as pictures | [`Lesson`] |
//! | take the player through lessons, drills or puzzles | [`Course`], which always has one [`Slide`] to draw |
//! | drill the weakest patterns | [`recent_patterns`](crate::history::recent_patterns), [`PatternResult::weakest`](crate::PatternResult::weakest) |
//! | serve mistakes again | [`Puzzle`] |
//! | remember what has been learned | [`Progress`] |
//!
//! ```
//! use minesweeper::learn::{Course, Lesson, Phase, Progress};
//! use minesweeper::{Move, Pattern};
//!
//! let mut progress = Progress::default();
//! let lesson = Lesson::Pattern(Pattern::OneTwoOne);
//! let mut course = Course::lessons(lesson, 7);
//! while !progress.has_passed(lesson) {
//!     // A front end draws `course.slide()` here, and waits for the player.
//!     match course.drill().filter(|_| course.phase() == Phase::Asking) {
//!         Some(drill) => course.answer(Move::Open(drill.solution().safe()[0]).into())?,
//!         None => course.go_on(),
//!     }
//!     progress.add(course.earned());
//! }
//! assert_eq!(course.to_string(), "2 of 2 right");
//! # Ok::<(), minesweeper::Refusal>(())
//! ```

mod basics;
mod course;
mod examples;
mod lesson;
mod progress;
mod puzzle;
mod slide;

pub use course::{Course, Phase};
pub use lesson::{Lesson, UnknownLesson};
pub use progress::Progress;
pub use puzzle::Puzzle;
pub use slide::Slide;
