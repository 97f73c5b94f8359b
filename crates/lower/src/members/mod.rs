//! The bodies of members that the language supplies.
//!
//! ```text
//! int P { get; set; }        →   get => field;  set => field = value;
//! event Action E;            →   add => Delegates.Add(ref field, value);  remove => …
//! ```

mod anonymous;
mod records;
mod regex;

use whet_base::name;
use whet_lowered::{BinaryOp, Expr};
use whet_symbols::{FieldId, MethodId, Synthesized, TypeDefId, TypeId};

use crate::code::{Code, Routine};
use crate::library::Class;
use crate::nodes::{arithmetic, boolean, compare, int, upcast};

/// What hash codes of fields are combined with, as in .NET.
const HASH_FACTOR: i32 = -1_521_134_295;

/// The method being supplied.
struct Supplied<'c, 'a> {
    code: &'c mut Code<'a>,
    method: MethodId,
    owner: TypeDefId,
    /// Without `this`.
    parameters: Vec<Expr>,
}

/// Without a `kind`, the body is empty, as for a partial method that nothing implements.
pub fn supply(code: &mut Code, method: MethodId, kind: Option<Synthesized>) -> Routine {
    code.declare_this(method);
    let declared = &code.symbols.signature(method).params;
    let locals: Vec<_> =
        declared.iter().map(|it| code.declare(Some(it.name), code.stored_type(it.ty, it.ref_kind))).collect();
    let statements = code.block(|code| {
        let (owner, parameters) = (code.symbols[method].owner, locals.iter().map(|&it| code.local(it)).collect());
        let mut supplied = Supplied { code, method, owner, parameters };
        kind.into_iter().for_each(|kind| supplied.body(kind));
    });
    Routine { method, parameters: code.this.into_iter().chain(locals).collect(), statements, span: code.span }
}

impl Supplied<'_, '_> {
    fn body(&mut self, kind: Synthesized) {
        match kind {
            Synthesized::Getter(field) => self.code.return_value(self.own(field)),
            Synthesized::Setter(field) => self.code.assign(self.own(field), self.argument()),
            Synthesized::Adder(field) => self.change_event(field, name!("Add")),
            Synthesized::Remover(field) => self.change_event(field, name!("Remove")),
            Synthesized::GeneratedRegex(field) => self.generated_regex(field),
            Synthesized::RecordCopyConstructor => self.copy_constructor(),
            Synthesized::RecordClone => self.clone_record(),
            Synthesized::RecordEqualityContract => self.equality_contract(),
            Synthesized::RecordEquals => self.equals_record(),
            Synthesized::RecordEqualsBase | Synthesized::RecordEqualsObject => self.equals_other(kind),
            Synthesized::RecordGetHashCode => self.hash_record(),
            Synthesized::RecordEqualityOperator => self.equality_operator(),
            Synthesized::RecordInequalityOperator => self.inequality_operator(),
            Synthesized::RecordToString => self.record_to_string(),
            Synthesized::RecordPrintMembers => self.print_members(),
            Synthesized::RecordDeconstruct => self.deconstruct(),
            Synthesized::AnonymousConstructor => self.anonymous_constructor(),
            Synthesized::AnonymousEquals => self.equals_anonymous(),
            Synthesized::AnonymousGetHashCode => self.hash_anonymous(),
            Synthesized::AnonymousToString => self.anonymous_to_string(),
            Synthesized::DefaultConstructor
            | Synthesized::StaticConstructor
            | Synthesized::PrimaryConstructor(_)
            | Synthesized::DelegateInvoke => _ = self.code.internal("a member that another phase supplies"),
        }
    }

    fn ty(&self) -> TypeId {
        self.code.symbols[self.owner].ty
    }

    /// The last parameter.
    fn argument(&self) -> Expr {
        self.parameters.last().cloned().unwrap_or_else(|| self.code.internal("a member that lacks its parameter"))
    }

    /// A field of `this`, or a static one.
    fn own(&self, field: FieldId) -> Expr {
        let object = (!self.code.symbols[field].is_static()).then(|| self.code.this_value());
        self.code.field(object, self.code.symbols.field_ref(field))
    }

    fn fields(&self) -> Vec<FieldId> {
        self.code.symbols.instance_fields(self.owner)
    }

    fn field_of(&self, object: &Expr, field: FieldId) -> Expr {
        self.code.field(Some(object.clone()), self.code.symbols.field_ref(field))
    }

    fn change_event(&mut self, field: FieldId, change: whet_base::Name) {
        let handlers = self.own(field);
        let (ty, arguments) = (handlers.ty, vec![self.code.address(handlers, true), self.argument()]);
        self.code.evaluate(self.code.call_library(Class::Delegates, change, &[ty], arguments));
    }

    /// Returns `result` if `condition` equals `when`.
    fn return_if(&mut self, condition: Expr, when: bool, result: bool) {
        self.code.only_if(condition, when, |code| code.return_value(boolean(result)));
    }

    fn return_if_same(&mut self, left: Expr, right: Expr) {
        let same = compare(BinaryOp::Equal, upcast(left, TypeId::OBJECT), upcast(right, TypeId::OBJECT));
        self.return_if(same, true, true);
    }

    /// Returns whether each field of `this` equals that of `other`.
    fn return_fields_equal(&mut self, other: &Expr) {
        for field in self.fields() {
            let operands = vec![self.own(field), self.field_of(other, field)];
            let equal = self.code.call_library(Class::Defaults, name!("Equal"), &[operands[0].ty], operands);
            self.return_if(equal, false, false);
        }
        self.code.return_value(boolean(true));
    }

    fn hash_of(&self, value: Expr) -> Expr {
        self.code.call_library(Class::Defaults, name!("Hash"), &[value.ty], vec![value])
    }

    /// Returns `seed` combined with the hash code of each field.
    fn return_hash(&mut self, seed: Expr) {
        let hash = self.code.copy(seed);
        for field in self.fields() {
            let scaled = arithmetic(BinaryOp::Multiply, hash.clone(), int(HASH_FACTOR));
            self.code.assign(hash.clone(), arithmetic(BinaryOp::Add, scaled, self.hash_of(self.own(field))));
        }
        self.code.return_value(hash);
    }
}
