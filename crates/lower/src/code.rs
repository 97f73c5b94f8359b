//! The statements, locals and labels that one member is being lowered to.
//!
//! All the functions of a member share one numbering of locals and labels, until [`crate::tidy`] gives each its own.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::mem;

use whet_base::{Diagnostic, Name, Span, name};
use whet_lowered::{Callee, Expr, ExprKind, LabelId, Local, LocalId, Stmt, StmtKind};
use whet_symbols::{FieldRef, Member, MethodId, RefKind, Symbols, Type, TypeId};

use crate::library::Class;
use crate::nodes::{node, wrap};
use crate::walk;

pub struct Code<'a> {
    pub symbols: &'a Symbols,
    pub locals: Vec<Local>,
    /// The member's own `this`, which is never assigned.
    pub this: Option<LocalId>,
    /// Given to each new statement.
    pub span: Span,
    /// Likewise, while it lies around `span`.
    pub step: Span,
    pub statements: Vec<Stmt>,
    /// The field that each moved local has become, and whether its object lies in the frame.
    pub homes: BTreeMap<LocalId, (FieldRef, bool)>,
    /// If so, a state machine keeps every named local, and every jump stays to be stopped at.
    pub for_debugger: bool,
    label_count: u32,
    failure: OnceCell<Diagnostic>,
}

/// One finished method.
pub struct Routine {
    pub method: MethodId,
    pub parameters: Vec<LocalId>,
    pub statements: Vec<Stmt>,
    pub span: Span,
}

impl<'a> Code<'a> {
    /// The first `reserved_labels` labels are the caller's.
    pub fn new(symbols: &'a Symbols, span: Span, reserved_labels: usize) -> Code<'a> {
        Code {
            symbols,
            locals: Vec::new(),
            this: None,
            span,
            step: Span::NONE,
            statements: Vec::new(),
            homes: BTreeMap::new(),
            for_debugger: false,
            label_count: LabelId::new(reserved_labels).0,
            failure: OnceCell::new(),
        }
    }

    /// Records why the member cannot be lowered. What is made from here on is thrown away.
    pub fn fail(&self, diagnostic: Diagnostic) {
        self.failure.get_or_init(|| diagnostic);
    }

    pub fn check(&self) -> Result<(), Diagnostic> {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }

    pub fn declare(&mut self, name: Option<Name>, ty: TypeId) -> LocalId {
        self.locals.push(Local { name, ty, scope: None, is_exposed: false });
        LocalId::new(self.locals.len() - 1)
    }

    /// Declares `this`, unless the method is static.
    pub fn declare_this(&mut self, method: MethodId) {
        let method = &self.symbols[method];
        let owner = &self.symbols[method.owner];
        if !method.is_static() {
            let ty = if owner.is_value_type() { self.symbols.pointer(owner.ty) } else { owner.ty };
            self.this = Some(self.declare(Some(name!("this")), ty));
        }
    }

    pub fn temporary(&mut self, ty: TypeId) -> Expr {
        let local = self.declare(None, ty);
        self.local(local)
    }

    pub fn label(&mut self) -> LabelId {
        self.label_count += 1;
        LabelId(self.label_count - 1)
    }

    /// The type of a local, parameter or result that is held in this way.
    pub fn stored_type(&self, ty: TypeId, ref_kind: RefKind) -> TypeId {
        if ref_kind == RefKind::None { ty } else { self.symbols.pointer(ty) }
    }
}

/// Statements.
impl Code<'_> {
    pub fn emit(&mut self, kind: StmtKind) {
        let step = if self.step.contains(self.span) { self.step } else { self.span };
        self.statements.push(Stmt { kind, span: self.span, step });
    }

    pub fn assign(&mut self, place: Expr, value: Expr) {
        self.emit(StmtKind::Assign { place, value });
    }

    pub fn evaluate(&mut self, value: Expr) {
        if !matches!(value.kind, ExprKind::Constant(_) | ExprKind::Default | ExprKind::Local(_)) {
            self.emit(StmtKind::Evaluate(value));
        }
    }

    pub fn place(&mut self, label: LabelId) {
        self.emit(StmtKind::Label(label));
    }

    pub fn goto(&mut self, label: LabelId) {
        self.emit(StmtKind::Goto(label));
    }

    pub fn goto_if(&mut self, condition: Expr, when: bool, target: LabelId) {
        self.emit(StmtKind::GotoIf { condition, when, target });
    }

    /// Jumps to the target whose index is `value`.
    pub fn goto_nth(&mut self, value: Expr, targets: impl IntoIterator<Item = LabelId>, otherwise: LabelId) {
        self.emit(StmtKind::Switch { value, cases: (0..).zip(targets).collect(), otherwise });
    }

    pub fn return_value(&mut self, value: Expr) {
        self.emit(StmtKind::Return(Some(value)));
    }

    /// Runs what `then` emits only if `condition` equals `when`.
    pub fn only_if(&mut self, condition: Expr, when: bool, then: impl FnOnce(&mut Self)) {
        let skip = self.label();
        self.goto_if(condition, !when, skip);
        then(self);
        self.place(skip);
    }

    /// What `fill` emits, apart from the statements so far.
    pub fn block(&mut self, fill: impl FnOnce(&mut Self)) -> Vec<Stmt> {
        let outer = mem::take(&mut self.statements);
        fill(self);
        mem::replace(&mut self.statements, outer)
    }

    /// Replaces each statement, innermost first, by whatever `replace` emits for it.
    pub fn rewrite(&mut self, statements: Vec<Stmt>, replace: &mut impl FnMut(&mut Self, StmtKind)) -> Vec<Stmt> {
        let place = (self.span, self.step);
        self.block(|code| {
            for mut statement in statements {
                walk::blocks(&mut statement, |block| *block = code.rewrite(mem::take(block), replace));
                (code.span, code.step) = (statement.span, statement.step);
                replace(code, statement.kind);
            }
            (code.span, code.step) = place;
        })
    }
}

/// Expressions whose types must be looked up.
impl Code<'_> {
    pub fn local(&self, local: LocalId) -> Expr {
        Expr { kind: ExprKind::Local(local), ty: self.locals[local.index()].ty, span: self.span }
    }

    /// The object, or the variable that holds the struct.
    pub fn this_value(&self) -> Expr {
        let Some(this) = self.this else { return self.internal("`this` in a static member") };
        let this = self.local(this);
        if self.symbols.is_pointer(this.ty) { self.deref(this) } else { this }
    }

    /// The field itself, which for a `ref` field is a pointer. Of a `[ThreadStatic]` field, this thread's copy.
    pub fn field(&self, object: Option<Expr>, field: FieldRef) -> Expr {
        let ty = self.stored_type(self.symbols.field_type(field), self.symbols[field.def].ref_kind);
        match object {
            Some(object) => wrap(|object| ExprKind::Field { object, field }, object, ty),
            None if self.symbols.find_attribute(Member::Field(field.def), "ThreadStatic").is_some() => {
                let key = self.address(node(ExprKind::StaticField(field), ty), false);
                self.call_library(Class::ThreadStatics, name!("Of"), &[ty], vec![key])
            }
            None => node(ExprKind::StaticField(field), ty),
        }
    }

    pub fn deref(&self, pointer: Expr) -> Expr {
        match self.symbols[pointer.ty] {
            Type::Pointer(target) => wrap(ExprKind::Deref, pointer, target),
            _ => self.internal("a dereference of what is no pointer"),
        }
    }

    pub fn address(&self, place: Expr, writable: bool) -> Expr {
        let ty = self.symbols.pointer(place.ty);
        match place.kind {
            ExprKind::Deref(pointer) if pointer.ty == ty => *pointer,
            _ => wrap(|place| ExprKind::AddressOf { place, writable }, place, ty),
        }
    }

    /// A call, or the variable that it returns by reference.
    pub fn call(&self, callee: Callee, receiver: Option<Expr>, arguments: Vec<Expr>) -> Expr {
        let ty = self.symbols.return_type(callee.method);
        let return_ref = self.symbols.signature(callee.method.def).return_ref;
        self.result(ExprKind::Call { callee, receiver: receiver.map(Box::new), arguments }, ty, return_ref)
    }

    /// The value of `call`, or the variable that it returns by reference.
    pub fn result(&self, call: ExprKind, ty: TypeId, return_ref: RefKind) -> Expr {
        let call = Expr { kind: call, ty: self.stored_type(ty, return_ref), span: self.span };
        if return_ref == RefKind::None { call } else { self.deref(call) }
    }

    /// Stands in for what no correct bound tree asks for.
    pub fn internal(&self, what: &str) -> Expr {
        self.fail(Diagnostic::internal(self.span, format!("cannot lower {what}")));
        node(ExprKind::Default, TypeId::ERROR)
    }
}
