//! Reads the library's sources from a folder. The build script shares this module.

use std::io;
use std::path::Path;

use whet_base::FileId;
use whet_syntax::deferral::Deferral;
use whet_syntax::outline::Outline;
use whet_syntax::{ParseOptions, parse};

/// The path, relative to `root`, and the text of each C# file under it, in order of path.
pub fn read_sources(root: &Path) -> io::Result<Vec<(String, String)>> {
    let mut sources = Vec::new();
    let mut folders = vec![String::new()];
    while let Some(folder) = folders.pop() {
        for entry in root.join(&folder).read_dir()? {
            let entry = entry?;
            let path = format!("{folder}{}", entry.file_name().to_string_lossy());
            if entry.file_type()?.is_dir() {
                folders.push(path + "/");
            } else if path.ends_with(".cs") {
                sources.push((path, std::fs::read_to_string(entry.path())?));
            }
        }
    }
    sources.sort();
    Ok(sources)
}

/// A file with syntax errors defers nothing, so that they are reported when a compilation loads it.
pub fn outline(text: &str) -> (Outline, Deferral) {
    let (tree, diagnostics) = parse(FileId(0), text, &ParseOptions::default());
    (Outline::of(&tree), if diagnostics.is_empty() { Deferral::of(&tree) } else { Deferral::default() })
}
