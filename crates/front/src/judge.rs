//! Decides which diagnostics are shown, and as what: files and projects can silence a warning, or make it an error.

use whet_base::{Code, Diagnostic, FileId, Sources};
use whet_project::Project;
use whet_symbols::Symbols;
use whet_syntax::ast::Directives;

use crate::Parsed;

/// The files that diagnostics point into.
#[derive(Clone, Copy)]
pub enum Files<'a> {
    /// They are not C#.
    Plain(&'a Sources),
    Parsed(&'a Parsed),
    Declared(&'a Symbols, &'a [Project]),
}

impl<'a> Files<'a> {
    /// What is to be shown, in order of place.
    pub fn judge(self, diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
        let enabled = diagnostics.into_iter().filter(|it| it.is_error() || !self.is_disabled(it));
        let judged = enabled.filter_map(|diagnostic| match self.project(diagnostic.span.file) {
            Some(project) => project.warnings.apply(with_missing_packages(diagnostic, project)),
            None => Some(diagnostic),
        });
        let mut diagnostics: Vec<_> = judged.collect();
        diagnostics.sort_by(|a, b| (a.span, a.code, &a.message).cmp(&(b.span, b.code, &b.message)));
        diagnostics.dedup_by(|a, b| (a.span, a.code, &a.message) == (b.span, b.code, &b.message));
        // Work is cut short at a limit, so any other error may only follow from that.
        match diagnostics.iter().position(|it| it.code == Code::Limit) {
            Some(first) => vec![diagnostics.swap_remove(first)],
            None => diagnostics,
        }
    }

    pub fn sources(self) -> &'a Sources {
        match self {
            Files::Plain(sources) => sources,
            Files::Parsed(parsed) => &parsed.sources,
            Files::Declared(symbols, _) => &symbols.sources,
        }
    }

    pub fn directives(self, file: FileId) -> Option<&'a Directives> {
        self.sources().get(file)?;
        match self {
            Files::Plain(_) => None,
            Files::Parsed(parsed) => Some(&parsed.trees[file.index()].directives),
            Files::Declared(symbols, _) => Some(&symbols.tree(file).directives),
        }
    }

    fn project(self, file: FileId) -> Option<&'a Project> {
        self.sources().get(file)?;
        match self {
            Files::Plain(_) => None,
            Files::Parsed(parsed) => Some(parsed.project_of(file)),
            Files::Declared(symbols, projects) => crate::project_of(symbols, projects, file),
        }
    }

    fn is_disabled(self, warning: &Diagnostic) -> bool {
        let Code::Cs(number) = warning.code else { return false };
        self.directives(warning.span.file).is_some_and(|it| it.is_warning_disabled(number, warning.span.start))
    }
}

fn with_missing_packages(mut diagnostic: Diagnostic, project: &Project) -> Diagnostic {
    if matches!(diagnostic.code, Code::Cs(103 | 234 | 246 | 8795)) {
        let help = |name| format!("this may need the package `{name}`, which whet does not support");
        diagnostic.help.extend(project.missing_packages.iter().map(help));
    }
    diagnostic
}
