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
    type_parameters: &'a [ast::TypeParameter],
    parameters: &'a [ast::Parameter],
    is_implementation: bool,
}

impl<'a> PartialPart<'a> {
    fn of(symbols: &'a Symbols, syntax: Syntax<MemberId>) -> Option<PartialPart<'a>> {
        let tree = symbols.tree(syntax.scope.file);
        let (modifiers, name, type_parameters, parameters, has_body) = match &tree[syntax.node].kind {
            MemberKind::Function(function) => {
                let node = &tree[*function];
                (&node.modifiers, node.name, &node.type_parameters[..], &node.parameters[..], node.body.is_some())
            }
            MemberKind::Property(node) | MemberKind::Indexer(node) | MemberKind::Event(node) => {
                let has_body = node.accessors.iter().any(|&accessor| tree[accessor].body.is_some());
                (&node.modifiers, node.name, &[][..], &node.parameters[..], has_body)
            }
            MemberKind::EventField(node) => (&node.modifiers, node.declarators.first()?.name, &[][..], &[][..], false),
            _ => return None,
        };
        let is_implementation = has_body || modifiers.has(Modifier::Extern);
        modifiers.has(Modifier::Partial).then_some(PartialPart {
            syntax,
            name: name.name,
            type_parameters,
            parameters,
            is_implementation,
        })
    }

    fn matches(&self, other: &PartialPart, symbols: &Symbols) -> bool {
        // The method's own type parameters do not exist yet. Each is an unknown name, which its position stands for.
        let types = |part: &PartialPart| {
            let mut unknown = Vec::new();
            let mut resolve = |ty| symbols.erase(symbols.resolve_type(part.syntax.scope, ty, &mut unknown));
            let types: Vec<_> = part.parameters.iter().map(|it| (it.ref_kind, it.ty.map(&mut resolve))).collect();
            let position = |name| part.type_parameters.iter().position(|it| it.name.name.as_str() == name);
            (types, unknown.iter().map(|error| position(symbols.sources.text(error.span))).collect::<Vec<_>>())
        };
        (self.name, self.type_parameters.len()) == (other.name, other.type_parameters.len())
            && types(self) == types(other)
    }
}
