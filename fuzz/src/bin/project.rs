//! Projects with their conditions and property functions, solutions, and the `#:` directives of scripts.

#![no_main]

use std::collections::BTreeMap;
use std::path::Path;

use whet_project::{Goal, Request};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if may_leave_its_folder(text) {
        return;
    }
    let name = match text.trim_start() {
        text if text.starts_with("<Solution") => "app.slnx",
        text if text.starts_with('<') => "app.csproj",
        text if text.starts_with('#') => "app.cs",
        _ => "app.sln",
    };
    // The folder does not exist, so the buffers are its only files.
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/project");
    let path = folder.join(name);
    let buffers = BTreeMap::from([(path.clone(), text.to_owned()), (folder.join("Program.cs"), String::new())]);
    if let Ok(workspace) =
        whet_project::load(Request { path: &path, goal: Goal::Check, properties: &[], buffers: &buffers })
    {
        whet_fuzz::check_diagnostics(&workspace.diagnostics, &workspace.sources);
    }
});

/// An absolute path, or one that climbs, could set a wildcard searching the whole disk.
fn may_leave_its_folder(text: &str) -> bool {
    let starts_path = |around: &[u8]| {
        let follows_name = around[0].is_ascii_alphanumeric() || b"<*".contains(&around[0]);
        b"/\\".contains(&around[1]) && !follows_name && around[2] != b'>'
    };
    text.contains("..") || text.as_bytes().windows(3).any(starts_path)
}
