//! Pre-processing directives (§6.5).

use whet_base::{Diagnostic, Name, Span};

use super::words::is_identifier_part;
use super::{Lexer, is_blank, is_newline};
use crate::ast::{FileDirective, LineDirective, LineKind, NullableDirective, NullableSetting, WarningDirective};

const MAX_CONDITION_DEPTH: u32 = 200;
const MAX_LINE_NUMBER: u32 = 16_707_565;

#[derive(Default)]
pub(super) struct State {
    open: Vec<Section>,
    /// An offset, and how many lines end before it.
    counted_lines: (usize, u32),
}

/// An `#if` or `#region` that is not yet closed.
struct Section {
    span: Span,
    is_region: bool,
    is_active: bool,
    /// Whether no later branch can be chosen.
    is_decided: bool,
    has_else: bool,
}

impl<'a> Lexer<'a> {
    /// Reads the directive here, and any section that it skips.
    #[cold]
    pub(super) fn directive(&mut self) {
        if !self.text[..self.at].trim_end_matches(is_blank).chars().next_back().is_none_or(is_newline) {
            let start = self.at;
            self.at = self.line_end();
            return self.error(1040, start, "a preprocessor directive must come first on its line");
        }
        self.directive_line();
        while !self.is_active() && self.eat_newline() {
            self.take_while(is_blank);
            if self.byte(0) == b'#' {
                self.directive_line();
            }
            self.at = self.line_end();
        }
    }

    pub(super) fn finish_preprocessing(&mut self) {
        let is_active = self.is_active();
        if let Some(section) = self.preprocessor.open.pop() {
            let (number, closer) = if section.is_region { (1038, "#endregion") } else { (1027, "#endif") };
            self.report(Diagnostic::error(number, section.span, format!("this section has no `{closer}`")));
        }
        self.out.is_cut_short |= !is_active;
    }

    fn is_active(&self) -> bool {
        self.preprocessor.open.last().is_none_or(|section| section.is_active)
    }

    fn directive_line(&mut self) {
        let start = self.at;
        let span = Span { end: self.line_end() as u32, ..self.span(start) };
        self.at += 1;
        match self.directive_word() {
            "if" => {
                let is_reached = self.is_active();
                let is_active = is_reached && self.whole_condition();
                let is_decided = is_active || !is_reached;
                self.preprocessor.open.push(Section { span, is_region: false, is_active, is_decided, has_else: false });
            }
            "region" => {
                let is_active = self.is_active();
                self.preprocessor.open.push(Section {
                    span,
                    is_region: true,
                    is_active,
                    is_decided: true,
                    has_else: false,
                });
            }
            word @ ("elif" | "else" | "endif" | "endregion") => self.continue_section(word, span),
            _ if !self.is_active() => {}
            word @ ("define" | "undef") => self.define(word == "define", span),
            "error" => self.report(Diagnostic::error(1029, span, format!("#error: {}", self.line_text()))),
            "warning" => self.report(Diagnostic::warning(1030, span, format!("#warning: {}", self.line_text()))),
            "pragma" => self.pragma(span),
            "nullable" => self.nullable(span),
            "line" => self.line(span),
            "" if self.text[..self.at].trim_start_matches('\u{FEFF}') == "#" && self.eat("!") => {
                self.out.directives.shebang = Some(span);
            }
            "" if self.eat(":") => self.file_directive(span),
            _ => self.report(Diagnostic::error(1024, span, "this is not a preprocessor directive")),
        }
        self.at = span.end as usize;
    }

    fn continue_section(&mut self, word: &str, span: Span) {
        let fits = |section: &mut Section| {
            section.is_region == (word == "endregion") && !(section.has_else && matches!(word, "elif" | "else"))
        };
        let Some(mut section) = self.preprocessor.open.pop_if(fits) else {
            return self.report(Diagnostic::error(1028, span, format!("this `#{word}` has no section to belong to")));
        };
        match word {
            "endregion" => return,
            "endif" => return self.end_directive(),
            "else" => self.end_directive(),
            _ => {}
        }
        section.has_else = word == "else";
        section.is_active = !section.is_decided && (section.has_else || self.whole_condition());
        section.is_decided |= section.is_active;
        self.preprocessor.open.push(section);
    }

    fn define(&mut self, is_defined: bool, span: Span) {
        let symbol = self.directive_word();
        if !self.out.tokens.is_empty() {
            return self.report(Diagnostic::error(1032, span, "`#define` and `#undef` must come before any code"));
        }
        if !is_symbol(symbol) {
            return self.report(Diagnostic::error(1001, span, "expected the name of a symbol"));
        }
        let symbol = Name::new(symbol);
        self.out.directives.defines.retain(|&other| other != symbol);
        self.out.directives.defines.extend(is_defined.then_some(symbol));
        self.end_directive();
    }

    fn whole_condition(&mut self) -> bool {
        let start = self.at;
        let value = self.disjunction(0);
        match value {
            Some(_) => self.end_directive(),
            None => self.error(1517, start, "this is not a valid preprocessor condition"),
        }
        value.unwrap_or(false)
    }

    fn disjunction(&mut self, depth: u32) -> Option<bool> {
        let mut value = self.conjunction(depth)?;
        while self.eat_in_directive("||") {
            value |= self.conjunction(depth)?;
        }
        Some(value)
    }

    fn conjunction(&mut self, depth: u32) -> Option<bool> {
        let mut value = self.equality(depth)?;
        while self.eat_in_directive("&&") {
            value &= self.equality(depth)?;
        }
        Some(value)
    }

    fn equality(&mut self, depth: u32) -> Option<bool> {
        let mut value = self.primary_condition(depth)?;
        loop {
            if self.eat_in_directive("==") {
                value = value == self.primary_condition(depth)?;
            } else if self.eat_in_directive("!=") {
                value = value != self.primary_condition(depth)?;
            } else {
                return Some(value);
            }
        }
    }

    fn primary_condition(&mut self, depth: u32) -> Option<bool> {
        if depth > MAX_CONDITION_DEPTH {
            let message = format!("this condition passes the limit of {MAX_CONDITION_DEPTH} levels of nesting");
            self.report(Diagnostic::limit(self.span(self.at), message));
            return None;
        }
        if self.eat_in_directive("!") {
            return self.primary_condition(depth + 1).map(|value| !value);
        }
        if self.eat_in_directive("(") {
            return self.disjunction(depth + 1).filter(|_| self.eat_in_directive(")"));
        }
        match self.directive_word() {
            "true" => Some(true),
            "false" => Some(false),
            symbol => is_symbol(symbol).then(|| self.out.directives.is_defined(Name::new(symbol))),
        }
    }

    fn pragma(&mut self, span: Span) {
        match (self.directive_word(), self.directive_word()) {
            ("checksum", _) => {}
            ("warning", action @ ("disable" | "restore")) => {
                let list = self.line_text().split("//").next().unwrap_or_default().trim();
                let number = |code: &str| code.trim().trim_start_matches("CS").parse().ok();
                let numbers = (!list.is_empty()).then(|| list.split(',').filter_map(number).collect());
                self.out.directives.warnings.push(WarningDirective { span, disables: action == "disable", numbers });
            }
            ("warning", _) => self.report(Diagnostic::warning(1634, span, "expected `disable` or `restore`")),
            _ => self.report(Diagnostic::warning(1633, span, "this `#pragma` is not recognised")),
        }
    }

    fn nullable(&mut self, span: Span) {
        let setting = match self.directive_word() {
            "enable" => NullableSetting::Enable,
            "disable" => NullableSetting::Disable,
            "restore" => NullableSetting::Restore,
            _ => return self.report(Diagnostic::error(8637, span, "expected `enable`, `disable` or `restore`")),
        };
        let (sets_annotations, sets_warnings) = match self.directive_word() {
            "" => (true, true),
            "annotations" => (true, false),
            "warnings" => (false, true),
            _ => return self.report(Diagnostic::error(8668, span, "expected `warnings` or `annotations`")),
        };
        self.out.directives.nullable.push(NullableDirective { span, setting, sets_annotations, sets_warnings });
        self.end_directive();
    }

    fn line(&mut self, span: Span) {
        // Of `#line (1, 2) - (3, 4) 5 "path"`, the first line and the path matter.
        let has_range = self.eat_in_directive("(");
        let kind = match self.directive_word() {
            "default" => LineKind::Default,
            "hidden" => LineKind::Hidden,
            word => {
                let Some(line) = word.parse().ok().filter(|line| (1..=MAX_LINE_NUMBER).contains(line)) else {
                    return self.report(Diagnostic::error(1576, span, "expected a line number, `default` or `hidden`"));
                };
                self.take_while(|c| has_range && c != '"' && !is_newline(c));
                let path =
                    self.eat_in_directive("\"").then(|| self.take_while(|c| c != '"' && !is_newline(c)).to_owned());
                if path.is_some() && !self.eat("\"") {
                    return self.report(Diagnostic::error(1010, span, "this path has no closing quote"));
                }
                LineKind::Number { line, path }
            }
        };
        let (counted, lines) = self.preprocessor.counted_lines;
        let uncounted = &self.text[counted..span.start as usize];
        let lines = lines + (uncounted.matches(is_newline).count() - uncounted.matches("\r\n").count()) as u32;
        self.preprocessor.counted_lines = (span.start as usize, lines);
        self.out.directives.lines.push(LineDirective { span, next_line: lines + 2, kind });
        self.end_directive();
    }

    fn file_directive(&mut self, span: Span) {
        if !self.out.tokens.is_empty() {
            return self.report(Diagnostic::error(9297, span, "a `#:` directive must come before any code"));
        }
        if self.preprocessor.open.iter().any(|section| !section.is_region) {
            return self.report(Diagnostic::error(9299, span, "a `#:` directive cannot depend on `#if`"));
        }
        let text = self.line_text().to_owned();
        self.out.directives.file_directives.push(FileDirective { span, text });
    }

    fn directive_word(&mut self) -> &'a str {
        self.take_while(is_blank);
        self.take_while(is_identifier_part)
    }

    fn eat_in_directive(&mut self, symbol: &str) -> bool {
        self.take_while(is_blank);
        self.eat(symbol)
    }

    fn line_text(&self) -> &'a str {
        self.text[self.at..self.line_end()].trim()
    }

    fn end_directive(&mut self) {
        if !self.eat_in_directive("//") && !self.at_line_end() {
            let start = self.at;
            self.at = self.line_end();
            self.error(1025, start, "only a `//` comment may follow this directive");
        }
    }
}

fn is_symbol(word: &str) -> bool {
    word.starts_with(|c: char| !c.is_ascii_digit()) && !matches!(word, "true" | "false")
}
