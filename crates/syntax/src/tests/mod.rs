//! Source text in; the shape of the tree, the values of literals, or the errors out.

mod declarations;
mod directives;
mod expressions;
mod literals;
mod recovery;

use std::fmt::Debug;

use whet_base::{Diagnostic, FileId, Name, Sources, Span};

use crate::ast::{ExprKind, SyntaxTree};
use crate::{ParseOptions, parse};

fn parsed(text: &str) -> (SyntaxTree, Vec<Diagnostic>) {
    parse(FileId(0), text, &ParseOptions { defines: vec![Name::new("DEBUG")], ..ParseOptions::default() })
}

fn valid(text: &str) -> SyntaxTree {
    assert_eq!(errors(text), "", "in {text}");
    parsed(text).0
}

/// One line for each diagnostic.
fn errors(text: &str) -> String {
    let sources = Sources::default();
    let file = &sources[sources.add("test.cs", text.to_owned())];
    let line = |diagnostic: &Diagnostic| {
        let position = file.position(diagnostic.span.start);
        format!("{}:{} {} {}\n", position.line, position.column, diagnostic.code, diagnostic.message)
    };
    parsed(text).1.iter().map(line).collect()
}

fn variant(kind: &impl Debug) -> String {
    format!("{kind:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

/// The text, with each node written as `Kind‹text›`. Nodes come after their parts.
fn annotated(text: &str, nodes: impl Iterator<Item = (Span, String)>) -> String {
    let mut marks = vec![(String::new(), String::new()); text.len() + 1];
    for (span, kind) in nodes {
        marks[span.start as usize].1.insert_str(0, &format!("{kind}‹"));
        marks[span.end as usize].0.push('›');
    }
    let chars = text.char_indices().chain([(text.len(), '\n')]);
    chars.map(|(at, c)| format!("{}{}{c}", marks[at].0, marks[at].1)).collect()
}

/// Shows the expressions, apart from names and literals, on each line.
fn expression_shapes(lines: &str) -> String {
    let shape = |line: &str| {
        let text = format!("_ = {};", line.trim());
        let tree = valid(&text);
        let nodes = tree.exprs().filter(|(_, expr)| {
            expr.span.start > 0
                && !matches!(expr.kind, ExprKind::Name(_) | ExprKind::Literal(_) | ExprKind::ConditionalReceiver)
        });
        annotated(&text, nodes.map(|(_, expr)| (expr.span, variant(&expr.kind))))["_ = ".len()..].replace(";\n", "\n")
    };
    lines.trim().lines().map(shape).collect()
}
