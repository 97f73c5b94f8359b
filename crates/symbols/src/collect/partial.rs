//! Pairs the defining and implementing parts of partial members (§15.6.9).

use whet_base::Name;
use whet_syntax::ast::{self, MemberId, MemberKind};

use super::Collector;
use crate::{Modifier, Symbols, Syntax};

impl Collector<'_> {
    pub(super) fn pair_partial_members(&mut self) {
        let symbols = self.symbols;
        let members = symbols.declarations(self.def).iter().flat_map(|&part| {
            symbols.node(part).members.iter().filter_map(move |&member| PartialPart::of(symbols, part.scope.at(member)))
        });
        let (mut implementations, definitions): (Vec<_>, Vec<_>) = members.partition(|part| part.is_implementation);
        for definition in definitions {
            let Some(index) = implementations.iter().position(|part| definition.matches(part, symbols)) else {
                continue;
            };
            let implementation = implementations.remove(index).syntax;
            self.partners.insert((definition.syntax.scope.file, definition.syntax.node), Some(implementation));
            self.partners.insert((implementation.scope.file, implementation.node), None);
        }
    }
}

/// One part of a partial member.
struct PartialPart<'a> {
    syntax: Syntax<MemberId>,
    name: Name,
    arity: usize,
    parameters: &'a [ast::Parameter],
    is_implementation: bool,
}

impl<'a> PartialPart<'a> {
    fn of(symbols: &'a Symbols, syntax: Syntax<MemberId>) -> Option<PartialPart<'a>> {
        let tree = symbols.tree(syntax.scope.file);
        let (modifiers, name, arity, parameters, has_body) = match &tree[syntax.node].kind {
            MemberKind::Function(function) => {
                let node = &tree[*function];
                (&node.modifiers, node.name, node.type_parameters.len(), &node.parameters[..], node.body.is_some())
            }
            MemberKind::Property(node) | MemberKind::Indexer(node) | MemberKind::Event(node) => {
                let has_body = node.accessors.iter().any(|&accessor| tree[accessor].body.is_some());
                (&node.modifiers, node.name, 0, &node.parameters[..], has_body)
            }
            MemberKind::EventField(node) => (&node.modifiers, node.declarators.first()?.name, 0, &[][..], false),
            _ => return None,
        };
        let is_implementation = has_body || modifiers.has(Modifier::Extern);
        modifiers.has(Modifier::Partial).then_some(PartialPart {
            syntax,
            name: name.name,
            arity,
            parameters,
            is_implementation,
        })
    }

    fn matches(&self, other: &PartialPart, symbols: &Symbols) -> bool {
        // The method's own type parameters do not exist yet, so they all resolve alike, to the error type.
        let types = |part: &PartialPart| -> Vec<_> {
            let resolve = |ty| symbols.erase(symbols.resolve_type(part.syntax.scope, ty, &mut Vec::new()));
            part.parameters.iter().map(|parameter| (parameter.ref_kind, parameter.ty.map(resolve))).collect()
        };
        (self.name, self.arity) == (other.name, other.arity) && types(self) == types(other)
    }
}
