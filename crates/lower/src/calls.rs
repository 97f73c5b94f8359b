//! Calls, property reads and delegates (§12.6.6, §10.8).
//!
//! ```text
//! s.M(b: B(), a: A())        →   t0 = B(); t1 = A(); S.M(&s, t1, t0)
//! Action a = s.M;            →   a = new Action(S.M on (object)s)
//! ```

use whet_base::name;
use whet_bound::{self as bound, Argument, PropertyAccess, Receiver};
use whet_lowered::{Callee, Dispatch, Expr, ExprKind};
use whet_symbols::{MethodRef, RefKind, Type, TypeId, TypeList};

use crate::code::Code;
use crate::functions::Lowerer;
use crate::library::Class;
use crate::nodes::{direct, node, upcast, wrap};

/// A receiver and arguments, lowered but not yet evaluated.
#[derive(Clone)]
pub struct Operands {
    /// The object or struct itself, not its address.
    pub receiver: Option<Expr>,
    /// In the order of the parameters.
    pub arguments: Vec<Expr>,
}

impl Operands {
    pub fn pinned(self, code: &mut Code) -> Operands {
        let receiver = self.receiver.map(|receiver| code.pin_receiver(receiver));
        Operands { receiver, arguments: self.arguments.into_iter().map(|argument| code.save(argument)).collect() }
    }

    pub fn are_repeatable(&self, code: &Code) -> bool {
        let is_repeatable = |receiver: &Expr| {
            if code.symbols.is_value_type(receiver.ty) {
                code.is_repeatable_place(receiver)
            } else {
                code.symbols.is_reference_type(receiver.ty) && code.is_repeatable(receiver)
            }
        };
        self.receiver.iter().all(is_repeatable) && self.arguments.iter().all(|argument| code.is_repeatable(argument))
    }
}

impl<'a> Lowerer<'a> {
    pub fn call(&mut self, call: &'a bound::Call) -> Expr {
        let operands = self.operands(&call.receiver, &call.arguments);
        self.invoke(&call.receiver, Some(call.method), operands)
    }

    pub fn property(&mut self, access: &'a PropertyAccess) -> Expr {
        let operands = self.operands(&access.receiver, &access.arguments);
        self.invoke(&access.receiver, access.getter, operands)
    }

    pub fn operands(&mut self, receiver: &'a Receiver, arguments: &'a [Argument]) -> Operands {
        let receiver = receiver.expr().map(|receiver| self.expr(receiver));
        let mark = self.code.mark();
        let arguments = self.arguments(arguments);
        let receiver = self.code.if_overtaken(mark, receiver, |code, it| it.map(|it| code.pin_receiver(it)));
        Operands { receiver, arguments }
    }

    /// Evaluates the arguments as they are written, and lists them as the parameters are declared.
    pub fn arguments(&mut self, arguments: &'a [Argument]) -> Vec<Expr> {
        let values = arguments.iter().map(|it| (self.pass(&it.value, it.ref_kind), self.code.mark())).collect();
        let values = self.code.in_order(values);
        if arguments.is_sorted_by_key(|argument| argument.parameter) {
            return values;
        }
        let mut saved: Vec<_> = arguments.iter().zip(values).map(|(it, value)| (it, self.code.save(value))).collect();
        saved.sort_by_key(|(argument, _)| argument.parameter);
        saved.into_iter().map(|(_, value)| value).collect()
    }

    pub fn invoke(&mut self, through: &Receiver, method: Option<MethodRef>, operands: Operands) -> Expr {
        let Some(method) = method else { return self.code.internal("a use of a missing accessor") };
        let callee = self.callee(through, method);
        let receiver = operands.receiver.map(|receiver| match through {
            // A struct inherits from classes, whose methods take it boxed.
            Receiver::Base(_) if !self.symbols.is_value_type(method.owner) => upcast(receiver, method.owner),
            _ => self.code.as_receiver(receiver),
        });
        let call = ExprKind::Call { callee, receiver: receiver.map(Box::new), arguments: operands.arguments };
        self.code.result(call, self.symbols.return_type(method), self.symbols.signature(method.def).return_ref)
    }

    pub fn callee(&mut self, receiver: &Receiver, method: MethodRef) -> Callee {
        match receiver {
            Receiver::Static => direct(self.resolve(method)),
            Receiver::Base(_) => direct(method),
            Receiver::TypeParameter(ty) => Callee { method, dispatch: Dispatch::Constrained(*ty) },
            Receiver::Value(value) => Callee { method, dispatch: self.code.dispatch(value.ty, method) },
        }
    }

    pub fn call_pointer(&mut self, pointer: &'a bound::Expr, arguments: &'a [Argument], ty: TypeId) -> Expr {
        let return_ref = match &self.symbols[pointer.ty] {
            Type::FunctionPointer(shape) => shape.return_ref,
            _ => RefKind::None,
        };
        let (pointer, arguments) = self.before(pointer, |this| this.arguments(arguments));
        self.code.result(ExprKind::CallPointer { pointer: Box::new(pointer), arguments }, ty, return_ref)
    }

    /// [`crate::closures`] gives it a target, if it turns out to need one.
    pub fn lambda(&mut self, function: bound::FunctionId, ty: TypeId) -> Expr {
        node(ExprKind::StaticDelegate(direct(self.mention(function, TypeList::EMPTY))), ty)
    }

    pub fn delegate(&mut self, receiver: &'a Receiver, method: MethodRef, ty: TypeId) -> Expr {
        let Some(value) = receiver.expr() else {
            return node(ExprKind::StaticDelegate(self.callee(receiver, method)), ty);
        };
        let mut target = self.expr(value);
        if !self.symbols.is_reference_type(value.ty) {
            target = upcast(target, TypeId::OBJECT);
        }
        let declared = &self.symbols[method.def];
        let is_virtual = declared.is_virtual() && matches!(receiver, Receiver::Value(_));
        let target_type = target.ty;
        if is_virtual {
            target = wrap(ExprKind::NotNull, target, target_type);
        } else if !declared.is_static() && !matches!(value.kind, bound::ExprKind::This) {
            let checked = vec![upcast(target, TypeId::OBJECT)];
            target = self.code.call_library(Class::Delegates, name!("Target"), &[], checked);
        }
        let callee = Callee { method, dispatch: if is_virtual { Dispatch::Virtual } else { Dispatch::Direct } };
        node(ExprKind::Delegate { callee, target: Some(Box::new(target)) }, ty)
    }
}
