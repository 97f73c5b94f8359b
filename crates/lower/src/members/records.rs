//! The members of records, which copy, compare and print their fields. Each calls on its base record first.

use whet_base::{Name, name};
use whet_lowered::{BinaryOp, Expr, ExprKind};
use whet_symbols::{Accessibility, Member, MethodRef, Synthesized, TypeId, WellKnown};

use super::Supplied;
use crate::nodes::{boolean, compare, direct, int, is_null, is_type, node, not, text, upcast, wrap};

impl Supplied<'_, '_> {
    pub(super) fn copy_constructor(&mut self) {
        let original = self.argument();
        if let Some(call) = self.call_base(Synthesized::RecordCopyConstructor, Some(original.clone())) {
            self.code.evaluate(call);
        }
        for field in self.fields() {
            self.code.assign(self.own(field), self.field_of(&original, field));
        }
    }

    pub(super) fn clone_record(&mut self) {
        let Some(constructor) = self.member(Synthesized::RecordCopyConstructor) else { return };
        let copy = node(ExprKind::New { constructor, arguments: vec![self.code.this_value()] }, self.ty());
        self.code.return_value(upcast(copy, self.code.symbols.signature(self.method).return_type));
    }

    pub(super) fn equality_contract(&mut self) {
        let type_of = ExprKind::TypeOf { ty: self.ty(), unbound: false };
        self.code.return_value(node(type_of, self.code.well_known(WellKnown::Type)));
    }

    pub(super) fn equals_record(&mut self) {
        let (this, other) = (self.code.this_value(), self.argument());
        if !self.is_struct() {
            self.return_if_same(this.clone(), other.clone());
            let agree = self.call_base(Synthesized::RecordEquals, Some(other.clone())).unwrap_or_else(|| {
                self.return_if(is_null(other.clone()), true, false);
                compare(BinaryOp::Equal, self.contract_of(this), self.contract_of(other.clone()))
            });
            self.return_if(agree, false, false);
        }
        self.return_fields_equal(&other);
    }

    /// `Equals(Base)` asks `Equals(object)`, which asks `Equals(R)`.
    pub(super) fn equals_other(&mut self, kind: Synthesized) {
        let (other, ty) = (self.argument(), self.ty());
        let (next, other) = if kind == Synthesized::RecordEqualsBase {
            (Synthesized::RecordEqualsObject, upcast(other, TypeId::OBJECT))
        } else if self.is_struct() {
            self.return_if(is_type(other.clone(), ty), false, false);
            (Synthesized::RecordEquals, wrap(ExprKind::Downcast, other, ty))
        } else {
            (Synthesized::RecordEquals, wrap(ExprKind::As, other, ty))
        };
        self.code.return_value(self.code.call_on(self.code.this_value(), self.member(next), vec![other]));
    }

    pub(super) fn hash_record(&mut self) {
        let own_seed =
            || if self.is_struct() { int(0) } else { self.hash_of(self.contract_of(self.code.this_value())) };
        let seed = self.call_base(Synthesized::RecordGetHashCode, None).unwrap_or_else(own_seed);
        self.return_hash(seed);
    }

    pub(super) fn equality_operator(&mut self) {
        let (left, right) = (self.parameters[0].clone(), self.argument());
        if !self.is_struct() {
            self.return_if_same(left.clone(), right.clone());
            self.return_if(is_null(left.clone()), true, false);
        }
        self.code.return_value(self.code.call_on(left, self.member(Synthesized::RecordEquals), vec![right]));
    }

    pub(super) fn inequality_operator(&mut self) {
        let equal = self.code.call_static(self.member(Synthesized::RecordEqualityOperator), self.parameters.clone());
        self.code.return_value(not(equal));
    }

    /// `R { A = 1, B = x }`
    pub(super) fn record_to_string(&mut self) {
        let builder = self.code.copy(self.code.construct(self.code.well_known(WellKnown::StringBuilder), Vec::new()));
        self.append(&builder, text(&format!("{} {{ ", self.code.symbols[self.owner].name)));
        let print = self.member(Synthesized::RecordPrintMembers);
        let printed = self.code.call_on(self.code.this_value(), print, vec![builder.clone()]);
        self.append_if(printed, &builder, " ");
        self.append(&builder, text("}"));
        self.code.return_value(self.code.call_named(builder, name!("ToString"), &[], Vec::new()));
    }

    pub(super) fn print_members(&mut self) {
        let (symbols, builder) = (self.code.symbols, self.argument());
        let printable: Vec<_> = symbols.members(self.owner).iter().filter_map(|&it| self.printable(it)).collect();
        if !printable.is_empty() && !self.is_struct() {
            // A record may contain itself.
            let helpers = self.code.well_known(WellKnown::RuntimeHelpers);
            let check = self.code.method(helpers, name!("EnsureSufficientExecutionStack"), &[], 0);
            self.code.evaluate(self.code.call_static(check, Vec::new()));
        }
        let inherited = self.call_base(Synthesized::RecordPrintMembers, Some(builder.clone()));
        if printable.is_empty() {
            return self.code.return_value(inherited.unwrap_or_else(|| boolean(false)));
        }
        if let Some(printed) = inherited {
            self.append_if(printed, &builder, ", ");
        }
        for (index, (name, value)) in printable.into_iter().enumerate() {
            self.append(&builder, text(&format!("{}{name} = ", if index == 0 { "" } else { ", " })));
            self.append(&builder, self.code.text_of(value));
        }
        self.code.return_value(boolean(true));
    }

    /// The name and value of a public field, or of a public readable property that overrides none.
    fn printable(&self, member: Member) -> Option<(Name, Expr)> {
        let symbols = self.code.symbols;
        let header = symbols.header(member);
        if header.is_static() || header.is_override() || header.accessibility != Accessibility::Public {
            return None;
        }
        let value = match member {
            Member::Field(field) if !header.is_implicit => self.own(field),
            Member::Property(property) if !symbols[property].is_indexer => {
                let getter = symbols.method_ref(symbols[property].getter()?);
                self.code.call_on(self.code.this_value(), Some(getter), Vec::new())
            }
            _ => return None,
        };
        Some((header.name, value))
    }

    pub(super) fn deconstruct(&mut self) {
        let symbols = self.code.symbols;
        for (param, target) in symbols.signature(self.method).params.iter().zip(self.parameters.clone()) {
            let this = self.code.this_value();
            let value = match symbols.find_property(this.ty, param.name) {
                Some(_) => self.code.property_named(this, param.name),
                None => self.code.field_named(this, param.name),
            };
            self.code.assign(self.code.deref(target), value);
        }
    }

    fn is_struct(&self) -> bool {
        self.code.symbols[self.owner].is_value_type()
    }

    fn member(&self, kind: Synthesized) -> Option<MethodRef> {
        let member = self.code.symbols.record_member(self.owner, kind);
        if member.is_none() {
            self.code.internal("a record that lacks a member");
        }
        member.map(|member| self.code.symbols.method_ref(member))
    }

    fn contract_of(&self, record: Expr) -> Expr {
        self.code.call_on(record, self.member(Synthesized::RecordEqualityContract), Vec::new())
    }

    /// A call to the base record's member of this kind, if there is a base record.
    fn call_base(&self, kind: Synthesized, argument: Option<Expr>) -> Option<Expr> {
        let symbols = self.code.symbols;
        let base = symbols.base_type(self.ty())?;
        let method = symbols.method_in(symbols.record_member(symbols.def_of(base)?, kind)?, base);
        let arguments = argument.into_iter().zip(symbols.param_types(method)).map(|(it, ty)| upcast(it, ty)).collect();
        Some(self.code.call(direct(method), Some(self.code.this_value()), arguments))
    }

    fn append(&mut self, builder: &Expr, string: Expr) {
        let append = self.code.overload(builder.ty, name!("Append"), &[TypeId::STRING]);
        self.code.evaluate(self.code.call_on(builder.clone(), append, vec![string]));
    }

    fn append_if(&mut self, condition: Expr, builder: &Expr, string: &str) {
        let skip = self.code.label();
        self.code.goto_if(condition, false, skip);
        self.append(builder, text(string));
        self.code.place(skip);
    }
}
