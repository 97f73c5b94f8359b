//! A line on the terminal that says how far a build has come.

use std::fmt;
use std::io::{self, IsTerminal, Write};

/// Dropping it clears the line.
pub struct Progress {
    is_shown: bool,
}

impl Progress {
    pub fn new() -> Self {
        Self { is_shown: io::stderr().is_terminal() }
    }

    pub fn show(&self, text: fmt::Arguments) {
        if self.is_shown {
            // If the terminal has gone, nobody is waiting for this.
            let _ = io::stderr().write_all(format!("\r\x1b[K{text}").as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show(format_args!(""));
    }
}
