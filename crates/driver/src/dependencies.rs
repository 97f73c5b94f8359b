//! The inputs of a build, as rules that Make and Ninja read.

use std::path::{Path, PathBuf};

/// Each input also gets an empty rule, so that Make goes on when one has been deleted.
pub fn rules(outputs: &[PathBuf], inputs: &[&Path]) -> String {
    let outputs: Vec<String> = outputs.iter().map(|path| escaped(path)).collect();
    let inputs: Vec<String> = inputs.iter().map(|path| escaped(path)).collect();
    let needed: String = inputs.iter().map(|input| format!(" \\\n  {input}")).collect();
    let empty: String = inputs.iter().map(|input| format!("{input}:\n")).collect();
    format!("{}:{needed}\n\n{empty}", outputs.join(" "))
}

fn escaped(path: &Path) -> String {
    let escape = |c: char| match c {
        '$' => "$$".to_owned(),
        ' ' | '#' | ':' => format!("\\{c}"),
        // No rule can hold a line break, and a wildcard matches one.
        '\n' | '\r' => "?".to_owned(),
        _ => c.into(),
    };
    path.to_string_lossy().chars().map(escape).collect()
}
