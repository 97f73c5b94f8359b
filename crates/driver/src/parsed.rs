//! The files of a program's projects, numbered and parsed, and the units that they make.

use std::mem::take;

use whet_base::{Diagnostic, FileId, Name, Sources};
use whet_project::{Program, Project};
use whet_symbols::{Unit, UnitId};
use whet_syntax::{ParseOptions, SyntaxTree};

use crate::render::{Files, Reporter};
use crate::timings::phase;
use crate::{Failure, json_contexts, workers};

pub struct Parsed {
    pub sources: Sources,
    pub trees: Vec<SyntaxTree>,
    pub diagnostics: Vec<Diagnostic>,
    /// Their sources and resources have moved to `sources` and `units`.
    pub projects: Vec<Project>,
    pub units: Vec<Unit>,
    /// The project of each file.
    owners: Vec<usize>,
}

impl Parsed {
    pub fn new(program: Program) -> Parsed {
        let (sources, mut projects) = (Sources::default(), program.projects);
        let units: Vec<Unit> = projects.iter_mut().map(|project| unit(project, &sources)).collect();
        let owners = units.iter().enumerate().flat_map(|(index, unit)| unit.files.iter().map(move |_| index)).collect();
        let mut parsed = Parsed { sources, trees: Vec::new(), diagnostics: Vec::new(), projects, units, owners };
        let files: Vec<FileId> = (0..parsed.owners.len()).map(FileId::new).collect();
        let parse = |&file: &FileId| whet_syntax::parse(file, &parsed.sources[file].text, parsed.options(file));
        for (tree, diagnostics) in phase("parse", || workers::map(&files, size(&parsed.sources, &files), parse)) {
            if parsed.projects[parsed.owners[tree.file.index()]].has_project_file {
                parsed.diagnostics.extend(tree.directives.file_directives.iter().map(|directive| {
                    Diagnostic::error(9298, directive.span, "a `#:` directive cannot be in a project's sources")
                        .help("put this setting in the project file")
                }));
            }
            parsed.diagnostics.extend(diagnostics);
            parsed.trees.push(tree);
        }
        files.into_iter().for_each(|file| parsed.add_generated_source(file));
        parsed
    }

    fn add_generated_source(&mut self, original: FileId) {
        let source = &self.sources[original];
        let Some(text) = json_contexts::complete(&self.trees[original.index()], &source.text) else { return };
        let file = self.sources.add(format!("{}.g.cs", source.path), format!("#pragma warning disable\n{text}"));
        let (tree, diagnostics) = whet_syntax::parse(file, &self.sources[file].text, self.options(original));
        let owner = self.owners[original.index()];
        self.units[owner].files.push(file);
        self.owners.push(owner);
        self.trees.push(tree);
        self.diagnostics.extend(diagnostics);
    }

    pub fn options(&self, file: FileId) -> &ParseOptions {
        &self.projects[self.owners[file.index()]].parse_options
    }

    pub fn report(&self, reporter: Reporter, diagnostics: Vec<Diagnostic>) -> Result<(), Failure> {
        let directives = |file: FileId| Some(&self.trees[file.index()].directives);
        let policy = |file: FileId| Some(&self.projects[self.owners[file.index()]].warnings);
        reporter.report(diagnostics, Files { sources: &self.sources, directives: &directives, policy: &policy })
    }
}

fn unit(project: &mut Project, sources: &Sources) -> Unit {
    let unit_of = |project: usize| UnitId::new(UnitId::PROGRAM.index() + project);
    Unit {
        name: project.assembly_name.clone(),
        files: take(&mut project.sources).into_iter().map(|source| sources.add(source.path, source.text)).collect(),
        references: project.references.iter().map(|it| (unit_of(it.project), Name::new(&it.alias))).collect(),
        implicit_usings: project.implicit_usings.clone(),
        allows_unsafe: project.allows_unsafe,
        checks_overflow: project.checks_overflow,
        resources: take(&mut project.resources).into_iter().map(|(name, bytes)| (name, bytes.into())).collect(),
        host_settings: project.host_settings.clone(),
    }
}

pub fn size(sources: &Sources, files: &[FileId]) -> usize {
    files.iter().map(|&file| sources[file].text.len()).sum()
}
