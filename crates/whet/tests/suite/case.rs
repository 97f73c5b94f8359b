//! A C# program with the results that .NET gives for it. `docs/testing.md` describes the format.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Clone)]
pub struct Case {
    /// A source file, or a folder of them.
    pub path: PathBuf,
    /// `suite/name`
    pub name: String,
    /// The name and text of each source file.
    pub sources: Vec<(String, String)>,
}

impl Case {
    pub fn all_in(suite: &Path) -> Vec<Case> {
        entries(suite).into_iter().map(Case::load).filter(|case| !case.sources.is_empty()).collect()
    }

    fn load(path: PathBuf) -> Case {
        let text = |name: Option<&std::ffi::OsStr>| name.unwrap().to_string_lossy().into_owned();
        let name = format!("{}/{}", text(path.parent().unwrap().file_name()), text(path.file_stem()));
        let read = |file: PathBuf| (text(file.file_name()), String::from_utf8_lossy(&fs::read(&file).unwrap()).into());
        Case { sources: source_files(&path).into_iter().map(read).collect(), name, path }
    }

    /// The text after `// key:` at the start of a line.
    pub fn header(&self, key: &str) -> Option<&str> {
        let prefix = format!("// {key}:");
        self.sources
            .iter()
            .flat_map(|(_, text)| text.lines())
            .find_map(|line| line.strip_prefix(&prefix))
            .map(str::trim)
    }

    pub fn has_output(&self) -> bool {
        self.path.with_extension("out").exists()
    }

    pub fn expected_output(&self) -> Vec<u8> {
        fs::read(self.path.with_extension("out")).unwrap()
    }

    /// Gives a command the case's arguments and input.
    pub fn feed<'c>(&self, command: &'c mut Command) -> &'c mut Command {
        let input = File::open(self.path.with_extension("in")).map_or(Stdio::null(), Stdio::from);
        command.args(shlex::split(self.header("args").unwrap_or("")).unwrap()).stdin(input)
    }
}

pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn is_source(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "cs")
}

fn source_files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        entries(path).iter().flat_map(|entry| source_files(entry)).collect()
    } else {
        Vec::from_iter(is_source(path).then(|| path.to_owned()))
    }
}
