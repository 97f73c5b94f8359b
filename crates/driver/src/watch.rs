//! Runs a command of whet again whenever one of its inputs changes.

use std::ffi::OsString;
use std::process::{Child, Command};
use std::time::Duration;
use std::{env, io, thread};

pub use whet_project::Goal;
use whet_project::Stamp;

use crate::{Failure, Options, inputs, render};

const PAUSE: Duration = Duration::from_millis(100);

/// `arguments` are those of the command without `--watch`. It returns only if that cannot be started.
pub fn watch(options: &Options, goal: Goal, arguments: &[OsString]) -> Result<i32, Failure> {
    if options.reads_standard_input() {
        return Err(Failure::usage("standard input cannot be watched", "give `--watch` a file or a folder"));
    }
    let mut watched = Watched::load(options, goal)?;
    loop {
        let mut child = Some(start(Command::new(env::current_exe().map_err(not_started)?).args(arguments))?);
        while !watched.has_changed(options, goal) {
            if let Some(status) = child.as_mut().and_then(|child| child.try_wait().ok()?) {
                render::print_note(&format!("ended with {status}; waiting for a change"));
                child = None;
            }
            thread::sleep(PAUSE);
        }
        // It fails only if the program has just ended.
        let _ = child.map(|mut child| child.kill().and_then(|()| child.wait()));
        render::print_note("an input changed; starting again");
    }
}

pub(crate) fn start(command: &mut Command) -> Result<Child, Failure> {
    command.spawn().map_err(not_started)
}

pub(crate) fn not_started(error: io::Error) -> Failure {
    Failure::usage(format!("cannot start whet again: {error}"), "check that it is still installed")
}

struct Watched {
    files: Vec<Stamp>,
    folders: Vec<Stamp>,
}

impl Watched {
    fn load(options: &Options, goal: Goal) -> Result<Watched, Failure> {
        let workspace = inputs::load_quietly(options, goal)?;
        let [files, folders] =
            [workspace.files, workspace.folders].map(|paths| paths.into_iter().map(Stamp::of).collect());
        Ok(Watched { files, folders })
    }

    /// A program may write into its own folder, so a change there counts only if the inputs are then others.
    fn has_changed(&mut self, options: &Options, goal: Goal) -> bool {
        if self.files.iter().chain(&self.folders).all(Stamp::is_current) {
            return false;
        }
        // An editor may have taken a file away, on its way to saving it.
        Watched::load(options, goal).is_ok_and(|now| std::mem::replace(self, now).files != self.files)
    }
}
