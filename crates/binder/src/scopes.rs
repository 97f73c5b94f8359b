//! The names that a body declares: locals, local functions, range variables and labels (§7.3, §7.7).
//!
//! Invariant: a scope is never closed, only left, so a lambda that is bound late still sees what was around it.

use whet_base::{Diagnostic, FxHashMap, Name, Span, index_type};
use whet_bound::{Block, FunctionId, Label, LabelId, Local, LocalId, LocalKind, Scope, ScopeId, Stmt, StmtKind};
use whet_symbols::{Constant, MethodId, MethodKind, RefKind, TypeId};
use whet_syntax::ast::{self, Ident, StmtId};

use crate::context::{Binder, Context};
use crate::locals::is_using;
use crate::survey::Entity;

index_type! {
    pub(crate) struct NameScopeId;
}

impl NameScopeId {
    pub const OUTERMOST: NameScopeId = NameScopeId(0);
}

/// The type of an implicitly typed variable until its context decides.
pub(crate) const UNINFERRED: TypeId = TypeId::VOID;

#[derive(Clone, Copy)]
pub(crate) enum Meaning {
    Local(LocalId),
    /// A local whose declaration has not been reached.
    Pending(Span),
    Function(MethodId),
    /// A range variable, somewhere within the transparent identifier that this parameter holds.
    RangeVariable(LocalId),
    Label(LabelId),
}

/// Labels have a declaration space of their own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Value(Name),
    Label(Name),
}

struct NameScope {
    parent: Option<NameScopeId>,
    function: FunctionId,
    /// Where its declarations go: itself, but for the statements of a switch section.
    home: NameScopeId,
    is_empty: bool,
}

pub(crate) struct NameScopes {
    scopes: Vec<NameScope>,
    meanings: FxHashMap<(NameScopeId, Key), Meaning>,
    declared: Vec<(NameScopeId, Key)>,
    /// Where each name was last declared. Speculation may have undone that.
    latest: FxHashMap<Key, NameScopeId>,
    /// The simple names that were taken for fields and properties, each with the scope of its use.
    pub member_uses: Vec<(NameScopeId, Ident)>,
    /// A constant is absent while its initialiser is bound, and has no value if that had errors.
    pub constants: FxHashMap<LocalId, Option<Constant>>,
}

impl NameScopes {
    pub fn new() -> NameScopes {
        let outermost =
            NameScope { parent: None, function: FunctionId::ROOT, home: NameScopeId::OUTERMOST, is_empty: true };
        let (meanings, declared, latest, member_uses, constants) = Default::default();
        NameScopes { scopes: vec![outermost], meanings, declared, latest, member_uses, constants }
    }

    pub fn counts(&self) -> [usize; 3] {
        [self.scopes.len(), self.declared.len(), self.member_uses.len()]
    }

    pub fn truncate(&mut self, [scopes, declared, member_uses]: [usize; 3]) {
        self.member_uses.truncate(member_uses);
        self.scopes.truncate(scopes);
        for key in self.declared.drain(declared..) {
            self.meanings.remove(&key);
        }
    }

    pub fn open(&mut self, parent: NameScopeId, function: FunctionId) -> NameScopeId {
        let home = NameScopeId::new(self.scopes.len());
        self.scopes.push(NameScope { parent: Some(parent), function, home, is_empty: true });
        home
    }

    /// Sends the later declarations of `scope` to `home`.
    pub fn redirect(&mut self, scope: NameScopeId, home: NameScopeId) {
        self.scopes[scope.index()].home = home;
    }

    /// The innermost meaning of a name, and the function that declares it.
    pub fn find(&self, from: NameScopeId, name: Name) -> Option<(Meaning, FunctionId)> {
        self.search(from, Key::Value(name)).map(|(meaning, scope)| (meaning, self.scopes[scope.index()].function))
    }

    pub fn find_label(&self, from: NameScopeId, name: Name) -> Option<LabelId> {
        match self.search_function(from, Key::Label(name))? {
            (Meaning::Label(label), _) => Some(label),
            _ => None,
        }
    }

    /// The values in scope, in order of declaration.
    pub fn visible(&self, from: NameScopeId) -> impl Iterator<Item = Name> {
        self.declared.iter().filter_map(move |&(scope, key)| match key {
            Key::Value(name) if self.enclosing(from).any(|it| it == scope) => Some(name),
            _ => None,
        })
    }

    /// Where the name was taken for a member within `scope`.
    fn member_uses_within(&self, scope: NameScopeId, name: Name) -> Vec<Ident> {
        let recent = self.member_uses.iter().rev().take_while(|(at, _)| at.index() >= scope.index());
        recent
            .filter(|&&(at, used)| used.name == name && self.enclosing(at).any(|it| it == scope))
            .map(|it| it.1)
            .collect()
    }

    fn enclosing(&self, from: NameScopeId) -> impl Iterator<Item = NameScopeId> {
        std::iter::successors(Some(from), |scope| self.scopes[scope.index()].parent)
    }

    fn search(&self, from: NameScopeId, key: Key) -> Option<(Meaning, NameScopeId)> {
        let mut occupied = self.enclosing(from).filter(|scope| !self.scopes[scope.index()].is_empty);
        occupied.find_map(|scope| Some((*self.meanings.get(&(scope, key))?, scope)))
    }

    fn search_function(&self, from: NameScopeId, key: Key) -> Option<(Meaning, NameScopeId)> {
        let function = self.scopes[from.index()].function;
        self.search(from, key).filter(|(_, scope)| self.scopes[scope.index()].function == function)
    }

    /// The latest declaration of the name, if it is in the same function and in a scope that `scope` encloses.
    fn search_nested(&self, scope: NameScopeId, key: Key) -> Option<Meaning> {
        let home = *self.latest.get(&key)?;
        let meaning = *self.meanings.get(&(home, key))?;
        let is_near = self.scopes[home.index()].function == self.scopes[scope.index()].function;
        (is_near && self.enclosing(home).skip(1).any(|it| it == scope)).then_some(meaning)
    }

    fn insert(&mut self, scope: NameScopeId, key: Key, meaning: Meaning) {
        self.scopes[scope.index()].is_empty = false;
        if self.meanings.insert((scope, key), meaning).is_none() {
            self.declared.push((scope, key));
            self.latest.insert(key, scope);
        }
    }
}

impl Binder<'_> {
    /// The current context, with a new scope for names.
    pub(crate) fn nested_names(&mut self) -> Context {
        Context { names: self.names.open(self.cx.names, self.cx.function), ..self.cx }
    }

    /// The current context, with a new scope for names and a new lifetime.
    pub(crate) fn nested_scope(&mut self) -> Context {
        self.body.scopes.push(Scope { parent: Some(self.cx.lifetime), function: self.cx.function });
        Context { lifetime: ScopeId::new(self.body.scopes.len() - 1), ..self.nested_names() }
    }

    /// Binds statements in a scope of their own. The scope is dropped if nothing came to use it.
    pub(crate) fn scoped(&mut self, span: Span, bind: impl FnOnce(&mut Self) -> Vec<Stmt>) -> Stmt {
        let cx = Context { block: span, ..self.nested_scope() };
        let (scopes, locals) = (self.body.scopes.len(), self.body.locals.len());
        let statements = self.with_context(cx, bind);
        if self.body.scopes.len() == scopes && self.body.locals.len() == locals {
            self.body.scopes.pop();
            return Stmt::list(statements, span);
        }
        Stmt::new(StmtKind::Block(Block { scope: Some(cx.lifetime), statements }), span)
    }

    /// Enters the names whose scope is the whole of a statement list.
    pub(crate) fn predeclare(&mut self, statements: &[StmtId]) {
        let (tree, mut functions) = (self.tree, Vec::new());
        for mut statement in statements.iter().map(|&id| &tree[id]) {
            while let ast::StmtKind::Labeled { label, body } = statement.kind {
                self.declare_label(label);
                statement = &tree[body];
            }
            match &statement.kind {
                ast::StmtKind::Local(declaration) => {
                    self.predeclare_locals(declaration);
                    if is_using(declaration) {
                        let all = tree[statements[0]].span.to(tree[statements[statements.len() - 1]].span);
                        self.using_declarations.push((all, statement.span));
                    }
                }
                ast::StmtKind::LocalFunction(function) => functions.push(*function),
                _ => {}
            }
        }
        for function in functions {
            let method = self.local_function_symbol(function);
            self.declare(tree[function].name, Meaning::Function(method));
            self.note(tree[function].name, |binder| Some(Entity::Method(binder.symbols.method_ref(method))));
        }
    }

    pub(crate) fn predeclare_locals(&mut self, declaration: &ast::LocalDecl) {
        for declarator in &declaration.declarators {
            self.declare(declarator.name, Meaning::Pending(declarator.name.span));
        }
    }

    /// Makes a local in the current lifetime, without entering its name.
    pub(crate) fn add_local(&mut self, name: Ident, ty: TypeId, kind: LocalKind, ref_kind: RefKind) -> LocalId {
        let scope = self.cx.lifetime;
        self.body.locals.push(Local { name: name.name, span: name.span, ty, kind, ref_kind, is_scoped: false, scope });
        LocalId::new(self.body.locals.len() - 1)
    }

    pub(crate) fn declare_local(&mut self, name: Ident, ty: TypeId, kind: LocalKind, ref_kind: RefKind) -> LocalId {
        let local = self.add_local(name, ty, kind, ref_kind);
        let home = self.names.scopes[self.cx.names.index()].home;
        if kind == LocalKind::Expression
            && let Some(inner) = self.names.search_nested(home, Key::Value(name.name))
            && !self.names.meanings.contains_key(&(home, Key::Value(name.name)))
        {
            self.report(shadows(Ident { span: self.span_of(inner), ..name }, name.span));
        }
        if kind == LocalKind::Expression {
            self.explain_early_uses(name);
            for used in self.names.member_uses_within(home, name.name) {
                self.report(self.used_too_early(used, name.span));
            }
        }
        self.declare(name, Meaning::Local(local));
        local
    }

    /// Completes a local that [`Binder::predeclare_locals`] announced.
    pub(crate) fn define_local(&mut self, local: LocalId) {
        let Local { name, span, .. } = self.body[local];
        if let Some((Meaning::Pending(at), scope)) = self.names.search(self.cx.names, Key::Value(name))
            && at == span
        {
            self.names.insert(scope, Key::Value(name), Meaning::Local(local));
        }
    }

    pub(crate) fn declare(&mut self, name: Ident, meaning: Meaning) {
        if name.is_missing() {
            return;
        }
        let (home, key) = (self.names.scopes[self.cx.names.index()].home, Key::Value(name.name));
        match self.names.search_function(home, key) {
            Some((earlier, scope)) if scope == home => {
                let message = format!("`{}` is already declared in this scope", name.name);
                let first = self.span_of(earlier);
                return self.report(Diagnostic::error(128, name.span, message).secondary(first, "first declared here"));
            }
            Some((outer, _)) => self.report(shadows(name, self.span_of(outer))),
            None if matches!(meaning, Meaning::Local(it) if self.body[it].kind == LocalKind::Parameter) => {}
            None => self.check_reserved_name(name),
        }
        self.names.insert(home, key, meaning);
    }

    /// A function's locals cannot hide its type parameters, or the keyword `field`.
    fn check_reserved_name(&mut self, name: Ident) {
        let symbols = self.symbols;
        let Some(method) = self.body[self.cx.function].kind.method().map(|method| &symbols[method]) else { return };
        if method.type_params.iter().any(|&param| symbols[param].name == name.name) {
            self.error(412, name.span, format!("`{}` is already the name of a type parameter", name.name));
        } else if let MethodKind::Getter(property) | MethodKind::Setter(property) = method.kind
            && symbols[property].backing_field().is_some()
            && name.is_keyword("field")
        {
            let error = Diagnostic::error(9273, name.span, "in a property, `field` is its backing field");
            self.report(error.help("choose another name, or write `@field`"));
        }
    }

    fn declare_label(&mut self, name: Ident) {
        let (home, key) = (self.names.scopes[self.cx.names.index()].home, Key::Label(name.name));
        if let Some((earlier, scope)) = self.names.search_function(home, key) {
            let number = if scope == home { 140 } else { 158 };
            let error = Diagnostic::error(number, name.span, format!("the label `{}` is already declared", name.name));
            self.report(error.secondary(self.span_of(earlier), "declared here"));
            if scope == home {
                return;
            }
        }
        self.body.labels.push(Label { name: Some(name.name), span: name.span });
        self.names.insert(home, key, Meaning::Label(LabelId::new(self.body.labels.len() - 1)));
    }

    fn span_of(&self, meaning: Meaning) -> Span {
        match meaning {
            Meaning::Local(local) | Meaning::RangeVariable(local) => self.body[local].span,
            Meaning::Pending(span) => span,
            Meaning::Function(method) => self.symbols[method].span,
            Meaning::Label(label) => self.body[label].span,
        }
    }
}

fn shadows(inner: Ident, outer: Span) -> Diagnostic {
    Diagnostic::error(136, inner.span, format!("`{}` is already declared in an enclosing scope", inner.name))
        .secondary(outer, "declared here")
        .help("rename one of them")
}
