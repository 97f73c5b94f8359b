//! A program that is being edited.
//!
//! Invariant: an edit costs nothing until the next question. That parses the edited files and declares the program
//! anew; every other tree is kept, and all else is resolved on demand.

use std::cell::RefCell;
use std::collections::BTreeMap;

use whet_base::{Diagnostic, FileId, FxHashMap, SourceFile};
use whet_front::Parsed;
use whet_project::{Program, Project};
use whet_symbols::{Input, Symbols, UnitId};

use crate::tokens::Tokens;

pub struct Session {
    snapshot: Snapshot,
    xunit: Option<u8>,
    files: FxHashMap<String, FileId>,
    /// The texts that `snapshot` does not have yet.
    pending: BTreeMap<FileId, String>,
}

/// The program at one moment.
pub struct Snapshot {
    pub(crate) symbols: Symbols,
    pub(crate) projects: Vec<Project>,
    pub(crate) syntax_diagnostics: Vec<Diagnostic>,
    generated: Vec<(FileId, FileId)>,
    lacks_generated_source: bool,
    /// What `symbols` has reported so far. It reports each thing only once, to whoever first needs it.
    pub(crate) reported: RefCell<Vec<Diagnostic>>,
}

impl Session {
    pub fn new(program: Program) -> Session {
        let xunit = program.xunit().map(|version| version as u8);
        let Parsed { sources, trees, diagnostics, projects, units, generated, .. } = Parsed::new(program);
        let symbols = Symbols::new(Input { sources, trees, library: whet_library::embedded_with(xunit), units });
        let all = symbols.user_files().chain(symbols.files_of(UnitId::LIBRARY));
        let files = all.map(|file| (symbols.sources[file].path.clone(), file)).collect();
        let snapshot = Snapshot {
            symbols,
            projects,
            syntax_diagnostics: diagnostics,
            generated,
            lacks_generated_source: false,
            reported: RefCell::default(),
        };
        Session { snapshot, xunit, files, pending: BTreeMap::new() }
    }

    /// The path of a file of the class library is relative to the root of that.
    pub fn file(&self, path: &str) -> Option<FileId> {
        self.files.get(path).copied()
    }

    pub fn text(&self, file: FileId) -> &str {
        self.pending.get(&file).map_or(self.snapshot.text(file), String::as_str)
    }

    /// Those of its latest text.
    pub(crate) fn tokens(&self, file: FileId) -> Tokens {
        self.snapshot.lex(file, self.text(file))
    }

    /// The class library cannot be edited.
    pub fn edit(&mut self, file: FileId, text: &str) {
        if self.text(file) != text && !self.snapshot.is_library(file) {
            self.pending.insert(file, text.to_owned());
        }
    }

    /// Whether an edit has called for a generated file, which only a new session can have.
    pub fn is_outgrown(&self) -> bool {
        self.snapshot.lacks_generated_source
    }

    pub fn snapshot(&mut self) -> &Snapshot {
        self.suppose(Vec::new())
    }

    /// The program as it would be with other texts for some files. The next question sees it as it is.
    pub(crate) fn suppose(&mut self, texts: Vec<(FileId, String)>) -> &Snapshot {
        let real = texts.iter().map(|&(file, _)| (file, self.text(file).to_owned())).collect();
        let mut changed = std::mem::replace(&mut self.pending, real);
        changed.extend(texts);
        changed.retain(|&file, text| self.snapshot.text(file) != text && !self.snapshot.is_library(file));
        if !changed.is_empty() {
            self.snapshot.revise(changed, self.xunit);
        }
        &self.snapshot
    }
}

impl Snapshot {
    fn revise(&mut self, texts: BTreeMap<FileId, String>, xunit: Option<u8>) {
        let (mut texts, mut changes) = (Vec::from_iter(texts), Vec::new());
        while let Some((file, text)) = texts.pop() {
            let Some(project) = whet_front::project_of(&self.symbols, &self.projects, file) else { continue };
            let (tree, diagnostics) = whet_front::parse(project, file, &self.symbols.sources[file].path, &text);
            self.syntax_diagnostics.retain(|it| it.span.file != file);
            self.syntax_diagnostics.extend(diagnostics);
            let source = whet_front::generated_source(&tree, &text);
            match self.generated.iter().find(|&&(original, _)| original == file) {
                Some(&(_, generated)) => texts.push((generated, source.unwrap_or_default())),
                None => self.lacks_generated_source |= source.is_some(),
            }
            changes.push((text, tree));
        }
        let revised = self.symbols.revise(whet_library::embedded_with(xunit), changes);
        let old = std::mem::replace(&mut self.symbols, revised);
        // Freeing what a check of the whole program resolved takes longer than a keystroke may.
        std::thread::spawn(move || drop(old));
        self.reported.take();
    }

    /// Those of the program, without the class library and what is generated from them.
    pub fn files(&self) -> Vec<FileId> {
        self.symbols.user_files().filter(|&file| self.generated.iter().all(|it| it.1 != file)).collect()
    }

    pub fn source(&self, file: FileId) -> &SourceFile {
        &self.symbols.sources[file]
    }

    pub fn text(&self, file: FileId) -> &str {
        &self.source(file).text
    }

    pub fn is_library(&self, file: FileId) -> bool {
        self.symbols.unit_of(file) == UnitId::LIBRARY
    }

    /// How many places a program could start from, among its files that have top-level statements or name `Main`.
    pub fn entry_points(&self) -> usize {
        let is_main = |function: &whet_syntax::ast::Function| function.name.name == whet_base::name!("Main");
        let trees = self.symbols.user_files().map(|file| self.symbols.tree(file));
        trees.filter(|tree| tree.top_level.is_some() || tree.functions().any(|(_, it)| is_main(it))).count()
    }
}
