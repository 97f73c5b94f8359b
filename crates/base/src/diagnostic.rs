//! Diagnostics as plain data. The driver renders them.

use std::fmt;

use crate::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Code {
    /// Roslyn's number for the same mistake: `Cs(266)` is CS0266.
    Cs(u16),
    /// Valid C# that whet does not compile.
    Unsupported,
    /// The program passes one of whet's stated limits.
    Limit,
    /// A fault of whet's own.
    Internal,
    /// A mistake in the input of `whet grammar`.
    Grammar,
    /// A mistake in a project, a solution or a `#:` directive.
    Project,
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Code::Cs(number) => write!(f, "CS{number:04}"),
            Code::Unsupported => f.write_str("WH0001"),
            Code::Limit => f.write_str("WH0002"),
            Code::Internal => f.write_str("WH0003"),
            Code::Grammar => f.write_str("WH0004"),
            Code::Project => f.write_str("WH0005"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub span: Span,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub code: Code,
    pub span: Span,
    pub message: String,
    /// A label at `span` itself is the primary one.
    pub labels: Vec<Label>,
    pub help: Vec<String>,
}

impl Diagnostic {
    pub fn new(severity: Severity, code: Code, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic { severity, code, span, message: message.into(), labels: Vec::new(), help: Vec::new() }
    }

    /// An error under Roslyn's number.
    pub fn error(number: u16, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Severity::Error, Code::Cs(number), span, message)
    }

    /// A warning under Roslyn's number.
    pub fn warning(number: u16, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Severity::Warning, Code::Cs(number), span, message)
    }

    pub fn unsupported(span: Span, what: impl fmt::Display) -> Diagnostic {
        Diagnostic::new(Severity::Error, Code::Unsupported, span, format!("whet does not support {what}"))
    }

    pub fn limit(span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Severity::Error, Code::Limit, span, message)
    }

    pub fn internal(span: Span, message: impl fmt::Display) -> Diagnostic {
        Diagnostic::new(Severity::Error, Code::Internal, span, format!("internal error: {message}"))
            .help("this is a fault in whet; please report it with the program that caused it")
    }

    /// Says more about the main span.
    pub fn primary(self, text: impl Into<String>) -> Diagnostic {
        let span = self.span;
        self.secondary(span, text)
    }

    /// Points at another place that explains the mistake.
    pub fn secondary(mut self, span: Span, text: impl Into<String>) -> Diagnostic {
        self.labels.push(Label { span, text: text.into() });
        self
    }

    pub fn help(mut self, text: impl Into<String>) -> Diagnostic {
        self.help.push(text.into());
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}
