//! Writes a text file whole or not at all.

use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::Failure;

/// Refuses to replace one of the `inputs`.
pub fn write(path: &Path, text: &str, inputs: &[&Path]) -> Result<(), Failure> {
    refuse_inputs(path, inputs.iter().copied())?;
    replace(path, text).map_err(|error| {
        Failure::usage(format!("cannot write `{}`: {error}", path.display()), "check the folder and its permissions")
    })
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

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let readable = std::fs::Permissions::from_mode(0o666);
    let mut file = tempfile::Builder::new().permissions(readable).tempfile_in(path.parent().unwrap_or(path))?;
    file.write_all(text.as_bytes())?;
    Ok(file.persist(path).map(drop)?)
}
