//! What `Microsoft.NET.Sdk` does before and after the text of a project.

use whet_base::{Diagnostic, Span};

use crate::evaluate::Evaluation;
use crate::expand::{escape, path_part};
use crate::framework::{self, Family, Framework};
use crate::glob::Glob;
use crate::items::Item;
use crate::xml::{Element, Text};
use crate::{has_extension, is_among, list, mistake};

/// Each applies where the property is still empty.
type Defaults = &'static [(&'static str, &'static str)];

const BEFORE_PROJECT: Defaults = &[
    ("Configuration", "Debug"),
    ("Platform", "AnyCPU"),
    ("OutputType", "Library"),
    ("AssemblyName", "$(MSBuildProjectName)"),
    ("RootNamespace", "$(MSBuildProjectName.Replace(' ', '_'))"),
    ("BaseIntermediateOutputPath", "obj/"),
    ("NoWarn", "1701;1702"),
];

const AFTER_PROJECT: Defaults = &[
    ("TargetFrameworkIdentifier", "$([MSBuild]::GetTargetFrameworkIdentifier('$(TargetFramework)'))"),
    ("TargetFrameworkVersion", "v$([MSBuild]::GetTargetFrameworkVersion('$(TargetFramework)'))"),
    ("BaseOutputPath", "bin/"),
    ("OutputPath", "$(BaseOutputPath)$(Configuration)/$(TargetFramework)/"),
    ("ProjectDir", "$(MSBuildProjectDirectory)/"),
    ("ProjectName", "$(MSBuildProjectName)"),
    ("VersionPrefix", "1.0.0"),
    ("Authors", "$(AssemblyName)"),
    ("Company", "$(Authors)"),
    ("Product", "$(AssemblyName)"),
    ("AssemblyTitle", "$(AssemblyName)"),
];

const NEVER_INCLUDED: &str = "$(DefaultItemExcludes);$(DefaultExcludesInProjectFolder);**/.*/**;\
    $(BaseOutputPath)/**;$(BaseIntermediateOutputPath)/**;**/*.user;**/*.*proj;**/*.sln;**/*.slnx";

const IMPLICIT_USINGS: &[&str] = &[
    "System",
    "System.Collections.Generic",
    "System.IO",
    "System.Linq",
    "System.Net.Http",
    "System.Threading",
    "System.Threading.Tasks",
];

impl Evaluation<'_> {
    pub fn reserve_properties(&mut self) {
        for part in ["Name", "Extension", "FullPath"] {
            let value = path_part(&self.path, &part.to_ascii_lowercase());
            self.fix(&format!("MSBuildProject{part}"), &value.unwrap_or_default());
        }
        self.fix("MSBuildProjectFile", &path_part(&self.path, "").unwrap_or_default());
        self.fix("MSBuildProjectDirectory", &escape(&self.folder.to_string_lossy()));
        self.fix("MSBuildRuntimeType", "Core");
        self.fix("OS", if cfg!(windows) { "Windows_NT" } else { "Unix" });
        self.fix("UsingWhet", "true");
    }

    pub fn start_sdk(&mut self, root: &Element) {
        let elements = root.children.iter().filter_map(|it| it.attribute(if it.is("Sdk") { "Name" } else { "Sdk" }));
        let sdks: Vec<&Text> = root.attribute("Sdk").into_iter().chain(elements).collect();
        sdks.iter().for_each(|sdk| self.check_sdk(sdk));
        if sdks.is_empty() {
            let error = Diagnostic::unsupported(root.span, "projects in the old format, without an SDK");
            self.report(error.help("start with `<Project Sdk=\"Microsoft.NET.Sdk\">`"));
            return;
        }
        self.import_above("Directory.Build.props", "ImportDirectoryBuildProps");
        self.import_above("Directory.Packages.props", "ImportDirectoryPackagesProps");
        self.start_properties();
    }

    pub fn end_sdk(&mut self) {
        self.end_properties();
        self.import_above("Directory.Build.targets", "ImportDirectoryBuildTargets");
    }

    pub fn check_sdk(&self, written: &Text) {
        for name in list(&written.value).map(|sdk| sdk.split(['/', '@']).next().unwrap_or(sdk).trim()) {
            if !is_among(name, &["Microsoft.NET.Sdk", "Microsoft.NET.Sdk.WindowsDesktop"]) {
                let error = Diagnostic::unsupported(written.span, format_args!("the SDK `{name}`"));
                self.report(error.help("whet builds console programs and libraries, with `Microsoft.NET.Sdk`"));
            }
        }
    }

    fn import_above(&mut self, name: &str, switch: &str) {
        if let Some(path) = self.reader.find_above(&self.folder, name).filter(|_| self.flag(switch) != Some(false)) {
            self.import(&path, self.span);
        }
    }

    pub fn start_properties(&mut self) {
        self.set_defaults(BEFORE_PROJECT);
        self.set("DefineConstants", "$(DefineConstants);TRACE");
    }

    pub fn end_properties(&mut self) {
        self.set_defaults(AFTER_PROJECT);
        let has_suffix = self.try_text("VersionSuffix") != Ok(String::new());
        self.set_defaults(match has_suffix {
            true => &[("Version", "$(VersionPrefix)-$(VersionSuffix)")],
            false => &[("Version", "$(VersionPrefix)")],
        });
        self.set_defaults(&[("InformationalVersion", "$(Version)")]);
        if self.flag("DisableImplicitConfigurationDefines") != Some(true) {
            let symbol = self.text("Configuration").to_uppercase().replace(['-', '.', ' '], "_");
            self.set("DefineConstants", &format!("$(DefineConstants);{}", escape(&symbol)));
        }
    }

    pub fn set_defaults(&mut self, defaults: Defaults) {
        for (name, value) in defaults {
            if self.try_text(name).is_ok_and(|value| value.is_empty()) {
                self.set(name, value);
            }
        }
    }

    fn set(&mut self, name: &str, value: &str) {
        self.assign(name, self.at(Span::NONE).expand(value), Span::NONE);
    }

    pub fn include_default_files(&mut self) {
        if self.flag("EnableDefaultItems") == Some(false) {
            return;
        }
        let excluded = self.globs(Some(&Text { value: NEVER_INCLUDED.to_owned(), span: Span::NONE }));
        let excluded = excluded.map_err(|error| self.report(error)).unwrap_or_default();
        let files = self.found(&Glob::new(self.reader, &self.folder, "**"), &excluded, Span::NONE);
        for kind in ["Compile", "EmbeddedResource", "None"] {
            if self.flag(&format!("EnableDefault{kind}Items")) == Some(false) {
                continue;
            }
            let mut items: Vec<Item> = files.iter().filter(|item| default_kind(item) == kind).cloned().collect();
            if let Err(error) = items.iter_mut().try_for_each(|item| self.describe_by_default(item, kind)) {
                self.report(error);
            }
            self.change(kind, |all| all.extend(items));
        }
    }

    pub fn include_implicit_usings(&mut self) {
        if is_among(&self.text("ImplicitUsings"), &["enable", "true"]) {
            let is_old = self.framework().is_some_and(|framework| framework.family == Family::Framework);
            let names = IMPLICIT_USINGS.iter().filter(|&&name| !is_old || name != "System.Net.Http");
            let usings: Vec<Item> = names.map(|name| Item::named(name, &self.folder, Span::NONE)).collect();
            self.change("Using", |all| all.extend(usings));
        }
    }

    pub fn framework(&self) -> Option<Framework> {
        let name = self.text("TargetFramework");
        let framework = Framework::parse(&name);
        if framework.is_none() && self.diagnostics.borrow().is_empty() {
            let message = match name.is_empty() {
                true => "this project has no `TargetFramework`".to_owned(),
                false => format!("`{name}` is not a target framework"),
            };
            let help = format!("write `<TargetFramework>{}</TargetFramework>`", framework::LATEST);
            self.report(mistake(self.span_of("TargetFramework"), message).help(help));
        }
        framework
    }
}

pub(crate) fn default_kind(item: &Item) -> &'static str {
    let kinds = [("cs", "Compile"), ("resx", "EmbeddedResource")];
    kinds.into_iter().find(|(extension, _)| has_extension(&item.path, &[extension])).map_or("None", |(_, kind)| kind)
}
