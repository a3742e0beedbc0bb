//! Drills in line mode.

use std::io::{self, BufRead, Write};
use std::slice;

use super::Console;
use super::coaching::told;
use super::command::{Command, Request};
use crate::coach::{Answer, Course, Drill};
use crate::play::speech;

const HELP: &str = "\
Rows and columns count from 0. F is a flag, and a dot is a closed cell.
  open R C     open a cell; also o R C, or just R C
  flag R C     put a flag on a cell; also f
  hint         give up, and see the solution; also h
  look R C     tell a cell and its neighbours
  row R        tell a row
  board        print the board again
  quit         leave; also q";

impl<R: BufRead, W: Write> Console<'_, R, W> {
    /// Sets the drills of a course until it ends, the player quits or the input runs out.
    ///
    /// # Errors
    /// As for [`play`](Self::play).
    #[doc(hidden)]
    pub fn train(&mut self, course: &mut Course) -> io::Result<()> {
        writeln!(self.output, "Type open ROW COLUMN, flag ROW COLUMN, hint, help or quit.")?;
        let mut taught = Vec::new();
        while let Some(mut drill) = course.next_drill() {
            writeln!(self.output, "\n{}", course.heading())?;
            if !taught.contains(&drill.pattern()) {
                taught.push(drill.pattern());
                writeln!(self.output, "{}", drill.pattern().lesson())?;
            }
            self.print_board(drill.game())?;
            let view = drill.game().view();
            writeln!(
                self.output,
                "Mines in all: {}. Mines left: {}. {}",
                view.mine_count(),
                view.mines_left(),
                drill.task()
            )?;
            let Some(answer) = self.await_answer(&mut drill)? else { break };
            course.score(&answer);
            writeln!(self.output, "{}", told(slice::from_ref(answer.stage())))?;
        }
        writeln!(self.output, "{course}")?;
        self.output.flush()
    }

    fn await_answer(&mut self, drill: &mut Drill) -> io::Result<Option<Answer>> {
        while let Some(line) = self.ask("Your move?")? {
            let view = drill.game().view();
            let reply = match Command::parse(&line) {
                _ if line.is_empty() => continue,
                Ok(Command::Quit) => break,
                Ok(Command::Ask(Request::Hint | Request::SolveOne | Request::Why)) => return Ok(Some(drill.give_up())),
                Ok(Command::Ask(_)) => Err("a drill has only hint, which shows the solution".to_owned()),
                Ok(Command::Input(input)) => match drill.answer(input) {
                    Ok(Some(answer)) => return Ok(Some(answer)),
                    Ok(None) => Ok(format!("Done. {}", drill.task())),
                    Err(refusal) => Err(refusal.to_string()),
                },
                Ok(Command::Look(at)) => speech::look(view, at).map_err(|refusal| refusal.to_string()),
                Ok(Command::Row(row)) => speech::row(view, row).map_err(|refusal| refusal.to_string()),
                Ok(Command::Board) => Ok(format!("\n{view}\n")),
                Ok(Command::Help) => Ok(HELP.to_owned()),
                Err(cause) => Err(cause),
            };
            match reply {
                Ok(text) => writeln!(self.output, "{text}")?,
                Err(cause) => self.refuse(cause)?,
            }
        }
        Ok(None)
    }
}
