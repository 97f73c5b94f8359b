//! Invocations of delegates (§12.8.10.4) and of function pointers.

use whet_base::{Diagnostic, Span};
use whet_bound::{Argument, Expr, ExprKind};
use whet_symbols::{CallShape, Type, TypeId};

use crate::context::{Binder, error_expr};
use crate::operand::{CallArgument, Qualifier};
use crate::overloads::{Callee, Request, counted};

impl Binder<'_> {
    pub(crate) fn invoke_delegate(&mut self, callee: Expr, arguments: Vec<CallArgument>, span: Span) -> Expr {
        let (symbols, ty) = (self.symbols, callee.ty);
        if let Type::FunctionPointer(shape) = &symbols[ty] {
            return self.invoke_pointer(callee, shape, arguments, span);
        }
        let Some(invoke) = symbols.delegate_invoke(ty) else {
            if ty != TypeId::ERROR {
                self.error(149, callee.span, format!("a value of type `{}` cannot be called", self.show(ty)));
            }
            return self.abandon_call(Some(callee.into()), arguments, span);
        };
        self.note_overloads(span, |_| vec![(invoke, false)]);
        match self.resolve(&[self.method_candidate(invoke)], Request::call(&arguments)) {
            Ok(form) => {
                let mut qualifier = Qualifier::Value(callee);
                let (arguments, steps) = self.complete_arguments(&form, arguments, &mut qualifier, span);
                self.make_call(qualifier, invoke, arguments, span).after(steps)
            }
            Err(failure) => {
                let call = self.refuse_call(failure, Callee::Delegate(ty), arguments, callee.span);
                error_expr(span, vec![callee, call])
            }
        }
    }

    fn invoke_pointer(&mut self, pointer: Expr, shape: &CallShape, arguments: Vec<CallArgument>, span: Span) -> Expr {
        self.require_unsafe(span);
        let misfit = arguments
            .iter()
            .zip(&shape.params)
            .find(|(argument, (kind, ty))| !self.accepts_argument(argument, *ty, *kind));
        let mistake = if arguments.len() != shape.params.len() {
            let message = format!("this function pointer takes {}", counted(shape.params.len(), "argument"));
            Diagnostic::error(8756, span, message)
        } else if let Some(name) = arguments.iter().find_map(|argument| argument.name) {
            Diagnostic::error(8905, name.span, "the parameters of a function pointer have no names")
        } else if let Some((argument, &(_, ty))) = misfit {
            let message = format!("this argument does not suit a parameter of type `{}`", self.show(ty));
            Diagnostic::error(1503, argument.span, message)
        } else {
            let pass = |(parameter, (argument, &(ref_kind, ty)))| Argument {
                value: self.pass_argument(argument, ty, ref_kind),
                parameter,
                ref_kind,
            };
            let arguments = (0..).zip(arguments.into_iter().zip(&shape.params)).map(pass).collect();
            return Expr::new(ExprKind::CallPointer { pointer: Box::new(pointer), arguments }, shape.return_type, span);
        };
        self.report(mistake);
        self.abandon_call(Some(pointer.into()), arguments, span)
    }
}
