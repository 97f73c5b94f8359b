//! Replaces `$(Property)`, `$(Property.Method(…))`, `$([Type]::Function(…))`, `@(Items)` and `%(Metadata)` in text.
//!
//! Invariant: values keep MSBuild's escapes, such as `%3B`, until they have been split into lists.

use std::path::Path;

use whet_base::{Diagnostic, Span};

use crate::evaluate::Evaluation;
use crate::items::Item;
use crate::reader::folder_of;
use crate::{functions, mistake};

/// Without it, a few lines that each double a property would fill memory.
const MAX_LENGTH: usize = 1 << 20;
const MAX_DEPTH: usize = 50;

/// Where a text was written.
#[derive(Clone, Copy)]
pub(crate) struct Place<'a> {
    pub evaluation: &'a Evaluation<'a>,
    pub span: Span,
    /// Whose metadata `%(…)` means.
    pub item: Option<&'a Item>,
    pub depth: usize,
}

impl Place<'_> {
    pub fn expand(self, text: &str) -> Result<String, Diagnostic> {
        if self.depth == MAX_DEPTH {
            return Err(Diagnostic::limit(self.span, format!("functions nest more than {MAX_DEPTH} deep")));
        }
        let inner = Place { depth: self.depth + 1, ..self };
        let text = self.replace(text, "%(", |name| Ok(self.item.map(|item| item.metadata_or_known(name))))?;
        let text = self.replace(&text, "$(", |body| inner.property(body.trim()).map(Some))?;
        self.replace(&text, "@(", |body| self.evaluation.has_items.then(|| inner.item_list(body)).transpose())
    }

    /// Where `value_of` gives nothing, or the bracket is not closed, the text stays.
    fn replace(
        self,
        mut rest: &str,
        opener: &str,
        value_of: impl Fn(&str) -> Result<Option<String>, Diagnostic>,
    ) -> Result<String, Diagnostic> {
        let mut result = String::new();
        while let Some(start) = rest.find(opener)
            && let Some(length) = closing_bracket(&rest[start + 1..])
        {
            let end = start + 1 + length;
            let value = value_of(&rest[start + 2..end])?;
            result.extend([&rest[..start], value.as_deref().unwrap_or(&rest[start..=end])]);
            self.check_length(result.len())?;
            rest = &rest[end + 1..];
        }
        Ok(result + rest)
    }

    pub fn check_length(self, length: usize) -> Result<(), Diagnostic> {
        let too_long = || Diagnostic::limit(self.span, format!("this value is longer than {MAX_LENGTH} bytes"));
        if length > MAX_LENGTH { Err(too_long()) } else { Ok(()) }
    }

    /// What is between the brackets of `$(…)`.
    fn property(self, body: &str) -> Result<String, Diagnostic> {
        let (mut value, mut rest) = match body.strip_prefix('[').and_then(|rest| rest.split_once("]::")) {
            Some((ty, call)) => {
                let (name, arguments, rest) = self.call(call)?;
                (functions::call_static(self, ty.trim(), name, &arguments)?, rest)
            }
            None => {
                let (name, rest) = split_name(body);
                (self.named(name)?, rest)
            }
        };
        while let Some(call) = rest.trim_start().strip_prefix('.') {
            let (name, arguments, after) = self.call(call)?;
            let index = after.strip_prefix('[').and_then(|index| index.split_once(']'));
            value = functions::call_on(self, &unescape(&value), name, &arguments, index.map(|(index, _)| index))?;
            rest = index.map_or(after, |(_, after)| after);
        }
        let wrong = || mistake(self.span, format!("`$({body})` is not a property or a property function"));
        if rest.trim().is_empty() { Ok(value) } else { Err(wrong()) }
    }

    /// `Name` or `Name(arguments)`, and what follows.
    fn call(self, text: &str) -> Result<(&str, Vec<String>, &str), Diagnostic> {
        let (name, rest) = split_name(text.trim_start());
        let rest = rest.trim_start();
        let Some(end) = closing_bracket(rest) else { return Ok((name, Vec::new(), rest)) };
        let evaluate = |written: &str| Ok(unescape(&self.expand(unquoted(written))?));
        let arguments = split_arguments(&rest[1..end]).into_iter().map(evaluate);
        Ok((name, arguments.collect::<Result<_, Diagnostic>>()?, &rest[end + 1..]))
    }

    fn named(self, name: &str) -> Result<String, Diagnostic> {
        if let Some(part) = name.to_ascii_lowercase().strip_prefix("msbuildthisfile") {
            return Ok(path_part(&self.file(), part).unwrap_or_default());
        }
        // The defaults of the SDK do not read the environment, so a stray variable cannot change a program.
        let variable = || std::env::var(name).ok().filter(|_| self.span != Span::NONE).unwrap_or_default();
        self.evaluation.property(name).map_or_else(|| Ok(variable()), |property| property.value.clone())
    }

    pub fn file(self) -> std::path::PathBuf {
        self.evaluation.reader.path_of(self.span.file).unwrap_or_else(|| self.evaluation.path.clone())
    }

    /// `Kind`, `Kind->'%(Filename).txt'` or `Kind->Count()`, with any separator after a comma.
    fn item_list(self, body: &str) -> Result<String, Diagnostic> {
        let parts = split_arguments(body);
        let head = parts.first().copied().unwrap_or_default();
        let (kind, transform) = head.split_once("->").unwrap_or((head, "'%(Identity)'"));
        let (items, transform) = (self.evaluation.try_items(kind.trim())?, transform.trim());
        if transform.eq_ignore_ascii_case("Count()") {
            return Ok(items.len().to_string());
        }
        if unquoted(transform) == transform {
            return Err(Diagnostic::unsupported(self.span, format_args!("the item function `{transform}`")));
        }
        let (separator, mut joined) = (parts.get(1).map_or(";", |separator| unquoted(separator)), String::new());
        for (index, item) in items.iter().enumerate() {
            let value = Place { item: Some(item), ..self }.expand(unquoted(transform))?;
            joined.extend([if index > 0 { separator } else { "" }, &value]);
            self.check_length(joined.len())?;
        }
        Ok(joined)
    }
}

/// The `Name` of `$(MSBuildThisFileName)`, say, in lower case.
pub(crate) fn path_part(path: &Path, part: &str) -> Option<String> {
    let text = |part: Option<&std::ffi::OsStr>| part.unwrap_or_default().to_string_lossy().into_owned();
    Some(escape(&match part {
        "" => text(path.file_name()),
        "name" | "filename" => text(path.file_stem()),
        "extension" => path.extension().map(|it| format!(".{}", it.display())).unwrap_or_default(),
        "fullpath" => path.display().to_string(),
        "directory" => folder_of(path).join("").display().to_string(),
        _ => return None,
    }))
}

/// Where the bracket that `text` starts with is closed.
pub(crate) fn closing_bracket(text: &str) -> Option<usize> {
    let is_end = |&(_, c, depth): &(usize, char, usize)| c == ')' && depth == 0;
    text.starts_with('(').then(|| outside_quotes(text).find(is_end))?.map(|(at, ..)| at)
}

fn split_arguments(text: &str) -> Vec<&str> {
    let commas = outside_quotes(text).filter(|&(_, c, depth)| c == ',' && depth == 0).map(|(at, ..)| at);
    let ends = commas.chain((!text.trim().is_empty()).then_some(text.len()));
    ends.scan(0, |start, end| Some(text[std::mem::replace(start, end + 1)..end].trim())).collect()
}

/// Each character that is not quoted, with its offset and the number of brackets that are open after it.
fn outside_quotes(text: &str) -> impl Iterator<Item = (usize, char, usize)> {
    let (mut quote, mut depth) = (None, 0usize);
    text.char_indices().filter_map(move |(at, c)| {
        match (quote, c) {
            (Some(open), _) if open == c => quote = None,
            (None, '\'' | '"' | '`') => quote = Some(c),
            (None, '(') => depth += 1,
            (None, ')') => depth = depth.saturating_sub(1),
            _ => {}
        }
        quote.is_none().then_some((at, c, depth))
    })
}

fn unquoted(text: &str) -> &str {
    ['\'', '"', '`'].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(text)
}

fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_' && c != '-').unwrap_or(text.len()))
}

pub(crate) fn escape(text: &str) -> String {
    let escaped = |c: char| if "%*?@$;".contains(c) { format!("%{:02X}", c as u32) } else { c.into() };
    text.chars().map(escaped).collect()
}

pub(crate) fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |result, part| {
        let digits = part.get(..2).filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
        match digits.and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(code) => result + char::from(code).encode_utf8(&mut [0; 4]) + &part[2..],
            None => result + "%" + part,
        }
    })
}
