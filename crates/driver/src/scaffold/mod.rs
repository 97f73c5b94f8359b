//! Writes the first files of a script or a project.
//!
//! Invariant: no file is ever replaced, and if one is in the way, none is written.

mod templates;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::{Failure, inputs, outputs};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Template {
    Script,
    Console,
    Library,
    Xunit,
}

/// `path` is the script, or the folder that the project is named after. Each file that is written is printed.
pub fn create(template: Template, path: &Path) -> Result<i32, Failure> {
    let files = match template {
        Template::Script => vec![(script_path(path), templates::SCRIPT.to_owned())],
        Template::Console => project(path, |_| templates::console())?,
        Template::Library => project(path, templates::library)?,
        Template::Xunit => project(path, |_| templates::xunit())?,
    };
    if let Some((taken, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(Failure::usage(format!("`{}` already exists", taken.display()), "choose another name"));
    }
    for (path, text) in &files {
        write_new(path, text).map_err(outputs::unwritable(path))?;
        outputs::print(&format!("Created {}\n", path.display()))?;
    }
    Ok(0)
}

fn script_path(path: &Path) -> PathBuf {
    match path.extension() {
        _ if path.is_dir() || path.as_os_str().as_encoded_bytes().ends_with(b"/") => path.join("app.cs"),
        Some(extension) if extension.eq_ignore_ascii_case("cs") => path.to_owned(),
        _ => path.with_added_extension("cs"),
    }
}

fn project(folder: &Path, template: impl Fn(&str) -> templates::Project) -> Result<Vec<(PathBuf, String)>, Failure> {
    let mut present = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    if let Some(other) = present.find(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csproj"))) {
        let message = format!("`{}` already exists", other.display());
        return Err(Failure::usage(message, "give each project a folder of its own"));
    }
    let whole = folder.canonicalize().or_else(|_| std::path::absolute(folder)).map_err(inputs::unreadable(folder))?;
    let name = whole.file_name().unwrap_or("app".as_ref()).to_string_lossy();
    let templates::Project { settings, source_name, source } = template(&name);
    Ok(vec![(folder.join(format!("{name}.csproj")), settings), (folder.join(source_name), source)])
}

fn write_new(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut options = File::options();
    #[cfg(unix)]
    if text.starts_with("#!") {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777);
    }
    options.write(true).create_new(true).open(path)?.write_all(text.as_bytes())
}
