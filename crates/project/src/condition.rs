//! MSBuild's conditions, such as `'$(Configuration)|$(Platform)' == 'Debug|AnyCPU' and !Exists('x')`.

use std::cmp::Ordering;
use std::path::Path;

use whet_base::Diagnostic;

use crate::expand::{Place, closing_bracket, unescape};
use crate::framework::Version;
use crate::{is_among, mistake};

const MAX_DEPTH: usize = 100;

/// `Exists` looks in `folder`.
pub(crate) fn holds(condition: &str, place: Place, folder: &Path) -> Result<bool, Diagnostic> {
    if condition.trim().is_empty() {
        return Ok(true);
    }
    let mut parser = Parser { rest: condition, place, folder, depth: 0 };
    let value = parser.disjunction(true)?;
    if parser.rest.trim().is_empty() { Ok(value) } else { Err(parser.expected("`and`, `or` or a comparison")) }
}

/// Each production takes `is_needed`, which is false once `and` or `or` is decided. It then only reads.
struct Parser<'a> {
    rest: &'a str,
    place: Place<'a>,
    folder: &'a Path,
    depth: usize,
}

impl Parser<'_> {
    fn disjunction(&mut self, is_needed: bool) -> Result<bool, Diagnostic> {
        let mut value = self.conjunction(is_needed)?;
        while self.eat_word("or") {
            value |= self.conjunction(is_needed && !value)?;
        }
        Ok(value)
    }

    fn conjunction(&mut self, is_needed: bool) -> Result<bool, Diagnostic> {
        let mut value = self.comparison(is_needed)?;
        while self.eat_word("and") {
            value &= self.comparison(is_needed && value)?;
        }
        Ok(value)
    }

    fn comparison(&mut self, is_needed: bool) -> Result<bool, Diagnostic> {
        let left = self.operand(is_needed)?;
        let Some(operator) = ["==", "!=", "<=", ">=", "<", ">"].into_iter().find(|operator| self.eat(operator)) else {
            return self.truth(&left, is_needed);
        };
        let right = self.operand(is_needed)?;
        if !is_needed || matches!(operator, "==" | "!=") {
            return Ok(are_equal(&left, &right) == (operator == "=="));
        }
        let by_number = || number(&left)?.partial_cmp(&number(&right)?);
        let by_version = || Some(Version::parse(&left)?.cmp(&Version::parse(&right)?));
        match by_number().or_else(by_version) {
            Some(Ordering::Less) => Ok(operator.starts_with('<')),
            Some(Ordering::Greater) => Ok(operator.starts_with('>')),
            Some(Ordering::Equal) => Ok(operator.ends_with('=')),
            None => Err(mistake(self.place.span, format!("`{operator}` needs numbers, not `{left}` and `{right}`"))),
        }
    }

    fn operand(&mut self, is_needed: bool) -> Result<String, Diagnostic> {
        if self.depth == MAX_DEPTH {
            return Err(Diagnostic::limit(self.place.span, format!("this condition nests more than {MAX_DEPTH} deep")));
        }
        self.depth += 1;
        let value = if self.eat("!") {
            let operand = self.operand(is_needed)?;
            (!self.truth(&operand, is_needed)?).to_string()
        } else if self.eat("(") {
            let value = self.disjunction(is_needed)?;
            self.close(value)?
        } else if self.eat_call("Exists") {
            let path = self.operand(is_needed)?;
            let reader = self.place.evaluation.reader;
            self.close(!path.trim().is_empty() && reader.exists(&reader.resolve(self.folder, &path)))?
        } else if self.eat_call("HasTrailingSlash") {
            let path = self.operand(is_needed)?;
            self.close(path.ends_with(['/', '\\']))?
        } else {
            let written = self.literal()?;
            if is_needed { unescape(&self.place.expand(&written)?) } else { written }
        };
        self.depth -= 1;
        Ok(value)
    }

    /// A quoted string or a bare word, in which `$(…)` may hold anything.
    fn literal(&mut self) -> Result<String, Diagnostic> {
        let is_quoted = self.eat("'");
        let is_part = |c: char| if is_quoted { c != '\'' } else { c.is_alphanumeric() || "_.-+".contains(c) };
        let mut length = 0;
        while let Some(next) = self.rest[length..].chars().next() {
            let reference = "$@%".contains(next).then(|| closing_bracket(&self.rest[length + 1..])).flatten();
            match reference {
                Some(end) => length += end + 2,
                None if is_part(next) => length += next.len_utf8(),
                None => break,
            }
        }
        let (written, rest) = self.rest.split_at(length);
        self.rest = rest;
        match is_quoted {
            true if !self.eat("'") => Err(self.expected("a closing `'`")),
            false if written.is_empty() => Err(self.expected("a value")),
            _ => Ok(written.to_owned()),
        }
    }

    fn close(&mut self, value: bool) -> Result<String, Diagnostic> {
        if self.eat(")") { Ok(value.to_string()) } else { Err(self.expected("`)`")) }
    }

    fn truth(&self, value: &str, is_needed: bool) -> Result<bool, Diagnostic> {
        let wrong = || mistake(self.place.span, format!("this condition needs `true` or `false`, but has `{value}`"));
        boolean(value).or((!is_needed).then_some(false)).ok_or_else(wrong)
    }

    fn eat(&mut self, symbol: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    fn eat_word(&mut self, word: &str) -> bool {
        let rest = self.rest.trim_start();
        let (found, rest) = rest.split_at(rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len()));
        found.eq_ignore_ascii_case(word).then(|| self.rest = rest).is_some()
    }

    fn eat_call(&mut self, function: &str) -> bool {
        self.eat_word(function) && self.eat("(")
    }

    fn expected(&self, what: &str) -> Diagnostic {
        let found = self.rest.split_whitespace().next().map_or("its end".to_owned(), |next| format!("`{next}`"));
        mistake(self.place.span, format!("this condition needs {what} before {found}"))
    }
}

fn are_equal(left: &str, right: &str) -> bool {
    let by_number = number(left).zip(number(right)).map(|(left, right)| left == right);
    let by_truth = boolean(left).zip(boolean(right)).map(|(left, right)| left == right);
    by_number.or(by_truth).unwrap_or_else(|| left.to_lowercase() == right.to_lowercase())
}

pub(crate) fn boolean(text: &str) -> Option<bool> {
    let is_true = is_among(text, &["true", "on", "yes", "!false", "!off", "!no"]);
    (is_true || is_among(text, &["false", "off", "no", "!true", "!on", "!yes"])).then_some(is_true)
}

fn number(text: &str) -> Option<f64> {
    match text.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).ok().map(f64::from),
        None => text.parse().ok().filter(|_| !text.contains(char::is_alphabetic)),
    }
}
