//! The files of a program's projects, numbered and parsed, and the units that they make.

use std::mem::take;

use whet_base::{Diagnostic, FileId, Name, Sources, activity};
use whet_project::{Program, Project};
use whet_symbols::{Symbols, Unit, UnitId};
use whet_syntax::{ParseOptions, SyntaxTree};

use crate::{json_contexts, workers};

pub struct Parsed {
    pub sources: Sources,
    pub trees: Vec<SyntaxTree>,
    pub diagnostics: Vec<Diagnostic>,
    /// Their sources and resources have moved to `sources` and `units`.
    pub projects: Vec<Project>,
    pub units: Vec<Unit>,
    /// Each file that source was generated from, with the file that holds that.
    pub generated: Vec<(FileId, FileId)>,
    /// The project of each file.
    owners: Vec<usize>,
}

impl Parsed {
    pub fn new(program: Program) -> Parsed {
        let (sources, mut projects) = (Sources::default(), program.projects);
        let units: Vec<Unit> = projects.iter_mut().map(|project| unit(project, &sources)).collect();
        let owners = units.iter().enumerate().flat_map(|(index, unit)| unit.files.iter().map(move |_| index)).collect();
        let (trees, diagnostics, generated) = Default::default();
        let mut parsed = Parsed { sources, trees, diagnostics, projects, units, generated, owners };
        let files: Vec<FileId> = (0..parsed.owners.len()).map(FileId::new).collect();
        let parse = |&file: &FileId| {
            let source = &parsed.sources[file];
            activity::doing(&|| format!("parsing {}", source.path), || {
                parse(parsed.project_of(file), file, &source.text)
            })
        };
        for (tree, diagnostics) in workers::map(&files, size(&parsed.sources, &files), parse) {
            parsed.diagnostics.extend(diagnostics);
            parsed.trees.push(tree);
        }
        files.into_iter().for_each(|file| parsed.add_generated_source(file));
        parsed
    }

    fn add_generated_source(&mut self, original: FileId) {
        let source = &self.sources[original];
        let Some(text) = generated_source(&self.trees[original.index()], &source.text) else { return };
        let file = self.sources.add(format!("{}.g.cs", source.path), text);
        let (tree, diagnostics) = whet_syntax::parse(file, &self.sources[file].text, self.options(original));
        let owner = self.owners[original.index()];
        self.units[owner].files.push(file);
        self.owners.push(owner);
        self.generated.push((original, file));
        self.trees.push(tree);
        self.diagnostics.extend(diagnostics);
    }

    pub fn options(&self, file: FileId) -> &ParseOptions {
        &self.project_of(file).parse_options
    }

    pub fn project_of(&self, file: FileId) -> &Project {
        &self.projects[self.owners[file.index()]]
    }
}

pub fn parse(project: &Project, file: FileId, text: &str) -> (SyntaxTree, Vec<Diagnostic>) {
    let (tree, mut diagnostics) = whet_syntax::parse(file, text, &project.parse_options);
    diagnostics.extend(tree.directives.file_directives.iter().filter(|_| project.has_project_file).map(|directive| {
        Diagnostic::error(9298, directive.span, "a `#:` directive cannot be in a project's sources")
            .help("put this setting in the project file")
    }));
    (tree, diagnostics)
}

/// What .NET's source generators would add for a file.
pub fn generated_source(tree: &SyntaxTree, text: &str) -> Option<String> {
    json_contexts::complete(tree, text).map(|source| format!("#pragma warning disable\n{source}"))
}

/// `projects` has one for each unit after the library.
pub fn project_of<'a>(symbols: &Symbols, projects: &'a [Project], file: FileId) -> Option<&'a Project> {
    Some(&projects[symbols.unit_of(file).index().checked_sub(UnitId::PROGRAM.index())?])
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
