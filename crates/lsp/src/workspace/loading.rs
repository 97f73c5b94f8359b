//! Finds the program that a file belongs to, and reads it again when it changes on disk.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use lsp_types::Diagnostic;
use whet_ide::Session;
use whet_project::{Goal, Request, Stamp};

use super::{Workspace, set_text};
use crate::convert;
use crate::lines::Lines;

/// All that one path stands for.
pub struct Loaded {
    root: PathBuf,
    pub sessions: Vec<Session>,
    /// Mistakes in projects, solutions and `#:` directives.
    pub problems: Vec<(PathBuf, Diagnostic)>,
    files: Vec<Stamp>,
    folders: Vec<Stamp>,
}

impl Loaded {
    pub fn holds(&self, key: &str) -> bool {
        self.sessions.iter().any(|session| session.file(key).is_some())
    }
}

impl Workspace {
    pub(super) fn find_home(&mut self, file: &Path) {
        let key = self.names.key(file);
        if self.loaded.iter().any(|loaded| loaded.holds(&key)) {
            return;
        }
        let (mut problems, mut projects) = (Vec::new(), Vec::new());
        for root in self.possible_roots(file) {
            let Some(mut loaded) = self.load(&root) else { continue };
            if root.is_dir() && loaded.sessions.iter_mut().any(|session| session.snapshot().entry_points() > 1) {
                self.collections.insert(root);
            } else if loaded.holds(&key) {
                self.loaded.retain(|other| other.root != root);
                // The file may be alone because its project is broken, so it goes when that is mended.
                loaded.problems.append(&mut problems);
                loaded.files.append(&mut projects);
                return self.loaded.insert(0, loaded);
            } else if !root.is_dir() {
                problems.append(&mut loaded.problems);
                projects.push(Stamp::of(root));
            }
        }
    }

    /// The solutions around the nearest projects, and those projects; or else the editor's folders around the file,
    /// from the outermost. Last, and alone for a script, comes the file itself.
    fn possible_roots(&self, file: &Path) -> Vec<PathBuf> {
        let above = || file.ancestors().skip(1);
        let open = || above().filter(|folder| self.folders.iter().any(|open| folder.starts_with(open)));
        let projects = above().map(|folder| files_in(folder, &["csproj"])).find(|found| !found.is_empty());
        let mut roots: Vec<PathBuf> = match projects {
            _ if self.is_script(file) || self.names.key(file) != file.to_string_lossy() => Vec::new(),
            Some(projects) => open().flat_map(|folder| files_in(folder, &["sln", "slnx"])).chain(projects).collect(),
            None => {
                let folders: Vec<_> = open().filter(|&folder| !self.collections.contains(folder)).collect();
                folders.into_iter().rev().map(Path::to_owned).collect()
            }
        };
        roots.push(file.to_owned());
        roots
    }

    fn is_script(&self, file: &Path) -> bool {
        let is_directive = |line: &str| line.starts_with("#!") || line.starts_with("#:");
        self.buffers.get(file).is_some_and(|text| text.lines().map(str::trim_start).any(is_directive))
    }

    fn read(&self, root: &Path) -> Option<whet_project::Workspace> {
        let properties = &[("Configuration".to_owned(), "Debug".to_owned())];
        whet_project::load(Request { path: root, goal: Goal::Check, properties, buffers: &self.buffers }).ok()
    }

    fn load(&self, root: &Path) -> Option<Loaded> {
        let read = self.read(root)?;
        let problem = |diagnostic: &whet_base::Diagnostic| match read.sources.get(diagnostic.span.file) {
            Some(file) => (
                file.path.clone().into(),
                convert::diagnostic(diagnostic, Lines::of(&file.text).range(diagnostic.span.range())),
            ),
            None => (root.to_owned(), convert::diagnostic(diagnostic, Default::default())),
        };
        let problems = read.diagnostics.iter().map(problem).collect();
        let mut sessions: Vec<Session> = read.programs.into_iter().map(Session::new).collect();
        // Reading takes away a byte order mark, which the editor counts.
        for (path, text) in &self.buffers {
            set_text(&mut sessions, &path.to_string_lossy(), text);
        }
        let [files, folders] = [read.files, read.folders].map(|paths| paths.into_iter().map(Stamp::of).collect());
        Some(Loaded { root: root.to_owned(), sessions, problems, files, folders })
    }

    /// Reads again what has changed on disk.
    pub fn refresh(&mut self) {
        let count = self.loaded.len();
        for mut loaded in std::mem::take(&mut self.loaded) {
            if !self.is_stale(&mut loaded) {
                self.loaded.push(loaded);
            }
        }
        if self.loaded.len() < count {
            self.collections.clear();
            self.buffers.keys().cloned().collect::<Vec<_>>().iter().for_each(|path| self.find_home(path));
        }
    }

    /// Saving a document changes nothing, unless it has directives. Nor does a new file that is no input.
    fn is_stale(&self, loaded: &mut Loaded) -> bool {
        let is_edited =
            |path: &Path| self.buffers.contains_key(path) && !self.is_script(path) && loaded.problems.is_empty();
        let is_changed = |file: &Stamp| !is_edited(&file.path) && !file.is_current();
        if loaded.files.iter().any(is_changed) || loaded.sessions.iter().any(Session::is_outgrown) {
            return true;
        }
        if loaded.folders.iter().all(Stamp::is_current) {
            return false;
        }
        loaded.folders = loaded.folders.iter().map(|folder| Stamp::of(folder.path.clone())).collect();
        let files: BTreeSet<PathBuf> = loaded.files.iter().map(|file| file.path.clone()).collect();
        self.read(&loaded.root).is_none_or(|now| now.files != files)
    }
}

fn files_in(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let is_wanted =
        |path: &PathBuf| path.extension().is_some_and(|it| extensions.iter().any(|ext| it.eq_ignore_ascii_case(ext)));
    let all = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    Vec::from_iter(BTreeSet::from_iter(all.filter(is_wanted)))
}
