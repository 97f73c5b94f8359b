//! The console on a pseudo-terminal, which `script` provides, and on streams that fail.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use libtest_mimic::Trial;

use crate::{text, trial, whet};

pub fn trials() -> Vec<Trial> {
    let tests = [
        ("keys_colours_and_cursor", keys_colours_and_cursor as fn(&Path)),
        ("control_c_can_be_handled", control_c_can_be_handled),
        ("a_full_disk_throws", a_full_disk_throws),
        ("a_closed_pipe_is_ignored", a_closed_pipe_is_ignored),
    ];
    let in_folder = |test: fn(&Path)| move || test(tempfile::tempdir().unwrap().path());
    tests.into_iter().map(|(name, test)| trial(format!("console::{name}"), in_folder(test))).collect()
}

/// A program on a terminal. After it, the shell tells its status and whether the terminal echoes again.
struct Session {
    child: Child,
    screen: BufReader<ChildStdout>,
}

impl Session {
    fn start(folder: &Path, source: &str) -> Self {
        fs::write(folder.join("app.cs"), source).unwrap();
        let line =
            r#"trap : INT; stty rows 24 cols 80; "$WHET" run app.cs; echo "status $?"; stty -a | grep -o '.echo '"#;
        // Whatever runs the tests may ignore Control-C, and children would inherit that.
        let mut script = Command::new("env");
        script.args(["--default-signal=INT", "script"]);
        script.args(["--quiet", "--flush", "--command", line, "/dev/null"]).current_dir(folder);
        script.env("WHET", whet().get_program()).env("SHELL", "/bin/sh").env_remove("WHET_LIBRARY");
        let mut child = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { screen: BufReader::new(child.stdout.take().unwrap()), child }
    }

    #[track_caller]
    fn expect(&mut self, shown: &str) -> &mut Self {
        let mut seen = Vec::new();
        (&mut self.screen).take(shown.len() as u64).read_to_end(&mut seen).unwrap();
        assert_eq!(text(&seen), shown);
        self
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.child.stdin.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

fn keys_colours_and_cursor(folder: &Path) {
    let source = r#"
        Console.ForegroundColor = ConsoleColor.Red;
        Console.BackgroundColor = ConsoleColor.DarkBlue;
        Console.SetCursorPosition(4, 2);
        Console.ResetColor();
        Console.WriteLine($"{Console.WindowWidth}x{Console.WindowHeight} {Console.GetCursorPosition()}");
        for (ConsoleKeyInfo key; (key = Console.ReadKey(true)).Key != ConsoleKey.Enter;)
            Console.WriteLine($"{key.Key} {key.Modifiers} {(int)key.KeyChar}");
        Console.WriteLine(Console.KeyAvailable);
    "#;
    Session::start(folder, source)
        .expect("\x1b[91m\x1b[44m\x1b[3;5H\x1b[49m\x1b[39m\x1b[6n")
        .press("Q\x1b[3;5R")
        .expect("80x24 (4, 2)\r\nQ Shift 81\r\n")
        .press("\x1b[A\x1b[1;5C\x1b[15~\x01é\x1bx")
        .expect("UpArrow None 0\r\nRightArrow Control 0\r\nF5 None 0\r\nA Control 1\r\nNone None 233\r\nX Alt 120\r\n")
        .press("\r")
        .expect("False\r\nstatus 0\r\n echo ");
}

fn control_c_can_be_handled(folder: &Path) {
    let source = r#"
        int presses = 0;
        Console.CancelKeyPress += (_, press) => Console.WriteLine($"{press.SpecialKey} {press.Cancel = ++presses < 2}");
        Console.WriteLine(Console.KeyAvailable);
        Thread.Sleep(60_000);
    "#;
    Session::start(folder, source)
        .expect("False\r\n")
        .press("\x03")
        .expect("ControlC True\r\n")
        .press("\x03")
        .expect("ControlC False\r\nstatus 130\r\n echo ");
}

fn a_full_disk_throws(folder: &Path) {
    let source = r#"
        try { Console.WriteLine("lost"); }
        catch (IOException e) { Console.Error.WriteLine($"{e.Message} {e.HResult}"); }
        try { File.WriteAllText("/dev/full", "lost"); }
        catch (IOException e) { Console.Error.WriteLine(e.Message); }
    "#;
    fs::write(folder.join("app.cs"), source).unwrap();
    let full = File::options().write(true).open("/dev/full").unwrap();
    let output = whet().args(["run", "app.cs"]).current_dir(folder).stdout(full).output().unwrap();
    assert_eq!(text(&output.stderr), "No space left on device 28\nNo space left on device : '/dev/full'\n");
}

fn a_closed_pipe_is_ignored(folder: &Path) {
    fs::write(folder.join("app.cs"), "for (int i = 0; i < 50_000; i++) Console.WriteLine(i); return 7;").unwrap();
    let mut child = whet().args(["run", "app.cs"]).current_dir(folder).stdout(Stdio::piped()).spawn().unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap(), "0");
    assert_eq!(child.wait().unwrap().code(), Some(7));
}
