//! The folder that a program finds as `AppContext.BaseDirectory`, and the files that are copied into it.
//!
//! Invariant: running a program writes nothing beside its sources. Its folder is in the cache.

use std::path::{Path, PathBuf};
use std::{fs, io};

use whet_project::{CopiedFile, Program};

use crate::native::{Cache, Key, ToolError};
use crate::{Failure, Options, inputs, outputs};

/// Beyond this many, the folders of the programs that ran longest ago are removed.
const MOST_FOLDERS: u64 = 256;

/// Gives the program a folder, and returns the path by which it is to know itself.
pub fn prepare_to_run(program: &mut Program, options: &Options) -> Result<PathBuf, Failure> {
    let (root, copies) = (program.root(), program.copies());
    let source = std::path::absolute(&root.path).map_err(inputs::unreadable(&root.path))?;
    let home = if source.is_dir() { &source } else { source.parent().unwrap_or(&source) };
    let cached = (root.has_project_file || !copies.is_empty()).then(|| output_folder(home, &copies, options));
    let (folder, own_path) = match cached {
        Some(Ok(folder)) => (folder.clone(), folder.join(&root.assembly_name)),
        Some(Err(error)) if !copies.is_empty() => return Err(Failure::Tool(ToolError::NoCache(error))),
        // With nothing to copy, a program runs even where there can be no cache.
        Some(Err(_)) => (home.to_owned(), home.join(&root.assembly_name)),
        None => (home.to_owned(), options.path.clone()),
    };
    copy(&copies, &folder, &[])?;
    let setting = ("APP_CONTEXT_BASE_DIRECTORY".to_owned(), folder.join("").display().to_string());
    program.projects[0].host_settings.push(setting);
    Ok(own_path)
}

/// Programs reach their project as `../../..`, so the folder lies that deep in one with links to the project's files.
fn output_folder(home: &Path, copies: &[CopiedFile], options: &Options) -> io::Result<PathBuf> {
    let home = home.canonicalize()?;
    // With another list of files the folder is another, so none is left over.
    let key = Key::default().with_value(&(&home, copies.iter().map(|copy| &copy.to).collect::<Vec<_>>()));
    let mirrors = Cache::root()?.join("run");
    let mirror = mirrors.join(&key.name()[..16]);
    if mirror.exists() {
        Cache::note_use(&mirror);
    } else {
        Cache::evict(&mirrors, MOST_FOLDERS - 1, |_| 1);
    }
    let folder = mirror.join("bin").join(format!("{:?}", options.configuration)).join("net10.0");
    fs::create_dir_all(&folder)?;
    #[cfg(unix)]
    for entry in home.read_dir()? {
        let entry = entry?;
        match std::os::unix::fs::symlink(entry.path(), mirror.join(entry.file_name())) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
            _ => {}
        }
    }
    Ok(folder)
}

/// Refuses to replace one of the `inputs` with another.
pub fn copy(copies: &[CopiedFile], folder: &Path, inputs: &[&Path]) -> Result<(), Failure> {
    for CopiedFile { from, to, is_always } in copies {
        let to = folder.join(to);
        let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
        let is_fresh = !is_always && modified(&to) > modified(from);
        if !is_fresh && to.canonicalize().ok() != from.canonicalize().ok() {
            outputs::refuse_inputs(&to, inputs.iter().copied())?;
            outputs::copy(from, &to).map_err(|error| {
                let message = format!("cannot copy `{}` to `{}`: {error}", from.display(), to.display());
                Failure::usage(message, "check the folder and its permissions")
            })?;
        }
    }
    Ok(())
}
