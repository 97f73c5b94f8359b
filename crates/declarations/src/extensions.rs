//! Extension blocks and their members.

use whet_base::{Diagnostic, name};
use whet_symbols::Modifier::*;
use whet_symbols::{
    ExtensionId, Member, MethodBody, MethodKind, ModifierSet, PropertyId, RefKind, TypeId, TypeParamId,
};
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
        self.allow(&node.modifiers, ModifierSet::EMPTY, "an extension block");
        self.block_receiver(block);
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

    fn block_receiver(&mut self, block: ExtensionId) {
        let symbols = self.symbols;
        let (node, receiver) = (symbols.node(symbols[block].syntax), symbols.extension_receiver(block));
        let Some([written, others @ ..]) = node.parameters.as_deref() else {
            return self.error(1031, node.name.span, "an extension block needs the type of its receiver");
        };
        let (is_named, is_known) = (!receiver.name.as_str().is_empty(), receiver.ty != TypeId::ERROR);
        let is_readonly = matches!(receiver.ref_kind, RefKind::In | RefKind::RefReadonly);
        let is_struct = symbols.def_of(receiver.ty).is_some_and(|def| symbols[def].is_value_type());
        let rules = [
            (!others.is_empty(), 9285, "must be the block's only parameter"),
            (written.modifiers.has(This), 27, "needs no `this` in an extension block"),
            (receiver.is_params, 1670, "cannot be `params`"),
            (receiver.default.is_some(), 9284, "cannot have a default"),
            (receiver.ref_kind == RefKind::Out, 8328, "cannot be `out`"),
            (
                !is_named && (receiver.ref_kind != RefKind::None || receiver.is_scoped),
                9305,
                "needs a name to have modifiers",
            ),
            (
                is_known && receiver.ref_kind == RefKind::Ref && !symbols.is_value_type(receiver.ty),
                9300,
                "is `ref`, so it must be of a value type",
            ),
            (is_known && is_readonly && !is_struct, 9301, "is a read-only reference, so it must be a struct"),
            (is_named && symbols.is_static_class(receiver.ty), 721, "is of a static class, so it cannot have a name"),
            (
                symbols[block].type_params.iter().any(|&it| symbols[it].name == receiver.name),
                9287,
                "has the name of a type parameter",
            ),
        ];
        if let Some(&(_, number, problem)) = rules.iter().find(|rule| rule.0) {
            self.error(number, written.span, format!("the receiver {problem}"));
        }
    }

    /// The names that a member of an extension block cannot take.
    pub fn extension_names(&mut self, member: Member) {
        let symbols = self.symbols;
        let block_of = |member| match member {
            Member::Method(method) if symbols[method].kind == MethodKind::Ordinary => symbols[method].extension,
            Member::Property(property) => symbols[property].extension,
            _ => None,
        };
        let Some(block) = block_of(member) else { return };
        let (header, receiver, shared) =
            (symbols.header(member), symbols.extension_receiver(block), &symbols[block].type_params);
        let own = member.as_method().map_or(&[][..], |method| &symbols[method].type_params[shared.len()..]);
        let has = |params: &[TypeParamId], name| params.iter().any(|&it| symbols[it].name == name);
        let has_value = member.as_property().is_some_and(|property| symbols[property].setter().is_some());
        let is_rival = |&other: &Member| {
            matches!((member, other), (Member::Method(_), Member::Property(_)))
                && block_of(other).is_some_and(|it| symbols.extension_receiver(it).ty == receiver.ty)
        };
        let rules = [
            (
                symbols.def_of(receiver.ty).is_some_and(|def| symbols[def].name == header.name),
                9326,
                "cannot have the name of the type that it extends",
            ),
            (own.iter().any(|&it| has(shared, symbols[it].name)), 9289, "repeats a type parameter of its block"),
            (has(own, receiver.name), 9292, "has a type parameter with the name of the receiver"),
            (
                has_value && receiver.name == name!("value"),
                9291,
                "has a setter, so its receiver cannot be named `value`",
            ),
            (
                symbols.members_named(self.def, header.name).iter().any(is_rival),
                102,
                "has the name of a property of the same receiver",
            ),
        ];
        self.first_broken(member, header.span, &rules);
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
