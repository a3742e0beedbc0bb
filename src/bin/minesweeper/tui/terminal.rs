//! Taking over the terminal, and giving it back whatever happens.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use ratatui::crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute, style};

static TAKEN: AtomicBool = AtomicBool::new(false);

/// Gives the terminal back as it was found. Safe to call twice, and from any thread.
pub fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        // After a hang-up there is no terminal left to restore.
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture, style::ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// Sends each frame in one write, with the first 16 colours in their original codes.
#[derive(Default)]
struct Frames(Vec<u8>);

impl Write for Frames {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let frame = with_classic_colours(&String::from_utf8_lossy(&std::mem::take(&mut self.0)));
        // What ratatui writes after the terminal was given back would land in the shell.
        // After a hang-up it would fail, and ratatui would panic as it tried to say so.
        if !TAKEN.load(Ordering::SeqCst) {
            return Ok(());
        }
        io::stdout().write_all(frame.as_bytes())?;
        io::stdout().flush()
    }
}

/// crossterm writes every colour in the 256-colour form, which a terminal of 16 colours does not know.
fn with_classic_colours(frame: &str) -> String {
    let rewrite = |sequence: &str| {
        let (codes, rest) = sequence.split_once('m')?;
        let mut codes: &[u8] = &codes.split(';').map(|code| code.parse::<u8>().ok()).collect::<Option<Vec<_>>>()?;
        let mut classic = Vec::new();
        while !codes.is_empty() {
            let (code, length) = match *codes {
                [layer @ (38 | 48), 5, colour @ 0..8, ..] => ((layer - 8 + colour).to_string(), 3),
                [layer @ (38 | 48), 5, colour @ 8..16, ..] => ((layer + 44 + colour).to_string(), 3),
                [_, 5, ..] => return None,
                _ => (codes[0].to_string(), 1),
            };
            classic.push(code);
            codes = &codes[length..];
        }
        Some(format!("{}m{rest}", classic.join(";")))
    };
    let sequences = frame.split("\x1b[").map(|sequence| rewrite(sequence).unwrap_or_else(|| sequence.to_owned()));
    sequences.collect::<Vec<_>>().join("\x1b[")
}

/// The full screen. Dropping it, or a panic on any thread, restores the terminal.
pub struct Screen {
    terminal: Option<ratatui::Terminal<CrosstermBackend<Frames>>>,
}

impl Screen {
    pub fn take() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let mut screen = Self { terminal: None };
        screen.retake()?;
        Ok(screen)
    }

    /// Gives the terminal back. Nothing is drawn until [`retake`](Self::retake).
    pub fn release(&mut self) {
        restore();
        self.terminal = None;
    }

    /// Sets the terminal up again, as after a suspend. The next frame paints everything.
    pub fn retake(&mut self) -> io::Result<()> {
        self.release();
        TAKEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, Clear(ClearType::All))?;
        // Has pasted text marked as such. An old Windows console refuses.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        self.terminal = Some(ratatui::Terminal::new(CrosstermBackend::new(Frames::default()))?);
        Ok(())
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        match &mut self.terminal {
            Some(terminal) => terminal.draw(|frame| paint(frame.buffer_mut())).map(drop),
            None => Ok(()),
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_sixteen_colours_are_rewritten() {
        let frame = "\x1b[38;5H\x1b[38;5;1;48;5;15mam\x1b[38;5;12;49m\x1b[38;5;75;48;5;236m\x1b[?25l\x1b[m";
        let classic = "\x1b[38;5H\x1b[31;107mam\x1b[94;49m\x1b[38;5;75;48;5;236m\x1b[?25l\x1b[m";
        assert_eq!(with_classic_colours(frame), classic);
    }

    /// Runs itself again on a pseudo-terminal, there to panic on a thread that does not own the screen.
    #[cfg(unix)]
    #[test]
    fn a_panic_restores_the_terminal_before_it_is_reported() {
        if std::env::var_os("PANIC_ON_SCREEN").is_some() {
            std::mem::forget(Screen::take().unwrap());
            panic!("on purpose");
        }
        let pty = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
        let before = pty.master.get_termios().unwrap();
        let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env("PANIC_ON_SCREEN", "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);
        assert!(!child.wait().unwrap().success());

        let mut parser = vt100::Parser::new(60.try_into().unwrap(), 120.try_into().unwrap(), 0);
        parser.process(&output);
        let screen = parser.screen();
        assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
        assert!(screen.contents().contains("on purpose"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(pty.master.get_termios().unwrap(), before);
    }
}
