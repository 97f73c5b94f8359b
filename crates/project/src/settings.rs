//! Turns properties and items into what the compiler needs.

use whet_base::{FxHashSet, Name, Span};
use whet_syntax::ParseOptions;
use whet_syntax::ast::NullableContext;

use crate::evaluate::Evaluation;
use crate::framework::{Framework, Version};
use crate::reader::decode;
use crate::{Project, Source, mistake};

/// The properties that become settings of the runtime.
const HOST_SETTINGS: &[(&str, &str)] = &[
    ("InvariantGlobalization", "System.Globalization.Invariant"),
    ("PredefinedCulturesOnly", "System.Globalization.PredefinedCulturesOnly"),
];

impl Evaluation<'_> {
    /// The project, but for its references.
    pub fn settle(&self) -> Project {
        self.check_packages();
        self.check_targets();
        let implicit_usings = self.items("Using").iter().filter(|item| item.span == Span::NONE);
        Project {
            path: self.reader.shown(&self.path),
            has_project_file: self.span != Span::NONE,
            assembly_name: self.assembly_name(),
            is_executable: self.is_executable(),
            sources: self.sources().into_iter().chain(self.generated_source()).collect(),
            references: Vec::new(),
            xunit: self.xunit(),
            missing_packages: self.missing_packages(),
            parse_options: self.parse_options(),
            implicit_usings: implicit_usings.map(|item| item.identity.clone()).collect(),
            startup_object: Some(self.text("StartupObject")).filter(|name| !name.is_empty()),
            allows_unsafe: self.flag("AllowUnsafeBlocks") == Some(true),
            checks_overflow: self.flag("CheckForOverflowUnderflow") == Some(true),
            warnings: self.warning_policy(),
            resources: self.resources(),
            copies: self.copies(),
            host_settings: self.host_settings(),
        }
    }

    pub fn is_executable(&self) -> bool {
        self.choice("OutputType", &["Exe", "WinExe", "Library"]).ends_with("Exe")
    }

    /// It names the executable, so it must not lead to another folder.
    fn assembly_name(&self) -> String {
        let name = self.text("AssemblyName");
        if name.contains(['/', '\\']) || name.trim_matches('.').is_empty() {
            self.report(mistake(self.span_of("AssemblyName"), format!("`{name}` cannot be the name of an assembly")));
        }
        name
    }

    /// Which of the words the property is, or nothing if it is empty.
    fn choice(&self, name: &str, words: &[&'static str]) -> &'static str {
        let text = self.text(name);
        let chosen = words.iter().find(|word| word.eq_ignore_ascii_case(&text));
        if chosen.is_none() && !text.is_empty() {
            let error = mistake(self.span_of(name), format!("`{name}` cannot be `{text}`"));
            self.report(error.help(format!("it can be `{}`", words.join("`, `"))));
        }
        chosen.copied().unwrap_or_default()
    }

    fn sources(&self) -> Vec<Source> {
        let mut seen = FxHashSet::default();
        let files = self.items("Compile").iter().map(|item| (self.file_of(item), item.span));
        let read = |(path, span): (std::path::PathBuf, Span)| {
            let read = || self.reader.bytes(&path, span).map(|bytes| decode(&bytes)).map_err(|it| self.report(it)).ok();
            let text = self.texts.get(&path).cloned().or_else(read)?;
            Some(Source { path: self.reader.shown(&path).display().to_string(), text })
        };
        files.filter(|(path, _)| seen.insert(path.clone())).filter_map(read).collect()
    }

    fn parse_options(&self) -> ParseOptions {
        let framework = self.framework();
        let implicit = framework.iter().filter(|_| self.flag("DisableImplicitFrameworkDefines") != Some(true));
        let symbols = self.words("DefineConstants").into_iter().chain(implicit.flat_map(Framework::symbols));
        let nullable = self.choice("Nullable", &["enable", "disable", "warnings", "annotations"]);
        let language = match &*self.text("LangVersion") {
            "" => framework.as_ref().map(Framework::language_version),
            written => Version::parse(written).map(|version| version.0[0]),
        };
        ParseOptions {
            defines: symbols.map(|symbol| Name::new(&symbol)).collect(),
            nullable: NullableContext {
                annotates: matches!(nullable, "enable" | "annotations"),
                warns: matches!(nullable, "enable" | "warnings"),
            },
            field_is_a_name: language.is_some_and(|major| major < 14),
        }
    }

    pub fn words(&self, name: &str) -> Vec<String> {
        let is_separator = |c: char| c == ';' || c == ',' || c.is_whitespace();
        self.text(name).split(is_separator).filter(|word| !word.is_empty()).map(str::to_owned).collect()
    }

    fn host_settings(&self) -> Vec<(String, String)> {
        let items = self.items("RuntimeHostConfigurationOption").iter();
        let written = items.map(|item| (item.identity.clone(), item.metadata("Value").unwrap_or_default()));
        let implied = HOST_SETTINGS.iter().filter_map(|&(name, key)| Some((key.into(), self.flag(name)?.to_string())));
        written.chain(implied).collect()
    }
}
