//! Follows `ProjectReference` items. A project is in a program once, however many others reference it.

use std::path::PathBuf;

use whet_base::{Diagnostic, FxHashSet};

use crate::evaluate::Evaluation;
use crate::framework::Framework;
use crate::items::Item;
use crate::reader::Reader;
use crate::roots::{PROJECT, files_in};
use crate::{Goal, Program, Project, Reference, has_extension, mistake};

const GLOBAL: &str = "global";

pub(crate) fn programs(roots: Vec<Evaluation>, goal: Goal) -> Vec<Program> {
    let mut programs: Vec<Program> = roots.into_iter().map(program).collect();
    if goal == Goal::Check {
        let referenced = programs.iter().flat_map(|program| &program.projects[1..]);
        let referenced: FxHashSet<PathBuf> = referenced.map(|project| project.path.clone()).collect();
        programs.retain(|program| !referenced.contains(&program.root().path));
    }
    programs
}

fn program(root: Evaluation) -> Program {
    let mut graph = Graph { reader: root.reader, framework: root.framework(), nodes: Vec::new(), open: Vec::new() };
    graph.add(root);
    Program { projects: graph.nodes.into_iter().map(|node| node.project).collect() }
}

struct Graph<'a> {
    reader: &'a Reader<'a>,
    framework: Option<Framework>,
    nodes: Vec<Node>,
    /// The chain of references that is being followed.
    open: Vec<usize>,
}

struct Node {
    path: PathBuf,
    project: Project,
    /// The projects that a reference to this one brings with it.
    passed_on: Vec<usize>,
}

impl Graph<'_> {
    fn add(&mut self, evaluation: Evaluation) -> usize {
        let index = self.nodes.len();
        self.nodes.push(Node { path: evaluation.path.clone(), project: evaluation.settle(), passed_on: Vec::new() });
        self.open.push(index);
        let is_transitive = evaluation.flag("DisableTransitiveProjectReferences") != Some(true);
        let (mut references, mut indirect) = (Vec::new(), Vec::new());
        // Such a project is an analyser, or is only to be built first.
        for item in
            evaluation.items("ProjectReference").iter().filter(|it| !it.has("ReferenceOutputAssembly", &["false"]))
        {
            let Ok(project) = self.follow(&evaluation, item).map_err(|error| evaluation.report(error)) else {
                continue;
            };
            let aliases = item.metadata("Aliases").unwrap_or_else(|| GLOBAL.to_owned());
            references.extend(aliases.split([',', ';']).map(|alias| Reference { project, alias: alias.trim().into() }));
            let brought = self.nodes[project].passed_on.clone();
            indirect.extend(brought.iter().filter(|_| is_transitive));
            if !item.has("PrivateAssets", &["all", "compile"]) {
                let passed_on = &mut self.nodes[index].passed_on;
                passed_on.extend(brought.into_iter().chain([project]));
                passed_on.sort_unstable();
                passed_on.dedup();
            }
        }
        for project in indirect {
            if references.iter().all(|reference| reference.project != project) {
                references.push(Reference { project, alias: GLOBAL.to_owned() });
            }
        }
        self.open.pop();
        let project = &mut self.nodes[index].project;
        project.references = references;
        let diagnostics = evaluation.diagnostics.take().into_iter();
        diagnostics.filter_map(|it| project.warnings.apply(it)).for_each(|it| self.reader.report(it));
        index
    }

    fn follow(&mut self, from: &Evaluation, item: &Item) -> Result<usize, Diagnostic> {
        let path = self.project_file(from.file_of(item), item)?;
        let Some(index) = self.nodes.iter().position(|node| node.path == path) else {
            let evaluation = Evaluation::of_project(self.reader, &path, item.span, self.framework.as_ref())?;
            return Ok(self.add(evaluation));
        };
        let Some(start) = self.open.iter().position(|&open| open == index) else { return Ok(index) };
        let cycle = self.open[start..].iter().chain([&index]);
        let names: Vec<String> = cycle.map(|&it| format!("`{}`", self.nodes[it].project.path.display())).collect();
        let error = mistake(item.span, format!("projects reference one another in a cycle: {}", names.join(" → ")));
        Err(error.help("move what they share into a project that references neither"))
    }

    /// A script may name a project by its folder.
    fn project_file(&self, path: PathBuf, item: &Item) -> Result<PathBuf, Diagnostic> {
        let shown = self.reader.shown(&path);
        if path.is_dir() {
            let wrong = |_| mistake(item.span, format!("`{}` must hold exactly one project", shown.display()));
            return <[PathBuf; 1]>::try_from(files_in(self.reader, &path, PROJECT)).map(|[only]| only).map_err(wrong);
        }
        if self.reader.exists(&path) && !has_extension(&path, PROJECT) {
            let what = format_args!("referencing `{}`, which is not a C# project", shown.display());
            return Err(Diagnostic::unsupported(item.span, what));
        }
        Ok(path)
    }
}
