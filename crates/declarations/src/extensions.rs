//! Extension blocks and their members.

use whet_base::Diagnostic;
use whet_symbols::Modifier::*;
use whet_symbols::{ExtensionId, Member, MethodBody, PropertyId, RefKind};
use whet_syntax::ast::{FunctionKind, MemberKind};

use crate::Checker;

impl Checker<'_> {
    pub fn extension_block(&mut self, block: ExtensionId) {
        let symbols = self.symbols;
        let syntax = symbols[block].syntax;
        let (node, receiver) = (symbols.node(syntax), symbols.extension_receiver(block));
        if !self.ty.is_static() || self.ty.is_generic() || self.ty.outer.is_some() {
            self.error(
                9283,
                node.name.span,
                "an extension block must be in a top-level static class that is not generic",
            );
        }
        self.type_parameters(syntax.scope, &symbols[block].type_params, &node.type_parameters, &node.constraints);
        self.diagnostics.extend(symbols.type_constraint_errors(receiver.ty, node.name.span));
        if receiver.ref_kind == RefKind::Ref && !symbols.is_value_type(receiver.ty) {
            self.error(9300, receiver.span, "a `ref` receiver must be of a value type");
        }
        if receiver.is_params {
            self.error(1670, receiver.span, "a receiver cannot be `params`");
        } else if receiver.default.is_some() {
            self.error(9284, receiver.span, "a receiver cannot have a default");
        }
        let tree = symbols.tree(syntax.scope.file);
        for member in node.members.iter().map(|&member| &tree[member]) {
            let (modifiers, name) = match &member.kind {
                MemberKind::Function(function) => {
                    let function = &tree[*function];
                    let is_allowed = matches!(function.kind, FunctionKind::Method | FunctionKind::Operator { .. });
                    (is_allowed.then_some(&function.modifiers), function.name.span)
                }
                MemberKind::Property(property) => (Some(&property.modifiers), property.name.span),
                _ => (None, member.span),
            };
            self.diagnostics.push(match modifiers {
                None => {
                    Diagnostic::error(9282, name, "an extension block can hold only methods, properties and operators")
                }
                Some(modifiers) if !modifiers.has(Static) && receiver.name.as_str().is_empty() => {
                    Diagnostic::error(9303, name, "an instance member needs the block's receiver to have a name")
                }
                Some(_) => continue,
            });
        }
    }

    /// The rules that only a property in an extension block has. It says whether they hold.
    pub fn extension_property(&mut self, id: PropertyId) -> bool {
        let symbols = self.symbols;
        let property = &symbols[id];
        let Some(block) = property.extension else { return true };
        let accessors = || [property.getter(), property.setter()].into_iter().flatten().map(|it| &symbols[it]);
        let receiver = symbols.extension_receiver(block).ty;
        let indices = || symbols.property_signature(id).params.iter().map(|param| param.ty);
        let is_inferred = |&param| indices().chain([receiver]).any(|ty| symbols.mentions(ty, param));
        let rules = [
            (accessors().any(|it| it.body == MethodBody::Omitted), 9282, "is an extension, so it cannot be automatic"),
            (accessors().any(|it| it.is_init), 9304, "is an extension, so it cannot have `init`"),
            (
                !symbols.contains_error(receiver) && !symbols[block].type_args.iter().all(is_inferred),
                9295,
                "needs a receiver that uses every type parameter of its block",
            ),
        ];
        !self.first_broken(Member::Property(id), property.span, &rules)
    }
}
