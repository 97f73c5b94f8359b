//! Chooses a constructor, for `new` and for constructor initialisers.

use whet_base::Span;
use whet_bound::{Argument, Expr, Step};
use whet_symbols::{Member, MethodRef, TypeId, names};

use crate::context::Binder;
use crate::operand::{CallArgument, Qualifier};
use crate::overloads::{Callee, Failure, Form, Request};

impl<'a> Binder<'a> {
    /// The steps come before the call. `is_initializer` is for `: base(…)` and `: this(…)`.
    pub(crate) fn resolve_constructor(
        &mut self,
        ty: TypeId,
        arguments: Vec<CallArgument>,
        is_initializer: bool,
        span: Span,
    ) -> Option<(MethodRef, Vec<Argument>, Vec<Step>)> {
        self.construct(ty, arguments, is_initializer, span).ok()
    }

    /// As `resolve_constructor`, with the expression that stands for a failure.
    pub(crate) fn construct(
        &mut self,
        ty: TypeId,
        arguments: Vec<CallArgument>,
        is_initializer: bool,
        span: Span,
    ) -> Result<(MethodRef, Vec<Argument>, Vec<Step>), Expr> {
        self.note_overloads(span, |it| it.constructors(ty, is_initializer, true).map(|it| (it, false)).collect());
        match self.choose_constructor(ty, &arguments, is_initializer, true) {
            Ok(form) => {
                self.note_chosen(span, form.method);
                self.check_obsolete(form.candidate.member, span);
                let (arguments, steps) = self.complete_arguments(&form, arguments, &mut Qualifier::Type(ty), span);
                Ok((form.method, arguments, steps))
            }
            Err(failure) => match self.choose_constructor(ty, &arguments, is_initializer, false) {
                Ok(form) => {
                    self.report(self.symbols.inaccessible(form.candidate.member, span));
                    Err(self.abandon_call(None, arguments, span))
                }
                Err(_) => Err(self.refuse_call(failure, Callee::Constructor(ty), arguments, span)),
            },
        }
    }

    /// Whether `new T(arguments)` would find a declared constructor.
    pub(crate) fn has_constructor(&mut self, ty: TypeId, arguments: &[CallArgument]) -> bool {
        self.choose_constructor(ty, arguments, false, true).is_ok()
    }

    fn choose_constructor(
        &mut self,
        ty: TypeId,
        arguments: &[CallArgument],
        is_initializer: bool,
        accessible: bool,
    ) -> Result<Form<'a>, Failure<'a>> {
        let constructors = self.constructors(ty, is_initializer, accessible);
        let candidates: Vec<_> = constructors.map(|method| self.method_candidate(method)).collect();
        self.resolve(&candidates, Request::call(arguments))
    }

    pub(crate) fn constructors(
        &self,
        ty: TypeId,
        is_initializer: bool,
        accessible: bool,
    ) -> impl Iterator<Item = MethodRef> {
        let symbols = self.symbols;
        let through = (!is_initializer).then_some(ty);
        let declared = symbols.def_of(ty).into_iter().flat_map(|def| symbols.methods_named(def, names::constructor()));
        declared
            .filter(move |&method| symbols.is_accessible(Member::Method(method), self.cx.scope, through) == accessible)
            .map(move |method| symbols.method_in(method, ty))
    }
}
