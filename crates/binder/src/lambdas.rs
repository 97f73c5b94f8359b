//! Lambdas and anonymous methods (§12.19), and their conversions to delegate types (§10.7).
//!
//! A body is bound on trial for each list of parameter types that overload resolution proposes, and once for good.
//! What a trial finds is remembered across the trials of enclosing lambdas, so nesting does not multiply the work.

use std::rc::Rc;

use whet_base::{Diagnostic, FxHashMap, Name, Span};
use whet_bound::{Expr, ExprKind, FunctionId, FunctionKind};
use whet_symbols::{Modifier, Param, RefKind, Signature, TypeId, TypeList, WellKnown};
use whet_syntax::ast::{self, ExprId, Ident};

use crate::context::{Binder, Context, error_expr};
use crate::conversions::passes_as;
use crate::functions::{FunctionBody, FunctionHead, Returned};
use crate::operand::Operand;
use crate::overloads::counted;

/// In how many settings one lambda may be tried. Each lambda around it multiplies them by its overloads.
const MAX_SETTINGS: u32 = 2_000;
/// How deeply lambdas may nest. Each is bound again for each one around it.
const MAX_DEPTH: u32 = 200;

pub(crate) struct UnboundLambda {
    pub span: Span,
    pub is_async: bool,
    pub declared_return: Option<(RefKind, TypeId)>,
    arrow: Span,
    cx: Context,
    key: LambdaKey,
    parameters: Parameters,
    is_static: bool,
    has_yield: bool,
    /// Whether a block has `return` with a value.
    returns_value: bool,
    body: FunctionBody,
}

enum Parameters {
    Typed(Vec<Param>),
    Untyped(Vec<Param>),
    /// `delegate { … }`
    Omitted,
}

impl UnboundLambda {
    /// The parameters, if their types are written.
    pub fn typed_parameters(&self) -> Option<&[Param]> {
        if let Parameters::Typed(params) = &self.parameters { Some(params) } else { None }
    }

    fn is_block(&self) -> bool {
        matches!(self.body, FunctionBody::Syntax(ast::Body::Block(_)))
    }
}

/// A lambda, together with the parameter types of the lambdas around it: all that its meaning depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct LambdaKey(usize);

/// A lambda with types for its own parameters.
type Instance = (LambdaKey, TypeList);

/// What trial bindings have found. It holds no trees, so it outlives speculation.
#[derive(Default)]
pub(crate) struct LambdaCache {
    /// The lambda whose body is being bound.
    current: Option<Instance>,
    depth: u32,
    /// How many of the bodies being bound are only on trial.
    pub open_trials: u32,
    keys: FxHashMap<(Option<Instance>, Span), LambdaKey>,
    /// How many keys each lambda has.
    settings: FxHashMap<Span, u32>,
    /// A limit has been passed, and reported. From then on no lambda is bound.
    has_given_up: bool,
    returns: FxHashMap<Instance, Rc<Returns>>,
    /// Whether the body is valid for a return type.
    trials: FxHashMap<(Instance, RefKind, TypeId), bool>,
}

/// What a body returns, before any conversion.
struct Returns {
    has_errors: bool,
    types: Vec<Option<TypeId>>,
    /// Their best common type; `void` if there are none.
    common: Option<TypeId>,
    /// Whether their conversions follow from their types alone.
    are_plain: bool,
    by_ref: bool,
}

impl Binder<'_> {
    pub(crate) fn bind_lambda(&mut self, id: ExprId) -> Operand {
        let (symbols, tree) = (self.symbols, self.tree);
        let ast::Expr { span, kind: ast::ExprKind::Lambda(function) } = tree[id] else { unreachable!() };
        let function = &tree[function];
        let (Some(body), Some(key)) = (function.body, self.lambda_key(span)) else {
            return error_expr(span, Vec::new()).into();
        };
        let resolve = |parameter| symbols.resolve_param(self.cx.scope, parameter, &mut self.diagnostics);
        let params: Vec<_> = function.parameters.iter().map(resolve).collect();
        params.iter().for_each(|param| drop(self.local_default_value(param)));
        self.check_local_attributes(&symbols.declare_attributes(self.cx.scope, &function.attributes), &params);
        self.check_lambda_parameters(function, &params);
        let typed = function.parameters.iter().filter(|parameter| parameter.ty.is_some()).count();
        if typed != 0 && typed != params.len() {
            self.error(748, span, "either all of a lambda's parameters have types, or none");
        }
        let lambda = UnboundLambda {
            span,
            is_async: function.modifiers.has(Modifier::Async),
            declared_return: function.returns.map(|returns| (returns.ref_kind, self.bind_type(returns.ty))),
            arrow: function.name.span,
            cx: self.cx,
            key,
            parameters: match function.kind {
                ast::FunctionKind::AnonymousMethod { has_parameter_list: false } => Parameters::Omitted,
                _ if typed == params.len() => Parameters::Typed(params),
                _ => Parameters::Untyped(params),
            },
            is_static: function.modifiers.has(Modifier::Static),
            has_yield: function.has_yield,
            returns_value: function.returns_value,
            body: FunctionBody::Syntax(body),
        };
        Operand::Lambda(Rc::new(lambda))
    }

    /// That of the lambda at `span`, in the setting that it is met in; or nothing, past a limit.
    fn lambda_key(&mut self, span: Span) -> Option<LambdaKey> {
        let cache = &mut self.lambdas;
        if cache.has_given_up {
            return None;
        }
        let (fresh, settings) = (LambdaKey(cache.keys.len()), cache.settings.entry(span).or_default());
        let key = *cache.keys.entry((cache.current, span)).or_insert(fresh);
        *settings += u32::from(key == fresh);
        let error = if *settings > MAX_SETTINGS {
            let message = format!("overload resolution passes the limit of {MAX_SETTINGS} tries of this lambda");
            Diagnostic::limit(span, message).help("write the types of the parameters of the lambdas around it")
        } else if cache.depth >= MAX_DEPTH {
            Diagnostic::limit(span, format!("this lambda passes the limit of {MAX_DEPTH} nested lambdas"))
        } else {
            return Some(key);
        };
        cache.has_given_up = true;
        // The diagnostics of a trial are thrown away, and this one must stay.
        self.symbols.report(error);
        None
    }

    fn check_lambda_parameters(&mut self, function: &ast::Function, params: &[Param]) {
        let is_method = matches!(function.kind, ast::FunctionKind::AnonymousMethod { .. });
        for (index, (param, written)) in params.iter().zip(&function.parameters).enumerate() {
            let (is_untyped, is_optional) = (written.ty.is_none(), param.default.is_some());
            let error = param.first_broken(&[
                (is_method && param.is_params, 1670, "cannot be `params` in an anonymous method: use a lambda"),
                (is_method && is_optional, 1065, "cannot have a default in an anonymous method: use a lambda"),
                (is_untyped && param.is_params, 9272, "is `params`, so it needs a type"),
                (is_untyped && is_optional, 9098, "has a default, so it needs a type"),
                (param.is_this, 27, "cannot be `this` here"),
            ]);
            self.diagnostics.extend(error.or_else(|| self.symbols.parameter_error(params, index)));
            self.diagnostics.extend(self.symbols.type_constraint_errors(param.ty, param.span));
            self.check_pointer_use(param.ty, param.span);
        }
    }

    /// A lambda that a query stands for. `source` tells it from the other lambdas of its clause.
    pub(crate) fn implicit_lambda(
        &mut self,
        parameters: Vec<Ident>,
        body: FunctionBody,
        source: Span,
        span: Span,
    ) -> Operand {
        let Some(key) = self.lambda_key(source) else { return error_expr(span, Vec::new()).into() };
        let param = |ident: Ident| Param { span: ident.span, ..Param::new(ident.name, TypeId::ERROR) };
        Operand::Lambda(Rc::new(UnboundLambda {
            span,
            is_async: false,
            declared_return: None,
            arrow: span,
            cx: self.cx,
            key,
            parameters: Parameters::Untyped(parameters.into_iter().map(param).collect()),
            is_static: false,
            has_yield: false,
            returns_value: true,
            body,
        }))
    }

    /// §10.7.1
    pub(crate) fn lambda_converts(&mut self, lambda: &UnboundLambda, to: TypeId) -> bool {
        let Ok(head) = self.fit_lambda(lambda, to) else { return false };
        let result = if lambda.is_async { self.async_result_type(head.return_type) } else { Some(head.return_type) };
        let Some(result) = result else { return false };
        if lambda.is_block() {
            if result == TypeId::VOID && lambda.returns_value {
                return false;
            }
        } else if head.return_ref == RefKind::None && result != TypeId::VOID {
            let returns = self.lambda_returns(lambda, &head);
            if let (true, &[Some(ty)]) = (returns.are_plain, &returns.types[..]) {
                return !returns.has_errors && self.type_converts(ty, result);
            }
        }
        let key = (instance(lambda, &head), head.return_ref, head.return_type);
        if let Some(&is_valid) = self.lambdas.trials.get(&key) {
            return is_valid;
        }
        let (returns, diagnostics) = self.on_trial(|binder| {
            let function = binder.bind_lambda_body(lambda, &head);
            result == TypeId::VOID || !lambda.is_block() || !binder.end_is_reachable(function)
        });
        let is_valid = returns && !diagnostics.iter().any(Diagnostic::is_error);
        self.lambdas.trials.insert(key, is_valid);
        is_valid
    }

    /// Binds the body for good, reporting whatever is wrong with it.
    pub(crate) fn convert_lambda(&mut self, lambda: &UnboundLambda, to: TypeId) -> Expr {
        let mistake = match self.fit_lambda(lambda, to) {
            Ok(_) if !self.symbols.is_delegate(to) => Diagnostic::unsupported(lambda.span, "expression trees"),
            Ok(head) if lambda.is_async && self.async_result_type(head.return_type).is_none() => {
                let message = format!("an async lambda cannot return `{}`", self.show(head.return_type));
                Diagnostic::error(4010, lambda.arrow, message).help("it may return `void`, `Task` or `Task<T>`")
            }
            Ok(head) if lambda.typed_parameters().is_some() && self.breaks_scope(&head.signature(), to) => {
                let message = format!("this lambda must have the `scoped` parameters of `{}`", self.show(to));
                Diagnostic::error(8986, lambda.span, message)
            }
            Ok(head) => return Expr::new(ExprKind::Lambda(self.bind_lambda_body(lambda, &head)), to, lambda.span),
            Err(misfit) => self.explain_misfit(lambda, to, misfit),
        };
        self.report(mistake);
        self.discard_lambda(lambda)
    }

    /// Binds a lambda that has no delegate type, for the mistakes in it and the variables that it uses.
    pub(crate) fn discard_lambda(&mut self, lambda: &UnboundLambda) -> Expr {
        let parameters = match &lambda.parameters {
            Parameters::Typed(params) | Parameters::Untyped(params) => params.clone(),
            Parameters::Omitted => Vec::new(),
        };
        let function = self.bind_lambda_body(lambda, &head(lambda, parameters, RefKind::None, TypeId::ERROR));
        error_expr(lambda.span, vec![Expr::new(ExprKind::Lambda(function), TypeId::ERROR, lambda.span)])
    }

    fn bind_lambda_body(&mut self, lambda: &UnboundLambda, head: &FunctionHead) -> FunctionId {
        self.within(instance(lambda, head), |binder| binder.bind_function(lambda.cx, head, &lambda.body))
    }

    fn on_trial<R>(&mut self, bind: impl FnOnce(&mut Self) -> R) -> (R, Vec<Diagnostic>) {
        self.lambdas.open_trials += 1;
        let outcome = self.speculate(bind);
        self.lambdas.open_trials -= 1;
        outcome
    }

    fn within<R>(&mut self, instance: Instance, bind: impl FnOnce(&mut Self) -> R) -> R {
        let outer = self.lambdas.current.replace(instance);
        self.lambdas.depth += 1;
        let result = bind(self);
        self.lambdas.depth -= 1;
        self.lambdas.current = outer;
        result
    }

    fn lambda_returns(&mut self, lambda: &UnboundLambda, head: &FunctionHead) -> Rc<Returns> {
        let instance = instance(lambda, head);
        if let Some(returns) = self.lambdas.returns.get(&instance) {
            return returns.clone();
        }
        let (returns, diagnostics) = self.on_trial(|binder| {
            let Returned { operands, by_ref } =
                binder.within(instance, |binder| binder.collect_returns(lambda.cx, head, &lambda.body));
            let is_plain = |operand: &Operand| matches!(operand, Operand::Value(value) if value.constant.is_none());
            Returns {
                has_errors: false,
                types: operands.iter().map(Operand::ty).collect(),
                common: match operands.is_empty() {
                    true => Some(TypeId::VOID),
                    false => binder.best_common_type(&operands.iter().collect::<Vec<_>>()),
                },
                are_plain: operands.iter().all(is_plain),
                by_ref,
            }
        });
        let returns = Rc::new(Returns { has_errors: diagnostics.iter().any(Diagnostic::is_error), ..returns });
        self.lambdas.returns.insert(instance, returns.clone());
        returns
    }

    /// The inferred result type (§12.6.3.13): for an async lambda, what its task gives.
    pub(crate) fn lambda_result(&mut self, lambda: &UnboundLambda, given: &[(RefKind, TypeId)]) -> Option<TypeId> {
        let parameters = match lambda.typed_parameters() {
            Some(typed) => typed.to_vec(),
            None => self.fit_parameters(lambda, given).ok()?,
        };
        self.lambda_returns(lambda, &head(lambda, parameters, RefKind::None, TypeId::ERROR)).common
    }

    /// The declared or inferred return type.
    pub(crate) fn lambda_return_type(&mut self, lambda: &UnboundLambda, given: &[(RefKind, TypeId)]) -> Option<TypeId> {
        if let Some((_, declared)) = lambda.declared_return {
            return Some(declared);
        }
        Some(match self.lambda_result(lambda, given)? {
            result if !lambda.is_async => result,
            TypeId::VOID => self.symbols.well_known_type(WellKnown::Task, &[]),
            result => self.symbols.well_known_type(WellKnown::TaskOf, &[result]),
        })
    }

    pub(crate) fn natural_lambda_type(&mut self, lambda: &UnboundLambda) -> Option<TypeId> {
        let params = lambda.typed_parameters()?.to_vec();
        let return_type = self.lambda_return_type(lambda, &[])?;
        let return_ref = match lambda.declared_return {
            Some((ref_kind, _)) => ref_kind,
            None if self.lambda_returns(lambda, &head(lambda, params.clone(), RefKind::None, TypeId::ERROR)).by_ref => {
                RefKind::Ref
            }
            None => RefKind::None,
        };
        Some(self.symbols.delegate_type(&Signature { params, return_type, return_ref }))
    }

    /// §12.6.4.6
    pub(crate) fn lambda_matches_exactly(&mut self, lambda: &UnboundLambda, to: TypeId) -> bool {
        let Ok(head) = self.fit_lambda(lambda, to) else { return false };
        let result = if lambda.is_async { self.async_result_type(head.return_type) } else { Some(head.return_type) };
        result.filter(|&result| result != TypeId::VOID).is_some_and(|result| {
            let returns = self.lambda_returns(lambda, &head);
            returns.common.is_some_and(|common| self.symbols.is_identical(common, result))
        })
    }

    /// Whether the lambda's head suits the delegate, whatever its body.
    pub(crate) fn lambda_fits(&self, lambda: &UnboundLambda, to: TypeId) -> bool {
        self.fit_lambda(lambda, to).is_ok()
    }

    /// The `D` of `Expression<D>`; any other type as it is.
    pub(crate) fn strip_expression_tree(&self, ty: TypeId) -> TypeId {
        self.symbols.well_known_argument(ty, WellKnown::Expression).unwrap_or(ty)
    }

    fn fit_lambda(&self, lambda: &UnboundLambda, to: TypeId) -> Result<FunctionHead, Misfit> {
        let to = self.strip_expression_tree(to);
        let shape = self.call_shape(to).filter(|_| self.symbols.is_delegate(to)).ok_or(Misfit::NotDelegate)?;
        let parameters = self.fit_parameters(lambda, &shape.params)?;
        match lambda.declared_return {
            Some((ref_kind, ty)) if ref_kind != shape.return_ref || !self.is_same(ty, shape.return_type) => {
                Err(Misfit::Return)
            }
            _ => Ok(head(lambda, parameters, shape.return_ref, shape.return_type)),
        }
    }

    fn fit_parameters(&self, lambda: &UnboundLambda, given: &[(RefKind, TypeId)]) -> Result<Vec<Param>, Misfit> {
        let (declared, is_typed) = match &lambda.parameters {
            Parameters::Typed(params) => (params, true),
            Parameters::Untyped(params) => (params, false),
            Parameters::Omitted if given.iter().any(|&(ref_kind, _)| ref_kind == RefKind::Out) => {
                return Err(Misfit::Out);
            }
            Parameters::Omitted => {
                let unnamed = |&(ref_kind, ty)| Param { ref_kind, span: lambda.arrow, ..Param::new(Name::new(""), ty) };
                return Ok(given.iter().map(unnamed).collect());
            }
        };
        if declared.len() != given.len() {
            return Err(Misfit::Count(given.len()));
        }
        let fit = |(param, &(ref_kind, ty)): (&Param, &(RefKind, TypeId))| {
            if !passes_as(ref_kind, param.ref_kind) {
                Err(Misfit::Modifier(param.span, ref_kind))
            } else if !is_typed {
                Ok(Param { ty, ..param.clone() })
            } else if self.is_same(param.ty, ty) {
                Ok(param.clone())
            } else {
                Err(Misfit::Type(param.span, ty))
            }
        };
        declared.iter().zip(given).map(fit).collect()
    }

    fn is_same(&self, a: TypeId, b: TypeId) -> bool {
        self.symbols.is_identical(a, b) || self.symbols.contains_error(a) || self.symbols.contains_error(b)
    }

    fn explain_misfit(&self, lambda: &UnboundLambda, to: TypeId, misfit: Misfit) -> Diagnostic {
        let (number, span, what) = match misfit {
            Misfit::NotDelegate => (1660, lambda.arrow, "is not a delegate type".to_owned()),
            Misfit::Count(count) => (1593, lambda.arrow, format!("takes {}", counted(count, "argument"))),
            Misfit::Out => {
                (1688, lambda.arrow, "has an `out` parameter, which an anonymous method must declare".to_owned())
            }
            Misfit::Modifier(span, RefKind::None) => (1677, span, "takes this parameter by value".to_owned()),
            Misfit::Modifier(span, _) => (1676, span, "takes this parameter with another modifier".to_owned()),
            Misfit::Type(span, ty) => (1678, span, format!("takes `{}` for this parameter", self.show(ty))),
            Misfit::Return => (8934, lambda.arrow, "has another return type than this lambda".to_owned()),
        };
        Diagnostic::error(number, span, format!("`{}` {what}", self.show(to)))
    }
}

/// How the head of a lambda differs from a delegate's.
#[derive(Clone, Copy)]
enum Misfit {
    NotDelegate,
    Count(usize),
    Out,
    Modifier(Span, RefKind),
    Type(Span, TypeId),
    Return,
}

fn head(lambda: &UnboundLambda, parameters: Vec<Param>, return_ref: RefKind, return_type: TypeId) -> FunctionHead {
    let UnboundLambda { arrow: span, is_async, is_static, has_yield, .. } = *lambda;
    FunctionHead {
        kind: FunctionKind::Lambda,
        span,
        parameters,
        return_type,
        return_ref,
        is_async,
        is_static,
        has_yield,
    }
}

fn instance(lambda: &UnboundLambda, head: &FunctionHead) -> Instance {
    (lambda.key, head.parameters.iter().map(|param| param.ty).collect())
}
