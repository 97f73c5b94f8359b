//! The source that the SDK would write into `obj`: global `using` directives, and the attributes of the assembly.

use whet_base::{Diagnostic, Severity, Span};

use crate::evaluate::Evaluation;
use crate::framework::Version;
use crate::items::Item;
use crate::{Source, mistake};

/// The `X` of each `AssemblyXAttribute` that holds a property as it is.
const DESCRIPTIONS: &[(&str, &str)] = &[
    ("Company", "Company"),
    ("Configuration", "Configuration"),
    ("Copyright", "Copyright"),
    ("Description", "Description"),
    ("InformationalVersion", "InformationalVersion"),
    ("Product", "Product"),
    ("Title", "AssemblyTitle"),
];

impl Evaluation<'_> {
    pub fn generated_source(&self) -> Option<Source> {
        let mut lines: Vec<String> = self.items("Using").iter().filter(|it| it.span != Span::NONE).map(using).collect();
        if self.flag("GenerateAssemblyInfo") != Some(false) {
            lines.extend(self.descriptions());
            lines.extend(self.attributes_of_items());
        }
        let path = self.reader.shown(&self.folder.join("obj/Generated.g.cs")).display().to_string();
        (!lines.is_empty()).then(|| Source { path, text: lines.concat() })
    }

    fn descriptions(&self) -> Vec<String> {
        // Only reflection could tell that one is missing.
        let value =
            |name| self.try_text(name).map_err(|it| self.report(Diagnostic { severity: Severity::Warning, ..it })).ok();
        let numeric = |name| {
            let written = value(name).filter(|written| !written.is_empty())?;
            let version = Version::parse(&written.replace(".*", ""));
            if version.is_none() {
                self.report(mistake(self.span_of(name), format!("`{written}` is not a version, such as `1.2.3`")));
            }
            Some(version?.with_parts(4))
        };
        let version = numeric("AssemblyVersion").or_else(|| numeric("Version"));
        let file_version = value("FileVersion").filter(|it| !it.is_empty()).or(version.clone());
        let values = DESCRIPTIONS.iter().map(|&(name, property)| (name, value(property)));
        let values = values.chain([("FileVersion", file_version), ("Version", version)]);
        let wanted = values.filter(|(name, _)| self.flag(&format!("GenerateAssembly{name}Attribute")) != Some(false));
        let given = wanted.filter_map(|(name, value)| Some((name, value.filter(|value| !value.is_empty())?)));
        given.map(|(name, value)| attribute(&format!("System.Reflection.Assembly{name}"), [quoted(&value)])).collect()
    }

    fn attributes_of_items(&self) -> impl Iterator<Item = String> {
        let friends = self.items("InternalsVisibleTo").iter();
        let friends =
            friends.map(|it| attribute("System.Runtime.CompilerServices.InternalsVisibleTo", [quoted(&it.identity)]));
        let metadata = self.items("AssemblyMetadata").iter().map(|item| {
            let arguments = [&item.identity, &item.metadata("Value").unwrap_or_default()].map(|it| quoted(it));
            attribute("System.Reflection.AssemblyMetadata", arguments)
        });
        let others = self.items("AssemblyAttribute").iter().map(|item| {
            let arguments = (1..).map_while(|number| {
                let value = item.metadata(&format!("_Parameter{number}"))?;
                Some(if item.has(&format!("_Parameter{number}_IsLiteral"), &["true"]) { value } else { quoted(&value) })
            });
            attribute(&item.identity, arguments)
        });
        friends.chain(metadata).chain(others)
    }
}

fn using(item: &Item) -> String {
    let is_static = item.has("Static", &["true"]);
    let prefix = item.metadata("Alias").map_or(if is_static { "static " } else { "" }.into(), |alias| alias + " = ");
    format!("global using {prefix}global::{};\n", item.identity.trim_start_matches("global::"))
}

fn attribute(class: &str, arguments: impl IntoIterator<Item = String>) -> String {
    format!("[assembly: global::{class}({})]\n", arguments.into_iter().collect::<Vec<_>>().join(", "))
}

/// A C# literal, with nothing in it that could end it or its line.
fn quoted(text: &str) -> String {
    let escaped = text.encode_utf16().map(|unit| match u8::try_from(unit) {
        Ok(plain @ b' '..=b'~') if plain != b'"' && plain != b'\\' => char::from(plain).to_string(),
        _ => format!("\\u{unit:04X}"),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
