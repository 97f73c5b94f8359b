//! Writes to standard output, or to a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::Failure;

pub fn print(text: &str) -> Result<(), Failure> {
    let mut output = io::stdout();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        // A reader that has stopped reading wants no more.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::usage(format!("cannot write the output: {error}"), "check where it is redirected"))
        }
        _ => Ok(()),
    }
}

/// Refuses to replace one of the `inputs`.
pub fn write(path: &Path, text: &str, inputs: &[&Path]) -> Result<(), Failure> {
    refuse_inputs(path, inputs.iter().copied())?;
    replace(path, text.as_bytes()).map_err(unwritable(path))
}

pub fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Failure {
    move |error| {
        Failure::usage(format!("cannot write `{}`: {error}", path.display()), "check the folder and its permissions")
    }
}

pub fn refuse_inputs<'a>(path: &Path, mut inputs: impl Iterator<Item = &'a Path>) -> Result<(), Failure> {
    if path
        .canonicalize()
        .is_ok_and(|output| inputs.any(|input| input.canonicalize().is_ok_and(|input| input == output)))
    {
        return Err(Failure::usage(
            format!("the output `{}` is also an input", path.display()),
            "give `-o` another name",
        ));
    }
    Ok(())
}

pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // A link, pipe or device is written through, never replaced.
    if path.symlink_metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return fs::write(path, contents);
    }
    let mut file = beside(path)?;
    file.write_all(contents)?;
    Ok(file.persist(path).map(drop)?)
}

/// Copies a file with its permissions. Whoever is reading or running the old one is not disturbed.
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if to.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return fs::write(to, fs::read(from)?);
    }
    fs::create_dir_all(to.parent().unwrap_or(to))?;
    let file = beside(to)?;
    fs::copy(from, file.path())?;
    Ok(file.persist(to).map(drop)?)
}

/// A rename is atomic only within one file system.
fn beside(path: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().make_in(path.parent().unwrap_or(path), |path| File::create_new(path))
}
