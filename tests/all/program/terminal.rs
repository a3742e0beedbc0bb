//! The program on a pseudo-terminal, with its screen read back.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};

use super::{FIXTURES, PROGRAM};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    modes_before: String,
    /// All that the program wrote.
    pub written: Vec<u8>,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Terminal {
    /// 80x24, with 256 colours and UTF-8 unless `variables` say otherwise.
    pub fn start(arguments: &str, home: &Path, variables: &[(&str, &str)]) -> Self {
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(arguments.split_whitespace());
        Self::spawn(command, home, variables)
    }

    /// A shell with job control, to whose script the program is `$0`.
    pub fn start_in_shell(script: &str, home: &Path) -> Self {
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-mc", script, PROGRAM]);
        Self::spawn(command, home, &[])
    }

    fn spawn(mut command: CommandBuilder, home: &Path, variables: &[(&str, &str)]) -> Self {
        let pty = portable_pty::native_pty_system().openpty(size(80, 24)).unwrap();
        command.cwd(FIXTURES);
        command.env_clear();
        command.env("MINESWEEPER_HOME", home);
        for (name, value) in [("TERM", "xterm-256color"), ("LANG", "C.UTF-8")].iter().chain(variables) {
            command.env(name, value);
        }
        let modes_before = format!("{:?}", pty.master.get_termios());
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        let (keyboard, parser) =
            (pty.master.take_writer().unwrap(), vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0));
        Self { master: pty.master, keyboard, child, output, parser, modes_before, written: Vec::new() }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn lines(&self) -> Vec<String> {
        self.screen().rows(0, u16::MAX).collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.lines().iter().any(|line| line.contains(text))
    }

    fn take_in(&mut self, bytes: Vec<u8>) {
        self.parser.process(&bytes);
        self.written.extend(bytes);
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(Instant::now() < deadline, "waited in vain for {what}:\n{}", self.lines().join("\n"));
            if let Ok(bytes) = self.output.recv_timeout(Duration::from_millis(20)) {
                self.take_in(bytes);
            }
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| terminal.shows(text))
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// The column and line where a text begins.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> (u16, u16) {
        self.wait_for(text);
        let place = |(y, line): (u16, String)| Some((line[..line.find(text)?].chars().count() as u16, y));
        (0..).zip(self.lines()).find_map(place).unwrap()
    }

    /// An xterm mouse report: buttons 0, 1 and 2 are left, middle and right; 16 adds Ctrl, 32 a drag, 64 the wheel.
    pub fn press(&mut self, button: u8, (x, y): (u16, u16)) -> &mut Self {
        self.send(&format!("\x1b[<{button};{};{}M", x + 1, y + 1))
    }

    pub fn release(&mut self, button: u8, (x, y): (u16, u16)) -> &mut Self {
        self.send(&format!("\x1b[<{button};{};{}m", x + 1, y + 1))
    }

    pub fn click(&mut self, button: u8, place: (u16, u16)) -> &mut Self {
        self.press(button, place).release(button, place)
    }

    pub fn double_click(&mut self, (x, y): (u16, u16)) -> &mut Self {
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1).repeat(2))
    }

    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let place = self.find(text);
        self.click(0, place)
    }

    pub fn resize(&mut self, columns: u16, lines: u16) -> &mut Self {
        self.parser.screen_mut().set_size(lines.try_into().unwrap(), columns.try_into().unwrap());
        self.master.resize(size(columns, lines)).unwrap();
        self
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let command = format!("kill -s {name} {}", self.process_id());
        std::process::Command::new("sh").args(["-c", &command]).output().unwrap();
        self
    }

    /// Whether the screen, the cursor, the mouse and the modes are as the shell left them.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && format!("{:?}", self.master.get_termios()) == self.modes_before
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.take_in(bytes),
                Err(mpsc::RecvTimeoutError::Disconnected) => return self.child.wait().unwrap(),
                Err(_) => panic!("the program did not end:\n{}", self.lines().join("\n")),
            }
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal("KILL");
            let _ = self.child.wait();
        }
    }
}
