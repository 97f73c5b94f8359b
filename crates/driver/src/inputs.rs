//! Loads the programs that a path stands for, and the class library.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use whet_base::{FileId, Sources};
use whet_front::Files;
use whet_project::{Goal, Program, Request, Unsuitable, Workspace, Xunit};
use whet_syntax::outline::OutlinedFile;

use crate::render::Reporter;
use crate::timings::phase;
use crate::{Failure, Options};

/// Shows what is wrong with the projects.
pub fn load(options: &Options, goal: Goal) -> Result<Workspace, Failure> {
    let mut workspace = phase("read", || load_quietly(options, goal))?;
    let reporter = Reporter { format: options.format, shows_warnings: matches!(goal, Goal::Check | Goal::Build) };
    reporter.report(std::mem::take(&mut workspace.diagnostics), Files::Plain(&workspace.sources))?;
    Ok(workspace)
}

/// The program to run or to look at.
pub fn only_program(options: &Options) -> Result<Program, Failure> {
    Ok(load(options, Goal::Run)?.programs.swap_remove(0))
}

pub fn load_quietly(options: &Options, goal: Goal) -> Result<Workspace, Failure> {
    let (mut path, mut buffers) = (&*options.path, BTreeMap::new());
    if options.reads_standard_input() {
        path = Path::new("<stdin>");
        let mut bytes = Vec::new();
        let place = io::stdin().read_to_end(&mut bytes).and_then(|_| std::path::absolute(path));
        buffers.insert(place.map_err(unreadable(path))?, whet_project::decode(&bytes));
    }
    let configuration = ("Configuration".to_owned(), format!("{:?}", options.configuration));
    let properties = [&[configuration], &options.properties[..]].concat();
    Ok(whet_project::load(Request { path, goal, properties: &properties, buffers: &buffers })?)
}

impl From<Unsuitable> for Failure {
    fn from(problem: Unsuitable) -> Failure {
        Failure::usage(problem.message, problem.help)
    }
}

pub fn add_file(sources: &Sources, path: &Path) -> Result<FileId, Failure> {
    let text = whet_project::decode(&fs::read(path).map_err(unreadable(path))?);
    Ok(sources.add(path.strip_prefix(".").unwrap_or(path).to_string_lossy(), text))
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

pub fn unreadable(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Unsuitable::unreadable(path, &error).into()
}

pub fn library_override() -> Option<PathBuf> {
    env::var_os("WHET_LIBRARY").filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

/// The embedded class library, or the one in the folder that `WHET_LIBRARY` names.
pub fn library(xunit: Option<Xunit>) -> Result<Vec<OutlinedFile>, Failure> {
    match library_override() {
        Some(folder) => library_in(&folder, xunit),
        None => Ok(whet_library::embedded_with(xunit.map(|version| version as u8))),
    }
}

pub fn library_in(folder: &Path, xunit: Option<Xunit>) -> Result<Vec<OutlinedFile>, Failure> {
    whet_library::from_folder(folder, xunit.map(|version| version as u8)).map_err(|error| {
        let message = format!("cannot read a class library from `{}`: {error}", folder.display());
        Failure::usage(message, "name the `cs` folder of whet's library; to use the built-in one, unset WHET_LIBRARY")
    })
}
