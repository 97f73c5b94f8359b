//! Chooses the projects that a path stands for.

use std::path::{Path, PathBuf};

use whet_base::{FxHashSet, Span};

use crate::evaluate::Evaluation;
use crate::reader::Reader;
use crate::{Goal, Unsuitable, has_extension, solution};

pub(crate) const PROJECT: &[&str] = &["csproj"];
const SOLUTION: &[&str] = &["sln", "slnx"];

pub(crate) fn choose<'a>(reader: &'a Reader<'a>) -> Result<Vec<Evaluation<'a>>, Unsuitable> {
    let start = &reader.start;
    if has_extension(start, &["fsproj", "vbproj", "slnf"]) {
        return Err(unsuitable(
            reader,
            "is not a C# project or a solution",
            "give a `.csproj`, `.sln` or `.slnx` file",
        ));
    }
    if !start.is_dir() {
        let is_listing = has_extension(start, PROJECT) || has_extension(start, SOLUTION);
        let alone = vec![start.clone()];
        return if is_listing { suitable(reader, &alone) } else { Ok(vec![Evaluation::of_sources(reader, alone)?]) };
    }
    let (projects, solutions) = (files_in(reader, start, PROJECT), files_in(reader, start, SOLUTION));
    let wants_all = matches!(reader.request.goal, Goal::Check | Goal::Test);
    if !solutions.is_empty() && (projects.is_empty() || wants_all) {
        return suitable(reader, &solutions);
    }
    if !projects.is_empty() {
        return suitable(reader, &projects);
    }
    let files = files_below(reader, start);
    let only =
        |extensions| -> Vec<PathBuf> { files.iter().filter(|it| has_extension(it, extensions)).cloned().collect() };
    let (sources, projects) = (only(&["cs"]), only(PROJECT));
    let homes: FxHashSet<&Path> = projects.iter().filter_map(|project| project.parent()).collect();
    if sources.iter().any(|source| !source.ancestors().any(|folder| homes.contains(folder))) {
        return Ok(vec![Evaluation::of_sources(reader, sources)?]);
    }
    if projects.is_empty() {
        let message = format!("there are no C# files in `{}`", reader.request.path.display());
        return Err(Unsuitable { message, help: "give a `.cs` file, a project, or a folder that holds some" });
    }
    suitable(reader, &projects)
}

/// Of these projects, and those of these solutions, the ones that suit the goal.
fn suitable<'a>(reader: &'a Reader<'a>, paths: &[PathBuf]) -> Result<Vec<Evaluation<'a>>, Unsuitable> {
    let mut is_broken = false;
    let mut fail = |error| {
        reader.report(error);
        is_broken = true;
    };
    let (mut seen, mut roots) = (FxHashSet::default(), Vec::new());
    for path in paths {
        let is_project = has_extension(path, PROJECT);
        let listed = if is_project { Ok(vec![(path.clone(), Span::NONE)]) } else { solution::projects(reader, path) };
        for (path, span) in listed.map_err(&mut fail).unwrap_or_default() {
            if seen.insert(path.clone()) {
                roots.extend(Evaluation::of_project(reader, &path, span, None).map_err(&mut fail));
            }
        }
    }
    // A project that stands alone gets its own errors, such as that it has no entry point.
    let (goal, is_alone) = (reader.request.goal, roots.len() == 1);
    roots.retain(|root| match goal {
        Goal::Check => true,
        Goal::Run | Goal::Build => is_alone || root.is_executable() && !root.is_for_tests(),
        Goal::Test => is_alone || root.is_for_tests(),
    });
    match (goal, &roots[..]) {
        _ if is_broken => Ok(roots),
        (Goal::Check, []) => Err(unsuitable(reader, "has no C# project", "add a `.csproj` file to the solution")),
        (Goal::Test, []) => Err(unsuitable(reader, "has no project of tests", "reference the package `xunit` in one")),
        (_, []) => Err(unsuitable(reader, "has no executable project", "set `<OutputType>Exe</OutputType>` in one")),
        (Goal::Run, [_, _, ..]) => {
            let names: Vec<String> = roots.iter().map(|it| format!("`{}`", reader.shown(&it.path).display())).collect();
            let problem = format!("has several executable projects: {}", names.join(", "));
            Err(unsuitable(reader, &problem, "give the path of one"))
        }
        _ => Ok(roots),
    }
}

fn unsuitable(reader: &Reader, problem: &str, help: &'static str) -> Unsuitable {
    Unsuitable { message: format!("`{}` {problem}", reader.request.path.display()), help }
}

pub(crate) fn files_in(reader: &Reader, folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let entries = reader.entries(folder);
    entries.iter().filter(|it| !it.is_folder && has_extension(&it.path, extensions)).map(|it| it.path.clone()).collect()
}

/// In order of path. A link to a folder is not followed, since it could lead back here.
fn files_below(reader: &Reader, folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in reader.entries(folder).iter() {
        let name = entry.path.file_name().unwrap_or_default().to_string_lossy();
        if !entry.is_folder {
            files.push(entry.path.clone());
        } else if !entry.is_link && !name.starts_with('.') && name != "bin" && name != "obj" {
            files.extend(files_below(reader, &entry.path));
        }
    }
    files
}
