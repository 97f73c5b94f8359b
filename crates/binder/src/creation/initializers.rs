//! Object and collection initialisers (§12.8.17.3, §12.8.17.4), spelt out as steps on the new object.

use whet_base::{Diagnostic, Span, name};
use whet_bound::{Capture, Conversion, Expr, ExprKind, Step};
use whet_symbols::{RefKind, TypeId, TypeList, WellKnown};
use whet_syntax::ast::{Ident, Initializer, InitializerElement, InitializerValue};

use crate::context::{Binder, error_expr};
use crate::conversions::stand_in;
use crate::lookup::Lookup;
use crate::operand::{Qualifier, Term};
use crate::variables::Use;

impl Binder<'_> {
    pub(super) fn initialize(&mut self, object: Expr, initializer: &Initializer) -> Expr {
        let (ty, mut steps) = (object.ty, Vec::new());
        let object = self.capture(object, Capture::Value, &mut steps);
        self.add_initializer_steps(&object, initializer, Use::Initialize, &mut steps);
        object.after(steps).converted(Conversion::Identity, ty)
    }

    /// `object` is evaluated anew for each element. Only the outermost initialiser may use `init` accessors.
    fn add_initializer_steps(&mut self, object: &Expr, initializer: &Initializer, usage: Use, steps: &mut Vec<Step>) {
        let is_collection = initializer.elements.iter().all(|it| matches!(it, InitializerElement::Add { .. }));
        let (whole, mut object) = (object, object.clone());
        if is_collection
            && !initializer.elements.is_empty()
            && object.ty != TypeId::ERROR
            && !self.is_enumerable(object.ty)
        {
            let message = format!(
                "`{}` takes no list of elements, because it does not implement `IEnumerable`",
                self.show(object.ty)
            );
            self.error(1922, initializer.span, message);
            object = error_expr(object.span, Vec::new());
        }
        let mut assigned = Vec::new();
        for element in &initializer.elements {
            let (target, value, span) = match element {
                InitializerElement::Add { span, arguments } => {
                    let arguments = self.bind_arguments(arguments);
                    self.offer_initializable(whole, *span);
                    if !is_collection {
                        self.error(747, *span, "an initialiser sets members or adds elements, but not both");
                    }
                    steps.push(Step::Effect(match is_collection && object.ty != TypeId::ERROR {
                        true => self.call_method(object.clone(), name!("Add"), arguments, *span),
                        false => self.abandon_call(None, arguments, *span),
                    }));
                    continue;
                }
                InitializerElement::Member { name, value } => {
                    if assigned.contains(&name.name) {
                        self.error(1912, name.span, format!("`{}` is initialised twice", name.name));
                    }
                    assigned.push(name.name);
                    (self.initialized_member(&object, *name), value, name.span)
                }
                InitializerElement::Index { span, arguments, value } => {
                    let arguments = self.bind_arguments(arguments);
                    (self.element_access(object.clone(), arguments, *span).into(), value, *span)
                }
            };
            match value {
                InitializerValue::Expr(value) => {
                    let target = self.term_to_assignable(target, usage);
                    steps.push(Step::Effect(self.assign(target, *value, span.to(self.tree[*value].span))));
                }
                InitializerValue::Nested(nested) => {
                    let target = self.nested_target(target, span, steps);
                    self.add_initializer_steps(&target, nested, Use::Write, steps);
                }
            }
        }
    }

    fn initialized_member(&mut self, object: &Expr, name: Ident) -> Term {
        let refuse = |number, why| {
            Diagnostic::error(number, name.span, format!("`{}` cannot be initialised here: it {why}", name.name))
        };
        let mistake = match self.lookup_members(object.ty, name.name, 0, false, Some(object.ty)) {
            _ if object.ty == TypeId::ERROR => return error_expr(name.span, Vec::new()).into(),
            Lookup::Methods(_) => refuse(1913, "is not a field or a property"),
            Lookup::Single(_, member) if self.symbols.header(member).is_static() => refuse(1914, "is static"),
            Lookup::Nothing
                if self.tuple_length(&stand_in(object.ty)).is_none()
                    && self.symbols.extension_candidates(self.cx.scope, name.name).is_empty() =>
            {
                self.missing_member(&self.method_group(Qualifier::Type(object.ty), name.name, name.span))
            }
            _ => return self.member_of(Qualifier::Value(object.clone()), name, TypeList::EMPTY, false, name.span),
        };
        self.fail(mistake).into()
    }

    /// The left of `Member = { … }` or `[index] = { … }`, with its indices evaluated once.
    fn nested_target(&mut self, target: Term, span: Span, steps: &mut Vec<Step>) -> Expr {
        let target = self.term_to_operand(target);
        let mut target = self.natural_value(target);
        if self.symbols.is_value_type(target.ty) && !self.is_writable_variable(&target) {
            let number = if matches!(target.kind, ExprKind::Field(..)) { 1917 } else { 1918 };
            let message = format!("this gives a copy of the `{}`, so its members cannot be set", self.show(target.ty));
            self.error(number, span, message);
            return error_expr(span, vec![target]);
        }
        let indices: Vec<&mut Expr> = match &mut target.kind {
            ExprKind::Property(access) if self.symbols[access.property.def].is_indexer => {
                let by_value = access.arguments.iter_mut().filter(|argument| argument.ref_kind == RefKind::None);
                by_value.map(|argument| &mut argument.value).collect()
            }
            ExprKind::ArrayElement { indices, .. } => indices.iter_mut().collect(),
            _ => Vec::new(),
        };
        for index in indices {
            *index = self.capture(index.clone(), Capture::Value, steps);
        }
        target
    }

    pub(crate) fn is_enumerable(&self, ty: TypeId) -> bool {
        self.symbols
            .well_known(WellKnown::IEnumerable)
            .is_some_and(|def| self.symbols.as_instance_of(ty, def).is_some())
    }
}
