//! Between the compiler's terms and the protocol's.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use lsp_server::RequestId;
use lsp_types::{
    CompletionItemKind, Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, Location, NumberOrString,
    PublishDiagnosticsParams, Range, SemanticTokenModifier, SemanticTokenType, SymbolKind, Uri,
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use whet_base::{FileId, FxHashMap, SourceFile, Span};
use whet_ide::{Kind, Snapshot};

use crate::lines::Lines;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// A document that is no file, such as one that has never been saved, gets a path that no project is near.
pub fn path(uri: &Uri) -> PathBuf {
    match uri.as_str().starts_with("file:") {
        true => percent_decode_str(uri.path().as_str()).decode_utf8_lossy().into_owned().into(),
        false => format!("/{}.cs", utf8_percent_encode(uri.as_str(), NON_ALPHANUMERIC)).into(),
    }
}

pub fn request_id(id: NumberOrString) -> RequestId {
    match id {
        NumberOrString::Number(number) => number.into(),
        NumberOrString::String(text) => text.into(),
    }
}

/// What the editor calls each file.
pub struct Names {
    /// Each document, as the editor spelt it, and its version.
    pub open: BTreeMap<PathBuf, (Uri, i32)>,
    /// Where files of the class library are put for the editor to read.
    library: Option<PathBuf>,
}

impl Names {
    pub fn new(library: Option<PathBuf>) -> Names {
        Names { open: BTreeMap::new(), library }
    }

    /// What a program calls the file.
    pub fn key(&self, path: &Path) -> String {
        self.library.as_ref().and_then(|folder| path.strip_prefix(folder).ok()).unwrap_or(path).to_string_lossy().into()
    }

    fn uri(&self, path: &Path) -> Option<Uri> {
        let spell = || format!("file://{}", utf8_percent_encode(&path.to_string_lossy(), ESCAPED)).parse().ok();
        self.open.get(path).map(|(uri, _)| uri.clone()).or_else(spell)
    }

    pub fn publication(&self, path: &Path, diagnostics: Vec<Diagnostic>) -> Option<PublishDiagnosticsParams> {
        Some(PublishDiagnosticsParams::new(self.uri(path)?, diagnostics, self.open.get(path).map(|it| it.1)))
    }

    /// A copy that is out of date is replaced. Each is read-only, since editing it would change nothing.
    fn library_file(&self, source: &SourceFile) -> Option<PathBuf> {
        let path = self.library.as_ref()?.join(&source.path);
        if fs::read(&path).is_ok_and(|bytes| bytes == source.text.as_bytes()) {
            return Some(path);
        }
        fs::create_dir_all(path.parent()?).ok()?;
        let copy = tempfile::NamedTempFile::new_in(path.parent()?).ok()?;
        fs::write(&copy, source.text.as_bytes()).ok()?;
        let mut permissions = copy.as_file().metadata().ok()?.permissions();
        permissions.set_readonly(true);
        copy.as_file().set_permissions(permissions).ok()?;
        copy.persist(&path).ok().map(|_| path)
    }
}

/// The spans of one snapshot.
pub struct Places<'a> {
    snapshot: &'a Snapshot,
    names: &'a Names,
    lines: FxHashMap<FileId, Lines<'a>>,
}

impl<'a> Places<'a> {
    pub fn new(snapshot: &'a Snapshot, names: &'a Names) -> Places<'a> {
        Places { snapshot, names, lines: FxHashMap::default() }
    }

    pub fn range(&mut self, span: Span) -> Range {
        self.lines.entry(span.file).or_insert_with(|| Lines::of(self.snapshot.text(span.file))).range(span.range())
    }

    pub fn location(&mut self, span: Span) -> Option<Location> {
        let source = (span != Span::NONE).then(|| self.snapshot.source(span.file))?;
        let path = if self.snapshot.is_library(span.file) {
            self.names.library_file(source)?
        } else {
            source.path.clone().into()
        };
        Some(Location::new(self.names.uri(&path)?, self.range(span)))
    }

    pub fn diagnostic(&mut self, it: &whet_base::Diagnostic) -> Diagnostic {
        let elsewhere = it.labels.iter().filter(|label| label.span != it.span);
        let related = elsewhere.filter_map(|label| {
            Some(DiagnosticRelatedInformation { location: self.location(label.span)?, message: label.text.clone() })
        });
        let related_information = Some(related.collect::<Vec<_>>()).filter(|all| !all.is_empty());
        Diagnostic { related_information, ..diagnostic(it, self.range(it.span)) }
    }
}

pub fn diagnostic(it: &whet_base::Diagnostic, range: Range) -> Diagnostic {
    let here = it.labels.iter().filter(|label| label.span == it.span).map(|label| label.text.clone());
    let lines: Vec<String> = [it.message.clone()]
        .into_iter()
        .chain(here)
        .chain(it.help.iter().map(|help| format!("help: {help}")))
        .collect();
    Diagnostic {
        range,
        severity: Some(if it.is_error() { DiagnosticSeverity::ERROR } else { DiagnosticSeverity::WARNING }),
        code: Some(NumberOrString::String(it.code.to_string())),
        source: Some("whet".to_owned()),
        message: lines.join("\n"),
        ..Diagnostic::default()
    }
}

pub const TOKEN_TYPES: [SemanticTokenType; 13] = [
    SemanticTokenType::NAMESPACE,
    SemanticTokenType::CLASS,
    SemanticTokenType::STRUCT,
    SemanticTokenType::INTERFACE,
    SemanticTokenType::ENUM,
    SemanticTokenType::TYPE,
    SemanticTokenType::TYPE_PARAMETER,
    SemanticTokenType::METHOD,
    SemanticTokenType::PROPERTY,
    SemanticTokenType::ENUM_MEMBER,
    SemanticTokenType::EVENT,
    SemanticTokenType::PARAMETER,
    SemanticTokenType::VARIABLE,
];

pub const TOKEN_MODIFIERS: [SemanticTokenModifier; 4] = [
    SemanticTokenModifier::DECLARATION,
    SemanticTokenModifier::STATIC,
    SemanticTokenModifier::READONLY,
    SemanticTokenModifier::DEFAULT_LIBRARY,
];

/// The protocol has three lists of kinds.
pub fn kinds(kind: Kind) -> (CompletionItemKind, SymbolKind, SemanticTokenType) {
    use {CompletionItemKind as Item, SemanticTokenType as Token, SymbolKind as Symbol};
    match kind {
        Kind::Namespace => (Item::MODULE, Symbol::NAMESPACE, Token::NAMESPACE),
        Kind::Class => (Item::CLASS, Symbol::CLASS, Token::CLASS),
        Kind::Struct => (Item::STRUCT, Symbol::STRUCT, Token::STRUCT),
        Kind::Interface => (Item::INTERFACE, Symbol::INTERFACE, Token::INTERFACE),
        Kind::Enum => (Item::ENUM, Symbol::ENUM, Token::ENUM),
        Kind::Delegate => (Item::CLASS, Symbol::FUNCTION, Token::TYPE),
        Kind::TypeParameter => (Item::TYPE_PARAMETER, Symbol::TYPE_PARAMETER, Token::TYPE_PARAMETER),
        Kind::Method => (Item::METHOD, Symbol::METHOD, Token::METHOD),
        Kind::Constructor => (Item::CONSTRUCTOR, Symbol::CONSTRUCTOR, Token::METHOD),
        Kind::Operator => (Item::OPERATOR, Symbol::OPERATOR, Token::METHOD),
        Kind::Property => (Item::PROPERTY, Symbol::PROPERTY, Token::PROPERTY),
        Kind::Field => (Item::FIELD, Symbol::FIELD, Token::PROPERTY),
        Kind::Constant => (Item::CONSTANT, Symbol::CONSTANT, Token::VARIABLE),
        Kind::EnumMember => (Item::ENUM_MEMBER, Symbol::ENUM_MEMBER, Token::ENUM_MEMBER),
        Kind::Event => (Item::EVENT, Symbol::EVENT, Token::EVENT),
        Kind::Parameter => (Item::VARIABLE, Symbol::VARIABLE, Token::PARAMETER),
        Kind::Local | Kind::Label => (Item::VARIABLE, Symbol::VARIABLE, Token::VARIABLE),
        Kind::Keyword => (Item::KEYWORD, Symbol::KEY, Token::KEYWORD),
    }
}
