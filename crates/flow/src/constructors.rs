//! Constructors that call themselves, directly or in a circle (§15.11.2).

use whet_base::{Diagnostic, FxHashMap};
use whet_bound::Delegation;

/// Each circle is blamed on the call that closes it.
pub fn constructor_circles(all: &[Delegation]) -> Vec<Diagnostic> {
    let (mut next, mut errors) = (FxHashMap::default(), Vec::new());
    for &Delegation { from, to, span } in all {
        if from == to {
            errors.push(Diagnostic::error(516, span, "a constructor cannot call itself"));
        } else if std::iter::successors(Some(to), |it| next.get(it).copied()).any(|it| it == from) {
            errors.push(Diagnostic::error(768, span, "this constructor calls itself through another"));
        } else {
            next.insert(from, to);
        }
    }
    errors
}
