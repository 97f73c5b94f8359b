//! The overloads of the call that the cursor is in.

use whet_base::{FileId, Span};
use whet_syntax::ast::{Argument, ExprKind, FunctionKind};
use whet_syntax::{SyntaxTree, Token, TokenKind};

use crate::Snapshot;
use crate::describe::{documentation, signature};
use crate::regions::{Regions, attributes};

pub struct SignatureHelp {
    pub signatures: Vec<Signature>,
    /// The one that the call means, or else the first with enough parameters.
    pub active: usize,
}

pub struct Signature {
    pub label: String,
    pub documentation: String,
    /// Each is a part of `label`.
    pub parameters: Vec<String>,
    /// The one that the argument at the cursor is for.
    pub active: Option<usize>,
}

impl Snapshot {
    pub fn signature_help(&self, file: FileId, offset: u32) -> Option<SignatureHelp> {
        let (symbols, tokens, mut regions) = (&self.symbols, self.tokens(file), Regions::of(&self.symbols, file));
        let tree = regions.tree;
        let (call, arguments) = open_parentheses(tokens.before(offset)).find_map(|end| call_after(tree, end))?;
        let is_passed = |argument: &&Argument| {
            tokens.first_from(argument.span.end).is_some_and(|next| next.kind == TokenKind::Comma && next.end <= offset)
        };
        let position = arguments.iter().take_while(is_passed).count();
        let name = arguments.get(position).and_then(|argument| argument.name);

        let survey = regions.survey_about(call);
        let describe = |&(method, hides_receiver): &(whet_symbols::MethodRef, bool)| {
            let method = survey.chosen.filter(|chosen| chosen.def == method.def).unwrap_or(method);
            let params = symbols.signature(method.def).params.get(hides_receiver.into()..).unwrap_or_default();
            let active = match name {
                Some(name) => params.iter().position(|param| param.name == name.name),
                None if position < params.len() => Some(position),
                None => params.iter().position(|param| param.is_params),
            };
            let (label, parameters) = signature(symbols, method, hides_receiver);
            Signature {
                label,
                documentation: documentation(symbols, whet_binder::Entity::Method(method)),
                parameters,
                active,
            }
        };
        let signatures: Vec<Signature> = survey.overloads.iter().map(describe).collect();
        let chosen =
            survey.overloads.iter().position(|(it, _)| survey.chosen.is_some_and(|chosen| chosen.def == it.def));
        let active = chosen.or_else(|| signatures.iter().position(|it| it.active.is_some())).unwrap_or(0);
        (!signatures.is_empty()).then_some(SignatureHelp { signatures, active })
    }
}

/// For each `(` of this statement that is still open, from the innermost, the end of the token before it.
fn open_parentheses(tokens: &[Token]) -> impl Iterator<Item = u32> {
    let mut depth = 0;
    let step = move |pair: &[Token]| {
        match (pair[1].kind, depth) {
            (TokenKind::Semicolon | TokenKind::OpenBrace, 0) => return None,
            (TokenKind::OpenParen, 0) => return Some(Some(pair[0].end)),
            (TokenKind::OpenParen | TokenKind::OpenBrace, _) => depth -= 1,
            (TokenKind::CloseParen | TokenKind::CloseBrace, _) => depth += 1,
            _ => {}
        }
        Some(None)
    };
    tokens.windows(2).rev().map_while(step).flatten()
}

/// The call whose arguments follow an offset, under the span by which the binder knows it.
fn call_after(tree: &SyntaxTree, end: u32) -> Option<(Span, &[Argument])> {
    let after_keyword = |span: Span, keyword: &str| span.start + keyword.len() as u32;
    let calls = tree.exprs().filter_map(|(_, expr)| match &expr.kind {
        ExprKind::Call { callee, arguments } => Some((tree[*callee].span.end, expr.span, arguments)),
        ExprKind::New { ty: Some(ty), arguments, .. } => Some((tree[*ty].span.end, tree[*ty].span, arguments)),
        ExprKind::New { ty: None, arguments, .. } => Some((after_keyword(expr.span, "new"), expr.span, arguments)),
        _ => None,
    });
    let initializers = tree.functions().filter_map(|(_, function)| match &function.kind {
        FunctionKind::Constructor(Some(it)) => Some((after_keyword(it.span, "base"), it.span, &it.arguments)),
        _ => None,
    });
    let bases = tree.type_decls().filter_map(|(_, ty)| {
        let (span, arguments) = ty.base_arguments.as_ref()?;
        Some((tree[*ty.bases.first()?].span.end, *span, arguments))
    });
    let applied = attributes(tree).map(|it| (tree[it.name].span.end, it.span, &it.arguments));
    let mut all = calls.chain(initializers).chain(bases).chain(applied);
    all.find(|call| call.0 == end).map(|(_, span, arguments)| (span, &arguments[..]))
}
