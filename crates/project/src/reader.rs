//! Files and folders, as projects name them, with a record of all that was looked at.
//!
//! Invariant: until [`Reader::shown`], every path is absolute and has no `.` or `..`.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;
use std::{env, fs, io};

use whet_base::{Diagnostic, FileId, FxHashMap, Sources, Span};

use crate::{Program, Request, Unsuitable, Workspace, mistake};

pub(crate) struct Reader<'a> {
    pub request: Request<'a>,
    /// The path of the request.
    pub start: PathBuf,
    pub sources: Sources,
    current_folder: PathBuf,
    /// One for each of `sources`.
    paths: RefCell<Vec<PathBuf>>,
    files: RefCell<BTreeSet<PathBuf>>,
    listings: RefCell<FxHashMap<PathBuf, Rc<[Entry]>>>,
    diagnostics: RefCell<Vec<Diagnostic>>,
}

pub(crate) struct Entry {
    pub path: PathBuf,
    pub is_folder: bool,
    pub is_link: bool,
}

/// Decodes by the byte order mark, or else as UTF-8. Malformed bytes become U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

impl<'a> Reader<'a> {
    pub fn new(request: Request<'a>) -> Result<Reader<'a>, Unsuitable> {
        let current_folder = if request.path.is_absolute() { Ok(PathBuf::new()) } else { env::current_dir() };
        let current_folder = current_folder.map_err(|error| Unsuitable::unreadable(request.path, &error))?;
        let start = normalise(&current_folder.join(request.path));
        if !request.buffers.contains_key(&start) {
            fs::metadata(&start).map_err(|error| Unsuitable::unreadable(request.path, &error))?;
        }
        let (sources, paths, files, listings, diagnostics) = Default::default();
        Ok(Reader { request, start, sources, current_folder, paths, files, listings, diagnostics })
    }

    pub fn finish(self, programs: Vec<Program>) -> Workspace {
        let files = self.files.borrow().iter().map(|path| self.shown(path)).collect();
        let folders = self.listings.take().into_keys().collect();
        Workspace { programs, diagnostics: self.diagnostics.into_inner(), sources: self.sources, files, folders }
    }

    pub fn report(&self, diagnostic: Diagnostic) {
        self.diagnostics.borrow_mut().push(diagnostic);
    }

    /// The path as the user would write it.
    pub fn shown(&self, path: &Path) -> PathBuf {
        let relative = self.request.path.is_relative().then(|| pathdiff::diff_paths(path, &self.current_folder));
        let shown = relative.flatten().unwrap_or_else(|| path.to_owned());
        if shown.as_os_str().is_empty() { ".".into() } else { shown }
    }

    /// `named_at` is where an error is shown.
    pub fn bytes(&self, path: &Path, named_at: Span) -> Result<Vec<u8>, Diagnostic> {
        self.read(path).map_err(|error| mistake(named_at, Unsuitable::unreadable(&self.shown(path), &error).message))
    }

    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.depend_on(path);
        self.request.buffers.get(path).map_or_else(|| fs::read(path), |text| Ok(text.clone().into_bytes()))
    }

    pub fn depend_on(&self, path: &Path) {
        self.files.borrow_mut().insert(path.to_owned());
    }

    /// Reads a file that diagnostics may point into.
    pub fn open(&self, path: &Path, named_at: Span) -> Result<FileId, Diagnostic> {
        let known = self.paths.borrow().iter().position(|known| known == path);
        match known {
            Some(index) => Ok(FileId::new(index)),
            None => Ok(self.add(path, decode(&self.bytes(path, named_at)?))),
        }
    }

    pub fn add(&self, path: &Path, text: String) -> FileId {
        self.paths.borrow_mut().push(path.to_owned());
        self.sources.add(self.shown(path).to_string_lossy(), text)
    }

    pub fn path_of(&self, file: FileId) -> Option<PathBuf> {
        self.paths.borrow().get(file.index()).cloned()
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.request.buffers.contains_key(path) || path.exists()
    }

    /// In order of name. A folder that cannot be read has none.
    pub fn entries(&self, folder: &Path) -> Rc<[Entry]> {
        let list = || {
            let on_disk = folder.read_dir().into_iter().flatten().flatten().filter_map(|entry| {
                let (path, kind) = (entry.path(), entry.file_type().ok()?);
                let target = if kind.is_symlink() { fs::metadata(&path).ok()?.file_type() } else { kind };
                let entry = Entry { path, is_folder: target.is_dir(), is_link: kind.is_symlink() };
                (target.is_dir() || target.is_file()).then_some(entry)
            });
            let unsaved = self.request.buffers.keys().filter(|path| path.parent() == Some(folder) && !path.exists());
            let unsaved = unsaved.map(|path| Entry { path: path.clone(), is_folder: false, is_link: false });
            let mut entries: Vec<Entry> = on_disk.chain(unsaved).collect();
            entries.sort_by(|a, b| a.path.as_os_str().cmp(b.path.as_os_str()));
            entries.into()
        };
        self.listings.borrow_mut().entry(folder.to_owned()).or_insert_with(list).clone()
    }

    /// Where a path that was written in `folder` leads, as on Windows: with either slash, and in any letter case.
    pub fn resolve(&self, folder: &Path, written: &str) -> PathBuf {
        self.respelt(&join(folder, written))
    }

    fn respelt(&self, path: &Path) -> PathBuf {
        let mut found: PathBuf = path.ancestors().find(|path| self.exists(path)).unwrap_or(path).to_owned();
        for name in path.components().skip(found.components().count()) {
            let is_it = |entry: &&Entry| entry.path.file_name().is_some_and(|it| it.eq_ignore_ascii_case(name));
            match self.entries(&found).iter().find(is_it) {
                Some(entry) => found.clone_from(&entry.path),
                None => return path.to_owned(),
            }
        }
        found
    }

    /// The nearest file of this name, in the folder or above it.
    pub fn find_above(&self, folder: &Path, name: &str) -> Option<PathBuf> {
        folder.ancestors().map(|folder| join(folder, name)).find(|path| self.exists(path))
    }
}

pub(crate) fn join(folder: &Path, written: &str) -> PathBuf {
    normalise(&folder.join(written.trim().replace('\\', "/")))
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn normalise(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => drop(normal.pop()),
            _ => normal.push(component),
        }
    }
    normal
}

impl Unsuitable {
    pub fn unreadable(path: &Path, error: &io::Error) -> Unsuitable {
        let path = path.display();
        if error.kind() == io::ErrorKind::NotFound {
            let help = "give the path of a `.cs` file, a project, a solution or a folder";
            return Unsuitable { message: format!("`{path}` does not exist"), help };
        }
        Unsuitable { message: format!("cannot read `{path}`: {error}"), help: "check the path and its permissions" }
    }
}
