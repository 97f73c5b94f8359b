//! The implementing part of a partial member repeats the defining one (§15.6.9).

use whet_symbols::Modifier::*;
use whet_symbols::{Member, MethodId, ModifierSet, PropertyId, Scope, Syntax};
use whet_syntax::ast::{AccessorKind, Function, FunctionKind, MemberKind, Parameter, PropertyDecl};

use crate::Checker;
use crate::modifiers::ACCESS;

impl<'a> Checker<'a> {
    pub fn method_parts(&mut self, id: MethodId) {
        let symbols = self.symbols;
        let (Some(defining), Some(code)) = (symbols[id].definition, symbols[id].syntax) else { return };
        let (first, second) = (symbols.node(defining), symbols.node(code));
        self.partial_comes_last(&first.modifiers);
        let returns =
            first.returns.map(|it| symbols.resolve_type(defining.scope.in_method(id), it.ty, &mut Vec::new()));
        let differs = |ty| {
            !symbols.contains_error(ty)
                && !symbols.is_open(ty)
                && !symbols.is_identical(ty, symbols.signature(id).return_type)
        };
        let by_reference = |part: &Function| part.returns.map(|returns| returns.ref_kind);
        let constraint_counts = |part: &Function| -> Vec<_> {
            let clause = |name| part.constraints.iter().find(|clause| clause.name.name == name);
            part.type_parameters.iter().map(|it| clause(it.name.name).map(|clause| clause.constraints.len())).collect()
        };
        let declared =
            |parameter: &Parameter| symbols.resolve_param(defining.scope.in_method(id), parameter, &mut Vec::new()).ty;
        let (written, signature) = (first.parameters.iter().map(declared), symbols.signature(id));
        let renames = |(a, b)| a != b && symbols.is_identical(a, b);
        let has_other_names = written
            .zip(signature.params.iter().map(|it| it.ty))
            .chain(returns.map(|it| (it, signature.return_type)))
            .any(renames);
        let chains = matches!(first.kind, FunctionKind::Constructor(Some(_)));
        let own = [
            (has_other_names, 8142, "has parts whose tuple elements have different names"),
            (chains, 9280, "can call another constructor only in its implementing part"),
            (returns.is_some_and(differs), 8817, "has parts whose return types differ"),
            (by_reference(first) != by_reference(second), 8818, "must return by reference in both parts or in neither"),
            (constraint_counts(first) != constraint_counts(second), 761, "has parts whose constraints differ"),
        ];
        let shared = shared_rules([first.modifiers.set, second.modifiers.set], [&first.parameters, &second.parameters]);
        self.first_broken(Member::Method(id), second.name.span, &[&own[..], &shared].concat());
        self.useless_defaults(&second.parameters, "the defining part's");
    }

    pub fn property_parts(&mut self, id: PropertyId, scope: Scope, first: &PropertyDecl) {
        let (symbols, member) = (self.symbols, Member::Property(id));
        let Some(code) = symbols[id].implementation else { return };
        let (MemberKind::Property(second) | MemberKind::Indexer(second)) = &symbols.node(code).kind else { return };
        self.partial_comes_last(&second.modifiers);
        let ty = symbols.resolve_type(code.scope, second.ty, &mut self.diagnostics);
        let expected = symbols.property_signature(id).return_type;
        let is_known = !symbols.contains_error(ty) && !symbols.contains_error(expected);
        let own = [
            (is_known && !symbols.is_identical(ty, expected), 9255, "has parts whose types differ"),
            (first.ref_kind != second.ref_kind, 8818, "must return by reference in both parts or in neither"),
            (first.modifiers.has(Required) != second.modifiers.has(Required), 9257, "is required in only one part"),
            (first.initializer.is_some() && second.initializer.is_some(), 9263, "has an initialiser in both parts"),
        ];
        let shared = shared_rules([first.modifiers.set, second.modifiers.set], [&first.parameters, &second.parameters]);
        self.first_broken(member, second.name.span, &[&own[..], &shared].concat());
        for is_getter in [true, false] {
            match (self.accessor(scope, first, is_getter), self.accessor(code.scope, second, is_getter)) {
                (Some(_), None) => {
                    self.error(9252, second.name.span, "this part lacks an accessor of the defining part")
                }
                (None, Some((_, code))) => self.error(9253, code.name.span, "the defining part has no such accessor"),
                (Some((declared, first)), Some((kind, second))) => {
                    let own = [(declared != kind, 9254, "must use `init` in both parts or in neither")];
                    let shared = shared_rules([first.modifiers.set, second.modifiers.set], [&[], &[]]);
                    self.first_broken(member, second.name.span, &[&own[..], &shared].concat());
                }
                (None, None) => {}
            }
        }
    }

    fn accessor(&self, scope: Scope, part: &PropertyDecl, is_getter: bool) -> Option<(AccessorKind, &'a Function)> {
        let symbols = self.symbols;
        part.accessors.iter().map(|&node| symbols.node(Syntax { scope, node })).find_map(|node| match node.kind {
            FunctionKind::Accessor(kind) if (kind == AccessorKind::Get) == is_getter => Some((kind, node)),
            _ => None,
        })
    }
}

fn shared_rules(modifiers: [ModifierSet; 2], parameters: [&[Parameter]; 2]) -> [(bool, u16, &'static str); 8] {
    let differ_in = |which| modifiers[0].intersection(which) != modifiers[1].intersection(which);
    let pairs = || parameters[0].iter().zip(parameters[1]);
    let parameters_differ_in = |which| pairs().any(|(a, b)| a.modifiers.has(which) != b.modifiers.has(which));
    [
        (differ_in(ModifierSet::of(&[Static])), 763, "must be static in both parts or in neither"),
        (differ_in(ModifierSet::of(&[Readonly])), 8663, "must be `readonly` in both parts or in neither"),
        (differ_in(ACCESS), 8799, "has parts that differ in accessibility"),
        (differ_in(ModifierSet::of(&[Virtual, Override, Sealed, New])), 8800, "has parts whose modifiers differ"),
        (differ_in(ModifierSet::of(&[Unsafe])), 764, "must be `unsafe` in both parts or in neither"),
        (parameters_differ_in(Params), 758, "must have `params` in both parts or in neither"),
        (parameters_differ_in(This), 755, "must be an extension in both parts or in neither"),
        (parameters_differ_in(Scoped), 8988, "must have the same `scoped` parameters in both parts"),
    ]
}
