//! User-defined operators and conversions (§15.10).

use whet_base::Name;
use whet_symbols::Modifier::*;
use whet_symbols::{Accessibility, Member, MethodId, MethodRef, RefKind, TypeId, names};
use whet_syntax::ast::{BinaryOp, Function, FunctionKind, OverloadedOperator, UnaryOp};

use crate::Checker;

impl Checker<'_> {
    /// Says whether the modifiers are sound.
    pub fn operator(&mut self, id: MethodId, node: &Function) -> bool {
        let (symbols, member) = (self.symbols, Member::Method(id));
        let (method, signature) = (&symbols[id], symbols.signature(id));
        let is_explicit = method.explicit_interface.is_some();
        let is_instance = method.name.as_str().ends_with("Assignment");
        let is_hidden = method.accessibility != Accessibility::Public && !is_explicit;
        let is_passed_badly =
            |param: &whet_symbols::Param| matches!(param.ref_kind, RefKind::Ref | RefKind::Out) && !param.is_this;
        let rules = [
            (
                self.ty.is_static() && method.extension.is_none(),
                715,
                "is an operator, which a static class cannot have",
            ),
            (!is_instance && (is_hidden || !node.modifiers.has(Static)), 558, "must be public and static"),
            (is_instance && is_hidden, 9308, "must be public"),
            (is_instance && node.modifiers.has(Static), 106, "changes its operand, so it cannot be static"),
            (is_instance && signature.return_type != TypeId::VOID, 9310, "must return `void`"),
            (!is_instance && signature.return_type == TypeId::VOID, 590, "cannot return `void`"),
            (signature.params.iter().any(is_passed_badly), 631, "cannot take `ref` or `out` parameters"),
        ];
        if !self.allow(&node.modifiers, self.member_modifiers(is_explicit, &[]), "an operator")
            || self.first_broken(member, method.span, &rules)
        {
            return false;
        }
        let types: Vec<TypeId> = signature.params.iter().map(|param| param.ty).chain([signature.return_type]).collect();
        if !is_explicit && !is_instance && !types.contains(&TypeId::ERROR) {
            match (&node.kind, &types[..]) {
                (&FunctionKind::Operator { op, .. }, [operands @ .., result]) => {
                    self.operands(id, op, operands, *result);
                    self.partner(id, op);
                }
                (_, &[from, to]) => self.conversion(id, from, to),
                _ => {}
            }
        }
        if !is_explicit {
            self.unchecked_form(id, node);
        }
        if let Some(block) = method.extension.filter(|_| is_instance) {
            let receiver = symbols.extension_receiver(block);
            let is_known = receiver.ty != TypeId::ERROR && receiver.ref_kind != RefKind::Ref;
            let rules = [
                (
                    is_known && symbols.is_value_type(receiver.ty),
                    9322,
                    "changes a struct, so its receiver must be `ref`",
                ),
                (
                    is_known && !symbols.is_reference_type(receiver.ty),
                    9323,
                    "needs to know that its receiver is a class",
                ),
            ];
            self.first_broken(member, method.span, &rules);
        }
        self.combine(member, node.modifiers.set, is_explicit)
    }

    /// Whether the type is the one that declares the operator, or stands for it.
    fn is_own(&self, id: MethodId, ty: TypeId) -> bool {
        let symbols = self.symbols;
        let own = symbols[id].extension.map_or(self.ty.ty, |block| symbols.extension_receiver(block).ty);
        let is_self_type =
            self.ty.is_interface() && symbols.as_type_param(ty).is_some() && symbols.all_interfaces(ty).contains(&own);
        is_self_type || symbols.is_identical(ty, own) || symbols.is_identical(symbols.strip_nullable(ty), own)
    }

    fn operands(&mut self, id: MethodId, op: OverloadedOperator, operands: &[TypeId], result: TypeId) {
        let is_step = matches!(op, OverloadedOperator::Increment | OverloadedOperator::Decrement);
        let is_test = matches!(op, OverloadedOperator::True | OverloadedOperator::False);
        let is_shift = matches!(
            op,
            OverloadedOperator::Binary(BinaryOp::ShiftLeft | BinaryOp::ShiftRight | BinaryOp::UnsignedShiftRight)
        );
        let is_equality = matches!(op, OverloadedOperator::Binary(BinaryOp::Equal | BinaryOp::NotEqual));
        let Some(&first) = operands.first() else { return };
        let first_is_own = self.is_own(id, first);
        let rules = [
            (is_step && !first_is_own, 559, "must take the type that declares it"),
            (
                is_step && !self.symbols.is_subtype(result, first),
                448,
                "must return its operand's type, or one derived from it",
            ),
            (
                is_equality && self.ty.is_interface() && !self.symbols[id].is_virtual(),
                567,
                "is in an interface, so it must be abstract or virtual",
            ),
            (
                is_equality
                    && self.ty.is_interface()
                    && !operands.iter().any(|&ty| ty != self.ty.ty && self.is_own(id, ty)),
                9046,
                "must take a type parameter that is constrained to its interface",
            ),
            (is_test && result != TypeId::BOOL, 215, "must return `bool`"),
            (is_shift && !first_is_own, 564, "must take the type that declares it as its first operand"),
            (operands.len() == 1 && !first_is_own, 562, "must take the type that declares it"),
            (
                !operands.iter().any(|&ty| self.is_own(id, ty)),
                563,
                "must take the type that declares it as one operand",
            ),
        ];
        self.first_broken(Member::Method(id), self.symbols[id].span, &rules);
    }

    /// Some operators come in pairs.
    fn partner(&mut self, id: MethodId, op: OverloadedOperator) {
        use BinaryOp::*;
        use OverloadedOperator::{Binary, False, True};
        let (partner, text) = match op {
            Binary(Equal) => (Binary(NotEqual), "!="),
            Binary(NotEqual) => (Binary(Equal), "=="),
            Binary(Less) => (Binary(Greater), ">"),
            Binary(Greater) => (Binary(Less), "<"),
            Binary(LessOrEqual) => (Binary(GreaterOrEqual), ">="),
            Binary(GreaterOrEqual) => (Binary(LessOrEqual), "<="),
            True => (False, "false"),
            False => (True, "true"),
            _ => return,
        };
        self.require_operator(id, names::operator(partner, false), 216, text);
    }

    /// A checked operator needs one that is not.
    fn unchecked_form(&mut self, id: MethodId, node: &Function) {
        use BinaryOp::*;
        use OverloadedOperator::{Binary, Compound, Decrement, Increment, Unary};
        let name = match node.kind {
            FunctionKind::Conversion { is_explicit, is_checked: true } => names::conversion(is_explicit, false),
            FunctionKind::Operator { op, is_checked: true } => match op {
                Increment | Decrement if node.parameters.is_empty() => {
                    names::instance_increment(op == Decrement, false)
                }
                Binary(Add | Subtract | Multiply | Divide)
                | Compound(Add | Subtract | Multiply | Divide)
                | Unary(UnaryOp::Minus)
                | Increment
                | Decrement => names::operator(op, false),
                _ => return self.error(9023, self.symbols[id].span, "this operator has no `checked` form"),
            },
            _ => return,
        };
        self.require_operator(id, name, 9025, "without `checked`");
    }

    /// One of this name with the same signature.
    fn require_operator(&mut self, id: MethodId, name: Name, number: u16, text: &str) {
        let (symbols, own) = (self.symbols, self.symbols.method_ref(id));
        let matches = |other: MethodRef| symbols.same_signature(own, other) && symbols.same_result(own, other);
        if !self.has_error(own)
            && !symbols.methods_named(self.def, name).any(|other| matches(symbols.method_ref(other)))
        {
            let message = format!("`{}` needs a matching operator {text}", symbols.display_method(own));
            self.error(number, symbols[id].span, message);
        }
    }

    fn conversion(&mut self, id: MethodId, from: TypeId, to: TypeId) {
        let symbols = self.symbols;
        let (from_own, to_own) = (self.is_own(id, from), self.is_own(id, to));
        let other = symbols.strip_nullable(if from_own { to } else { from });
        let is_named = symbols.def_of(other).is_some() && !self.ty.is_interface();
        let rules = [
            (!from_own && !to_own, 556, "must convert to or from the type that declares it"),
            (from_own && to_own && symbols.is_identical(from, to), 555, "cannot convert a type to itself"),
            (symbols.is_interface(other), 552, "cannot convert to or from an interface"),
            (is_named && symbols.is_subtype(self.ty.ty, other), 553, "cannot convert to or from a base class"),
            (is_named && symbols.is_subtype(other, self.ty.ty), 554, "cannot convert to or from a derived class"),
        ];
        let applicable = if from_own && to_own { &rules[..2] } else { &rules[..] };
        self.first_broken(Member::Method(id), symbols[id].span, applicable);
    }
}
