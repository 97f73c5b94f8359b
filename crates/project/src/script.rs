//! Sources without a project file. Their `#:` directives say what one would.

use std::path::{Path, PathBuf};

use whet_base::{Diagnostic, FileId, Span};
use whet_syntax::ParseOptions;

use crate::evaluate::Evaluation;
use crate::items::Item;
use crate::reader::{Reader, decode, folder_of};
use crate::xml::Text;
use crate::{Goal, Unsuitable, framework, mistake, sdk};

const DEFAULTS: &[(&str, &str)] = &[
    ("OutputType", "Exe"),
    ("AssemblyName", "app"),
    ("RootNamespace", "app"),
    ("TargetFramework", framework::LATEST),
    ("ImplicitUsings", "enable"),
    ("AllowUnsafeBlocks", "true"),
];

/// Text that only tests for xUnit 2 have. The two versions differ in nothing else that a test is likely to use.
const SIGNS_OF_XUNIT_2: &[&str] = &[
    "Xunit.Abstractions",
    " Task InitializeAsync(",
    " Task IAsyncLifetime.",
    "IEnumerable<object[]> GetData(MethodInfo",
];

impl<'a> Evaluation<'a> {
    /// `files` are the file that was asked for, or those of the folder.
    pub fn of_sources(reader: &'a Reader<'a>, files: Vec<PathBuf>) -> Result<Evaluation<'a>, Unsuitable> {
        let folder = if reader.start.is_dir() { &reader.start } else { folder_of(&reader.start) };
        let mut script = Evaluation::new(reader, &reader.start, folder, Span::NONE);
        script.set_defaults(DEFAULTS);
        script.start_properties();
        for path in files {
            let bytes = reader.read(&path).map_err(|error| Unsuitable::unreadable(&reader.shown(&path), &error))?;
            script.add_source(Item::of_file(path, folder, Span::NONE), decode(&bytes));
        }
        // Directives can include more sources, which have directives of their own.
        let (mut next, mut exclusions) = (0, Vec::new());
        while let Some(path) = script.items("Compile").get(next).map(|item| item.path.clone()) {
            for directive in script.directives_of(&path) {
                script.obey(&directive, &path, &mut exclusions).unwrap_or_else(|error| script.report(error));
            }
            next += 1;
        }
        for (kind, written) in
            exclusions.iter().flat_map(|it| ["Compile", "EmbeddedResource", "None"].map(|kind| (kind, it)))
        {
            script.remove(kind, written).unwrap_or_else(|error| script.report(error));
        }
        if script.property("Version").is_none() {
            script.set_defaults(&[("GenerateAssemblyInfo", "false")]);
        }
        script.end_properties();
        script.include_implicit_usings();
        if reader.request.goal == Goal::Test {
            script.reference_xunit();
        }
        Ok(script)
    }

    fn add_source(&mut self, item: Item, text: String) {
        self.texts.insert(item.path.clone(), text);
        self.change("Compile", |all| all.push(item));
    }

    fn directives_of(&self, path: &Path) -> Vec<Text> {
        let text = &self.texts[path];
        if !text.contains("#:") {
            return Vec::new();
        }
        let file: FileId = self.reader.add(path, text.clone());
        let directives = whet_syntax::lex(file, text, &ParseOptions::default()).directives.file_directives;
        directives.into_iter().map(|directive| Text { value: directive.text, span: directive.span }).collect()
    }

    /// Paths are relative to `file`, which has the directive.
    fn obey(&mut self, directive: &Text, file: &Path, exclusions: &mut Vec<Text>) -> Result<(), Diagnostic> {
        let span = directive.span;
        let (name, argument) = directive.value.split_once(char::is_whitespace).unwrap_or((&directive.value, ""));
        let argument = argument.trim();
        let unquoted = argument.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(argument);
        let as_path = |script: &Self| {
            let path = script.at(span).expand(unquoted)?.replace('\\', "/");
            let folder = script.at(span).expand("$(MSBuildThisFileDirectory)")?;
            Ok::<_, Diagnostic>(Text { value: Path::new(&folder).join(path).display().to_string(), span })
        };
        match name {
            "property" | "project" | "include" | "exclude" | "package" | "sdk" if argument.is_empty() => {
                return Err(mistake(span, format!("`#:{name}` needs something after it")));
            }
            "property" => {
                let is_name = |name: &str| !name.is_empty() && !name.contains(char::is_whitespace);
                let setting = argument.split_once('=').filter(|(name, _)| is_name(name.trim()));
                let (name, value) = setting.ok_or_else(|| mistake(span, "expected `#:property Name=Value`"))?;
                self.assign(name.trim(), self.at(span).expand(value.trim()), span);
            }
            "project" => {
                let projects = self.included(&as_path(self)?, &[])?;
                self.change("ProjectReference", |all| all.extend(projects));
            }
            "include" => self.included(&as_path(self)?, &[])?.into_iter().try_for_each(|item| self.include(item))?,
            "exclude" => exclusions.push(as_path(self)?),
            "package" => {
                let package = Item::named(unquoted.split(['@', ' ']).next().unwrap_or(unquoted), folder_of(file), span);
                self.change("PackageReference", |all| all.push(package));
            }
            "sdk" => self.check_sdk(&Text { value: unquoted.to_owned(), span }),
            _ => {
                let help = "the directives are `property`, `project`, `include`, `exclude`, `package` and `sdk`";
                return Err(mistake(span, format!("there is no directive `#:{name}`")).help(help));
            }
        }
        Ok(())
    }

    fn include(&mut self, mut item: Item) -> Result<(), Diagnostic> {
        item.path = self.file_of(&item);
        match sdk::default_kind(&item) {
            "Compile" if self.texts.contains_key(&item.path) => {}
            "Compile" => {
                let text = decode(&self.reader.bytes(&item.path, item.span)?);
                self.add_source(item, text);
            }
            "EmbeddedResource" => self.change("EmbeddedResource", |all| all.push(item)),
            _ => return Err(mistake(item.span, "`#:include` takes `.cs` and `.resx` files")),
        }
        Ok(())
    }

    fn reference_xunit(&mut self) {
        let is_version_2 = self.texts.values().any(|text| SIGNS_OF_XUNIT_2.iter().any(|sign| text.contains(sign)));
        let [package, using] = [if is_version_2 { "xunit" } else { "xunit.v3" }, "Xunit"]
            .map(|name| Item::named(name, &self.folder, Span::NONE));
        self.change("PackageReference", |all| all.push(package));
        self.change("Using", |all| all.push(using));
    }
}
