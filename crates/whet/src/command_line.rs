//! The words that whet was started with.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use clap::Subcommand;

use crate::Command;

/// `whet [OPTIONS] app.cs [ARGS]`, which is also what `#!` makes, becomes `whet run [OPTIONS] app.cs -- [ARGS]`.
pub fn words() -> Vec<OsString> {
    let mut words: Vec<OsString> = env::args_os().collect();
    let first = words.get(1).and_then(|word| word.to_str()).unwrap_or_default();
    let is_script = |word: &OsString| Path::new(word).is_file() || word.as_encoded_bytes().ends_with(b".cs");
    if !Command::has_subcommand(first)
        && let Some(script) = words.iter().skip(1).position(is_script)
        && (script == 0 || first.starts_with('-'))
    {
        words.insert(script + 2, "--".into());
        words.insert(1, "run".into());
    }
    words
}

/// The arguments of the command that `--watch` repeats.
pub fn without_watch() -> Vec<OsString> {
    let mut arguments = words().split_off(1);
    if let Some(flag) = arguments.iter().position(|word| word == "--watch") {
        arguments.remove(flag);
    }
    arguments
}
