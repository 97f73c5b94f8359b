//! What the preprocessor leaves for later phases. Each list is in source order.

use whet_base::{Name, Span};

#[derive(Debug, Default)]
pub struct Directives {
    /// The symbols that are defined after the file's `#define` and `#undef` lines, those of the options included.
    pub defines: Vec<Name>,
    pub warnings: Vec<WarningDirective>,
    pub nullable: Vec<NullableDirective>,
    /// That of the options: what holds before the first `#nullable`, and after `#nullable restore`.
    pub nullable_default: NullableContext,
    pub lines: Vec<LineDirective>,
    /// The `#!` line.
    pub shebang: Option<Span>,
    pub file_directives: Vec<FileDirective>,
}

impl Directives {
    pub fn is_defined(&self, symbol: Name) -> bool {
        self.defines.contains(&symbol)
    }

    /// Whether `#pragma warning disable` covers the warning with this number at this offset.
    pub fn is_warning_disabled(&self, number: u16, offset: u32) -> bool {
        let before = self.warnings.iter().take_while(|directive| directive.span.start < offset);
        let covering = before.filter(|directive| directive.numbers.as_ref().is_none_or(|all| all.contains(&number)));
        covering.last().is_some_and(|directive| directive.disables)
    }

    /// The line, and the path if it is replaced, that `#line` gives to the physical line `line`.
    pub fn mapped_line(&self, line: u32) -> (u32, Option<&str>) {
        let mut mapped = (line, None);
        for directive in self.lines.iter().take_while(|directive| directive.next_line <= line) {
            match &directive.kind {
                LineKind::Default => mapped = (line, None),
                LineKind::Hidden => {}
                LineKind::Number { line: first, path } => {
                    mapped = (first + (line - directive.next_line), path.as_deref().or(mapped.1));
                }
            }
        }
        mapped
    }
}

/// `#pragma warning disable CS0168, 219`
#[derive(Debug)]
pub struct WarningDirective {
    pub span: Span,
    /// False for `restore`.
    pub disables: bool,
    /// The compiler's warnings among those listed. With no list, the directive covers all of them.
    pub numbers: Option<Vec<u16>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NullableContext {
    pub annotates: bool,
    pub warns: bool,
}

/// `#nullable enable warnings`
#[derive(Debug)]
pub struct NullableDirective {
    pub span: Span,
    pub setting: NullableSetting,
    pub sets_annotations: bool,
    pub sets_warnings: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NullableSetting {
    Enable,
    Disable,
    Restore,
}

/// `#line 200 "other.cs"`
#[derive(Debug)]
pub struct LineDirective {
    pub span: Span,
    /// The physical number, from 1, of the line after the directive.
    pub next_line: u32,
    pub kind: LineKind,
}

#[derive(Debug)]
pub enum LineKind {
    Default,
    Hidden,
    Number { line: u32, path: Option<String> },
}

/// `#:property Key=Value`
#[derive(Debug)]
pub struct FileDirective {
    pub span: Span,
    /// What follows `#:`, trimmed.
    pub text: String,
}
