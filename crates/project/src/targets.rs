//! whet runs no targets. One that could change the program is an error, and one that follows the build a warning.

use whet_base::{Diagnostic, Severity, Span};

use crate::evaluate::Evaluation;
use crate::xml::Element;
use crate::{is_among, list};

/// The steps of a build up to compiling, which a target may hook on to or replace.
const EARLY: &[&str] = &[
    "BeforeBuild",
    "PreBuildEvent",
    "PrepareForBuild",
    "ResolveReferences",
    "ResolveProjectReferences",
    "PrepareResources",
    "AssignTargetPaths",
    "GetAssemblyVersion",
    "GetAssemblyAttributes",
    "GenerateAssemblyInfo",
    "CoreGenerateAssemblyInfo",
    "GenerateMSBuildEditorConfigFileShouldRun",
    "BeforeResGen",
    "BeforeCompile",
    "CoreCompile",
    "Compile",
];
const LATE: &[&str] =
    &["AfterCompile", "CopyFilesToOutputDirectory", "PostBuildEvent", "AfterBuild", "CoreBuild", "Build"];

/// The tasks that only speak.
const HARMLESS: &[&str] = &["Message", "Warning", "Error"];

impl Evaluation<'_> {
    pub fn check_targets(&self) {
        for target in &self.targets {
            match target.required("Name") {
                Ok(name) => self.check_target(target, &name.value),
                Err(error) => self.report(error),
            }
        }
        for (name, severity) in [("PreBuildEvent", Severity::Error), ("PostBuildEvent", Severity::Warning)] {
            if self.try_text(name) != Ok(String::new()) {
                self.refuse(severity, self.span_of(name), &format!("`{name}`"));
            }
        }
    }

    fn check_target(&self, target: &Element, name: &str) {
        let does_work = target.attribute("DependsOnTargets").is_some()
            || target.children.iter().any(|task| !is_among(&task.name, HARMLESS));
        if !does_work || self.holds(target, None, &self.folder) == Ok(false) {
            return;
        }
        let named = |attribute| target.attribute(attribute).and_then(|it| self.expand(it).ok()).unwrap_or_default();
        let (before, after) = (named("BeforeTargets"), named("AfterTargets"));
        let steps = || list(&before).chain(list(&after)).chain([name]);
        let required = ["BuildDependsOn", "CompileDependsOn", "CoreCompileDependsOn"].map(|it| self.try_text(it));
        let required = required.iter().flatten().flat_map(|names| list(names));
        let is_early = required.chain(self.initial_targets.iter().map(String::as_str)).any(|it| it == name)
            || steps().any(|step| is_among(step, EARLY))
            || list(&before).any(|step| is_among(step, &["Build", "CoreBuild"]));
        if is_early || steps().any(|step| is_among(step, LATE)) {
            let severity = if is_early { Severity::Error } else { Severity::Warning };
            self.refuse(severity, target.span, &format!("the custom target `{name}`"));
        }
    }

    fn refuse(&self, severity: Severity, span: Span, what: &str) {
        let help = "do its work outside the build, and give it `Condition=\"'$(UsingWhet)' != 'true'\"`";
        self.report(Diagnostic { severity, ..Diagnostic::unsupported(span, what) }.help(help));
    }
}
