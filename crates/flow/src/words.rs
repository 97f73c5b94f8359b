//! What a body with errors may use. Code that did not bind is missing from the bound tree, so only its text can tell.

use whet_bound::{Body, FunctionKind};
use whet_symbols::Symbols;

/// Each word of the body's source, as often as it occurs.
pub fn of<'a>(symbols: &'a Symbols, body: &Body) -> impl Iterator<Item = &'a str> + use<'a> {
    let method = match body.functions.first().map(|root| root.kind) {
        Some(FunctionKind::Method(method)) => Some(&symbols[method]),
        _ => None,
    };
    let spans = method.map_or(Vec::new(), |method| match method.syntax {
        Some(syntax) if !method.is_any_constructor() => {
            vec![symbols.node(syntax).span]
        }
        // A constructor includes the initialisers of its type.
        _ => symbols.declarations(method.owner).iter().map(|&part| symbols.node(part).span).collect(),
    });
    spans.into_iter().flat_map(|span| symbols.sources.text(span).split(|c: char| !c.is_alphanumeric() && c != '_'))
}
