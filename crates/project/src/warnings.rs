//! Which warnings a project silences, and which it makes errors.

use whet_base::{Code, Diagnostic, Severity};

use crate::evaluate::Evaluation;
use crate::is_among;

/// Each list holds codes such as `CS0168`, or `NULLABLE`.
#[derive(Clone, Debug, Default, Hash)]
pub struct WarningPolicy {
    silenced: Vec<String>,
    errors: Vec<String>,
    not_errors: Vec<String>,
    all_are_errors: bool,
    all_are_silenced: bool,
}

impl Evaluation<'_> {
    pub fn warning_policy(&self) -> WarningPolicy {
        let codes = |name| {
            let code = |word: String| word.parse().map_or(word.to_uppercase(), |number| Code::Cs(number).to_string());
            self.words(name).into_iter().map(code).collect()
        };
        WarningPolicy {
            silenced: codes("NoWarn"),
            errors: codes("WarningsAsErrors"),
            not_errors: codes("WarningsNotAsErrors"),
            all_are_errors: self.flag("TreatWarningsAsErrors") == Some(true),
            all_are_silenced: self.text("WarningLevel") == "0",
        }
    }
}

impl WarningPolicy {
    /// The diagnostic as the project wants it: silenced, as it is, or as an error.
    pub fn apply(&self, diagnostic: Diagnostic) -> Option<Diagnostic> {
        if diagnostic.is_error() {
            return Some(diagnostic);
        }
        let is_nullable = matches!(
            diagnostic.code,
            Code::Cs(8597..=8631 | 8633..=8670 | 8714 | 8762..=8777 | 8824 | 8825 | 8847 | 9264)
        );
        let code = diagnostic.code.to_string();
        let is_in = |codes: &[String]| codes.iter().any(|it| *it == code || is_nullable && is_among(it, &["nullable"]));
        if self.all_are_silenced || is_in(&self.silenced) {
            return None;
        }
        let is_error = is_in(&self.errors) || self.all_are_errors && matches!(diagnostic.code, Code::Cs(_));
        if !is_error || is_in(&self.not_errors) {
            return Some(diagnostic);
        }
        let help = format!("the project treats this warning as an error; `<NoWarn>{code}</NoWarn>` would silence it");
        Some(Diagnostic { severity: Severity::Error, ..diagnostic }.help(help))
    }

    /// Whether some warning could stop the program.
    pub fn makes_errors(&self) -> bool {
        self.all_are_errors || self.errors.iter().any(|code| code.starts_with("CS") || code == "NULLABLE")
    }
}
