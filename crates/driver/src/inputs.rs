//! Finds and decodes the files that a path stands for.

use std::path::{Path, PathBuf};
use std::{fs, io};

use whet_base::{FileId, Name, Sources};
use whet_syntax::outline::OutlinedFile;

use crate::{Configuration, Failure};

/// Those of `dotnet new console`.
pub const IMPLICIT_USINGS: &[&str] = &[
    "System",
    "System.Collections.Generic",
    "System.IO",
    "System.Linq",
    "System.Net.Http",
    "System.Threading",
    "System.Threading.Tasks",
];

/// The preprocessor symbols of `net10.0`.
pub fn defines(configuration: Configuration) -> Vec<Name> {
    let configuration = if configuration == Configuration::Debug { "DEBUG" } else { "RELEASE" };
    let plain = [configuration, "TRACE", "NET", "NET10_0", "NETCOREAPP"].map(String::from);
    let core =
        ["1_0", "1_1", "2_0", "2_1", "2_2", "3_0", "3_1"].map(|version| format!("NETCOREAPP{version}_OR_GREATER"));
    let net = (5..=10).map(|version| format!("NET{version}_0_OR_GREATER"));
    plain.into_iter().chain(core).chain(net).map(|symbol| Name::new(&symbol)).collect()
}

/// The sources of a file or folder, in order of path, and how many there are.
pub fn read(path: &Path) -> Result<(Sources, usize), Failure> {
    let paths = source_paths(path)?;
    let sources = Sources::default();
    for path in &paths {
        add_file(&sources, path)?;
    }
    Ok((sources, paths.len()))
}

/// Decodes by the byte order mark, or else as UTF-8. Malformed bytes become U+FFFD.
pub fn add_file(sources: &Sources, path: &Path) -> Result<FileId, Failure> {
    let bytes = fs::read(path).map_err(unreadable(path))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(sources.add(path.strip_prefix(".").unwrap_or(path).to_string_lossy(), text.into_owned()))
}

fn source_paths(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    let is_folder = fs::metadata(path).map_err(unreadable(path))?.is_dir();
    let mut paths = if is_folder { entries(path)? } else { vec![path.to_owned()] };
    if let Some(project) = paths.iter().find(|path| has_extension(path, "csproj")) {
        let message = format!("whet does not support project files, such as `{}`", project.display());
        return Err(Failure::usage(message, "give a `.cs` file, or a folder of sources without a project"));
    }
    if !is_folder {
        return Ok(paths);
    }
    let mut sources = Vec::new();
    while let Some(entry) = paths.pop() {
        let name = entry.file_name().unwrap_or_default().to_string_lossy();
        // A link to a folder is not followed, since it could lead back here.
        if has_extension(&entry, "cs") && entry.is_file() {
            sources.push(entry);
        } else if entry.is_dir() && !entry.is_symlink() && !name.starts_with('.') && name != "bin" && name != "obj" {
            paths.extend(entries(&entry)?);
        }
    }
    if sources.is_empty() {
        let message = format!("there are no C# files in `{}`", path.display());
        return Err(Failure::usage(message, "give a `.cs` file, or a folder that holds some"));
    }
    sources.sort();
    Ok(sources)
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let entries = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    entries.map_err(unreadable(folder))
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

fn unreadable(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| match error.kind() {
        io::ErrorKind::NotFound => {
            Failure::usage(format!("`{}` does not exist", path.display()), "give the path of a `.cs` file or a folder")
        }
        _ => Failure::usage(format!("cannot read `{}`: {error}", path.display()), "check the path and its permissions"),
    }
}

pub fn library_override() -> Option<std::ffi::OsString> {
    std::env::var_os("WHET_LIBRARY").filter(|folder| !folder.is_empty())
}

/// The embedded class library, or the one in the folder that `WHET_LIBRARY` names.
pub fn library() -> Result<Vec<OutlinedFile>, Failure> {
    match library_override() {
        Some(folder) => library_in(Path::new(&folder)),
        None => Ok(whet_library::embedded()),
    }
}

pub fn library_in(folder: &Path) -> Result<Vec<OutlinedFile>, Failure> {
    whet_library::from_folder(folder).map_err(|error| {
        let message = format!("cannot read a class library from `{}`: {error}", folder.display());
        Failure::usage(message, "name the `cs` folder of whet's library; to use the built-in one, unset WHET_LIBRARY")
    })
}

/// An executable named after the file, in the current folder; or after the folder, in its `bin`.
pub fn default_output(path: &Path) -> PathBuf {
    if !path.is_dir() {
        let stem = Path::new(path.file_stem().unwrap_or_default());
        return if path.extension().is_some() { stem.to_owned() } else { stem.with_extension("out") };
    }
    let whole = path.canonicalize().unwrap_or_default();
    path.join("bin").join(whole.file_name().unwrap_or("app".as_ref()))
}
