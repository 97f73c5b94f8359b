//! The state of binding one body, and speculation.
//!
//! Invariant: binding only appends to tables, so a trial is undone by truncating them.

use whet_base::{Code, Diagnostic, FxHashMap, Span};
use whet_bound::{Body, Capture, Expr, ExprKind, FunctionId, Label, LabelId, PlaceholderId, ScopeId, Step};
use whet_symbols::{Constant, FieldId, MethodId, Scope, Symbols, TypeId};
use whet_syntax::SyntaxTree;
use whet_syntax::ast::{self, Ident, TypeSyntaxId};

use crate::functions::FunctionState;
use crate::lambdas::LambdaCache;
use crate::scopes::{NameScopeId, NameScopes};
use crate::statements::Jumps;
use crate::survey::Survey;

pub(crate) struct Binder<'a> {
    pub symbols: &'a Symbols,
    /// The file of `cx.scope`.
    pub tree: &'a SyntaxTree,
    pub cx: Context,
    /// The member whose code this is. A constant or an attribute has none.
    pub method: Option<MethodId>,
    pub body: Body,
    pub diagnostics: Vec<Diagnostic>,
    /// How many `params` collections are being built, one within another.
    pub gathering: u32,
    pub names: NameScopes,
    /// One for each of `body.functions`.
    pub functions: Vec<FunctionState>,
    /// Outlives speculation, so that a local function in a lambda is declared once.
    pub local_functions: FxHashMap<Span, MethodId>,
    /// Outlives speculation too.
    pub lambdas: LambdaCache,
    /// The `unsafe` statements and functions met so far.
    pub unsafe_regions: Vec<Span>,
    /// The `using` declarations of the blocks entered so far, each after the span of its block's statements.
    pub using_declarations: Vec<(Span, Span)>,
    /// Only for an editor. It outlives speculation.
    pub survey: Option<Box<Survey>>,
}

/// Where in a body the binder stands. What is bound later than it is met, such as a lambda, keeps a copy.
#[derive(Clone, Copy)]
pub(crate) struct Context {
    pub scope: Scope,
    pub names: NameScopeId,
    pub lifetime: ScopeId,
    /// The source of the innermost block or embedded statement.
    pub block: Span,
    pub function: FunctionId,
    pub place: Place,
    /// The field whose initialiser this is.
    pub initialized: Option<FieldId>,
    /// What the nearest `checked` or `unchecked` says.
    pub checked: Option<bool>,
    pub is_unsafe: bool,
    pub in_nameof: bool,
    /// What [`ast::ExprKind::ConditionalReceiver`] stands for.
    pub conditional_receiver: Option<PlaceholderId>,
    pub jumps: Jumps,
}

/// Decides whether `this` and a primary constructor's parameters can be used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    InstanceMember,
    StaticMember,
    FieldInitializer,
    ConstructorInitializer,
    /// A constant, a default argument or an attribute.
    Constant,
}

/// How full the tables were at some moment.
#[derive(Clone, Copy)]
struct Checkpoint {
    functions: usize,
    scopes: usize,
    locals: usize,
    labels: usize,
    placeholders: usize,
    named: usize,
    names: [usize; 3],
    diagnostics: usize,
}

impl<'a> Binder<'a> {
    pub fn new(symbols: &'a Symbols, scope: Scope, method: Option<MethodId>, place: Place) -> Binder<'a> {
        let cx = Context {
            scope,
            names: NameScopeId::OUTERMOST,
            lifetime: ScopeId(0),
            block: Span::NONE,
            function: FunctionId::ROOT,
            place,
            initialized: None,
            checked: None,
            is_unsafe: false,
            in_nameof: false,
            conditional_receiver: None,
            jumps: Jumps::default(),
        };
        Binder {
            symbols,
            tree: symbols.tree(scope.file),
            cx,
            method,
            body: Body::default(),
            diagnostics: Vec::new(),
            gathering: 0,
            names: NameScopes::new(),
            functions: Vec::new(),
            local_functions: FxHashMap::default(),
            lambdas: LambdaCache::default(),
            unsafe_regions: Vec::new(),
            using_declarations: Vec::new(),
            survey: None,
        }
    }

    /// Runs `bind` in another context, and comes back.
    pub fn with_context<R>(&mut self, cx: Context, bind: impl FnOnce(&mut Self) -> R) -> R {
        let outer = (self.cx, self.tree);
        if cx.scope.file != self.tree.file {
            self.tree = self.symbols.tree(cx.scope.file);
        }
        self.cx = cx;
        let result = bind(self);
        (self.cx, self.tree) = outer;
        result
    }

    /// Runs a trial binding and undoes it. The result must not keep any tree that the trial made.
    pub fn speculate<R>(&mut self, bind: impl FnOnce(&mut Self) -> R) -> (R, Vec<Diagnostic>) {
        let checkpoint = self.checkpoint();
        let result = bind(self);
        (result, self.rewind(checkpoint))
    }

    /// Keeps a binding that gives a result and reports no error, and undoes any other.
    pub fn attempt<R>(&mut self, bind: impl FnOnce(&mut Self) -> Option<R>) -> Option<R> {
        let checkpoint = self.checkpoint();
        let result = bind(self).filter(|_| !self.has_errors_since(checkpoint.diagnostics));
        if result.is_none() {
            self.rewind(checkpoint);
        }
        result
    }

    /// Whether an error has been reported since `diagnostics` had this length.
    pub fn has_errors_since(&self, count: usize) -> bool {
        self.diagnostics[count..].iter().any(Diagnostic::is_error)
    }

    fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            functions: self.body.functions.len(),
            scopes: self.body.scopes.len(),
            locals: self.body.locals.len(),
            labels: self.body.labels.len(),
            placeholders: self.body.placeholders.len(),
            named: self.body.named.len(),
            names: self.names.counts(),
            diagnostics: self.diagnostics.len(),
        }
    }

    fn rewind(&mut self, to: Checkpoint) -> Vec<Diagnostic> {
        self.note_declarations(to.locals, to.labels);
        self.body.functions.truncate(to.functions);
        self.functions.truncate(to.functions);
        self.body.scopes.truncate(to.scopes);
        self.body.locals.truncate(to.locals);
        self.body.labels.truncate(to.labels);
        self.body.placeholders.truncate(to.placeholders);
        self.body.named.truncate(to.named);
        self.names.truncate(to.names);
        self.diagnostics.split_off(to.diagnostics)
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    pub fn error(&mut self, number: u16, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::error(number, span, message));
    }

    /// Gives the errors since `diagnostics` had this length the number that Roslyn uses in their setting.
    pub fn renumber(&mut self, count: usize, from: u16, to: u16) {
        self.diagnostics[count..]
            .iter_mut()
            .filter(|it| it.code == Code::Cs(from))
            .for_each(|it| it.code = Code::Cs(to));
    }

    /// Reports a mistake, and gives the expression that stands for it.
    pub fn fail(&mut self, diagnostic: Diagnostic) -> Expr {
        let span = diagnostic.span;
        self.report(diagnostic);
        error_expr(span, Vec::new())
    }

    /// A type as the programmer writes it.
    pub fn show(&self, ty: TypeId) -> String {
        self.symbols.display(ty)
    }

    pub fn text(&self, span: Span) -> &'a str {
        self.symbols.sources.text(span)
    }

    /// Whether arithmetic on values that are not constants tests for overflow.
    pub fn is_checked(&self) -> bool {
        self.cx.checked.unwrap_or_else(|| self.symbols[self.symbols.unit_of(self.cx.scope.file)].checks_overflow)
    }

    /// The instance type of the type whose code this is.
    pub fn containing_type(&self) -> TypeId {
        self.cx.scope.ty.map_or(TypeId::ERROR, |def| self.symbols[def].ty)
    }

    /// Resolves a type and checks its constraints.
    pub fn bind_type(&mut self, syntax: TypeSyntaxId) -> TypeId {
        self.offer_in_type(syntax);
        let reported = self.diagnostics.len();
        let ty = self.symbols.resolve_type(self.cx.scope, syntax, &mut self.diagnostics);
        self.explain_locals_used_as_types(reported);
        let ast::TypeSyntax { span, kind } = &self.tree[syntax];
        if !matches!(kind, ast::TypeSyntaxKind::Predefined(_)) {
            self.diagnostics.extend(self.symbols.type_constraint_errors(ty, *span));
            self.check_pointer_use(ty, *span);
            self.check_obsolete_type(ty, *span);
        }
        ty
    }

    /// Reports a `?` on a reference type, where only a type that exists at run time will do.
    pub fn forbid_annotation(&mut self, syntax: TypeSyntaxId, ty: TypeId, number: u16) {
        self.diagnostics.extend(self.symbols.annotation_error(&self.tree[syntax], ty, number));
    }

    /// Like [`Binder::bind_type`], with the number of the error for a `?` on a reference type.
    pub fn bind_unannotated_type(&mut self, syntax: TypeSyntaxId, number: u16) -> TypeId {
        let ty = self.bind_type(syntax);
        self.forbid_annotation(syntax, ty, number);
        ty
    }

    /// Resolves a type, or gives nothing for the keyword `var`.
    pub fn bind_type_or_var(&mut self, syntax: TypeSyntaxId) -> Option<TypeId> {
        match &self.tree[syntax].kind {
            ast::TypeSyntaxKind::Name(name) if name.is_keyword("var") && !self.names_a_type(name.ident) => None,
            _ => Some(self.bind_type(syntax)),
        }
    }

    pub fn names_a_type(&self, name: Ident) -> bool {
        let found = self.symbols.lookup_name(self.cx.scope, name, &[], &mut Vec::new());
        matches!(found, Some(whet_symbols::NamespaceOrType::Type(_)))
    }

    /// A new placeholder.
    pub fn placeholder(&mut self, ty: TypeId) -> PlaceholderId {
        self.body.placeholders.push(ty);
        PlaceholderId::new(self.body.placeholders.len() - 1)
    }

    pub fn placeholder_expr(&self, placeholder: PlaceholderId, span: Span) -> Expr {
        Expr::new(ExprKind::Placeholder(placeholder), self.body[placeholder], span)
    }

    /// Adds a step that evaluates `value` once, and gives a cheap expression that stands for it.
    pub fn capture(&mut self, value: Expr, how: Capture, steps: &mut Vec<Step>) -> Expr {
        let (placeholder, span) = (self.placeholder(value.ty), value.span);
        steps.push(Step::Let(placeholder, how, value));
        self.placeholder_expr(placeholder, span)
    }

    /// A new label with no name.
    pub fn label(&mut self, span: Span) -> LabelId {
        self.body.labels.push(Label { name: None, span });
        LabelId::new(self.body.labels.len() - 1)
    }
}

/// The expression for a mistake that has been reported, with the operands that did bind.
pub(crate) fn error_expr(span: Span, parts: Vec<Expr>) -> Expr {
    Expr::new(ExprKind::Error(parts), TypeId::ERROR, span)
}

pub(crate) fn int_literal(value: i32, span: Span) -> Expr {
    Expr::literal(Constant::Int(value.into()), TypeId::INT, span)
}
