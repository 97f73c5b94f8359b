//! The open documents, and the programs that they belong to.
//!
//! Invariant: every program has the text of every open document, and is kept only while it has one.

mod loading;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use lsp_types::{Diagnostic, PublishDiagnosticsParams, TextDocumentItem};
use whet_base::FileId;
use whet_ide::{IsCancelled, Session};

use self::loading::Loaded;
use crate::convert::{self, Names, Places};

pub struct Workspace {
    /// Those that the editor has open.
    pub folders: Vec<PathBuf>,
    pub names: Names,
    pub bytes_checked: usize,
    buffers: BTreeMap<PathBuf, String>,
    loaded: Vec<Loaded>,
    /// Folders that were found to hold several programs.
    collections: BTreeSet<PathBuf>,
}

impl Workspace {
    pub fn new(library: Option<PathBuf>) -> Workspace {
        let (folders, buffers, loaded, collections) = Default::default();
        Workspace { folders, names: Names::new(library), bytes_checked: 0, buffers, loaded, collections }
    }

    /// Or gives new texts to those that are open.
    pub fn open(&mut self, documents: Vec<TextDocumentItem>) {
        let mut new = Vec::new();
        for TextDocumentItem { uri, version, text, .. } in documents {
            let path = convert::path(&uri);
            self.set_text(&path, &text);
            self.names.open.insert(path.clone(), (uri, version));
            new.extend(self.buffers.insert(path.clone(), text).is_none().then_some(path));
        }
        new.iter().for_each(|path| self.find_home(path));
    }

    pub fn close(&mut self, path: &Path) {
        self.buffers.remove(path);
        self.names.open.remove(path);
        self.set_text(path, &fs::read(path).map(|bytes| whet_project::decode(&bytes)).unwrap_or_default());
        self.drop_unused();
    }

    fn set_text(&mut self, path: &Path, text: &str) {
        let key = self.names.key(path);
        self.loaded.iter_mut().for_each(|loaded| set_text(&mut loaded.sessions, &key, text));
    }

    fn drop_unused(&mut self) {
        self.loaded.retain(|loaded| self.buffers.keys().any(|path| loaded.holds(&self.names.key(path))));
    }

    pub fn sessions(&mut self) -> (impl Iterator<Item = &mut Session>, &Names) {
        (self.loaded.iter_mut().flat_map(|loaded| &mut loaded.sessions), &self.names)
    }

    /// The first program that has the file.
    pub fn find(&mut self, path: &Path) -> Option<(&mut Session, FileId, &Names)> {
        let (mut sessions, names) = self.sessions();
        let key = names.key(path);
        sessions.find_map(|session| session.file(&key).map(|file| (session, file, names)))
    }

    pub fn diagnostics_in(&mut self, path: &Path) -> Option<PublishDiagnosticsParams> {
        let problems = self.loaded.iter().flat_map(|loaded| &loaded.problems);
        let mut found: Vec<Diagnostic> = problems.filter(|it| it.0 == path).map(|it| it.1.clone()).collect();
        let (session, file, names) = self.find(path)?;
        let snapshot = Some(session.snapshot()).filter(|it| !it.is_library(file))?;
        let mut places = Places::new(snapshot, names);
        found.extend(snapshot.diagnostics_in(file).iter().map(|it| places.diagnostic(it)));
        self.bytes_checked += self.buffers.get(path).map_or(0, String::len);
        self.names.publication(path, found)
    }

    /// Those of every file that has some. A file that is in several programs has those of the first.
    pub fn diagnostics(&mut self, is_cancelled: IsCancelled) -> Option<Vec<PublishDiagnosticsParams>> {
        let (mut files, mut seen) = (BTreeMap::<PathBuf, Vec<Diagnostic>>::new(), BTreeSet::new());
        for loaded in &mut self.loaded {
            loaded.problems.iter().for_each(|(path, it)| files.entry(path.clone()).or_default().push(it.clone()));
            for snapshot in loaded.sessions.iter_mut().map(Session::snapshot) {
                let mut own = BTreeSet::from_iter(snapshot.files());
                self.bytes_checked += own.iter().map(|&file| snapshot.text(file).len()).sum::<usize>();
                own.retain(|&file| seen.insert(snapshot.source(file).path.clone()));
                let mut places = Places::new(snapshot, &self.names);
                for it in snapshot.diagnostics(is_cancelled)?.iter().filter(|it| own.contains(&it.span.file)) {
                    files
                        .entry(snapshot.source(it.span.file).path.clone().into())
                        .or_default()
                        .push(places.diagnostic(it));
                }
            }
        }
        Some(files.into_iter().filter_map(|(path, found)| self.names.publication(&path, found)).collect())
    }
}

fn set_text(sessions: &mut [Session], key: &str, text: &str) {
    for session in sessions {
        session.file(key).into_iter().for_each(|file| session.edit(file, text));
    }
}
