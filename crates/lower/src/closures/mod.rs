//! Turns lambdas, local functions and selectors into methods, and the variables that they capture into fields.
//!
//! Each entry to a scope with captured variables makes a closure for them: in the frame, unless a delegate or a state
//! machine can keep it. A function that is only ever called takes the closures that it needs as extra arguments. Any
//! other becomes a method of the innermost one, which links to the rest.
//!
//! A variable that only its own function assigns also stays a local there, which is written through to the field. That
//! function's loops then keep it in a register.
//!
//! ```text
//! int n = 0;                         c = new Closure(); c.n = 0;
//! void Bump() => n++;          →     static void Bump(Closure c) => c.n++;
//! Func<int> f = () => n;             f = delegate c.Lambda;
//! Func<int> g = () => 1;             g = delegate Lambda;   a constant
//! ```

mod captures;
mod origins;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::mem;

use whet_base::{FxHashMap, FxHashSet, Name, name};
use whet_bound::{self as bound, FunctionKind};
use whet_lowered::{Expr, ExprKind, LocalId, Origin, Stmt, StmtKind};
use whet_symbols::{FieldRef, MethodId, MethodRef, Special, TypeDefId, TypeId};

use self::captures::{Captures, Environment};
use crate::code::{Code, Routine};
use crate::functions::{Function, Member};
use crate::nodes::node;
use crate::synthesis::Site;
use crate::walk;

/// A function that no longer depends on those around it.
pub struct Closed<'a> {
    pub routine: Routine,
    /// Absent for a selector.
    pub source: Option<&'a bound::Function>,
    pub site: Site,
    pub origin: Option<Origin>,
}

struct Closure {
    class: TypeDefId,
    /// Holds the object, in every function that has it.
    local: LocalId,
    /// How many of the type parameters in scope are the class's.
    type_params: usize,
    outlives_frame: bool,
    /// The outer environments that its methods need.
    links: BTreeMap<Environment, FieldRef>,
}

/// How a function is reached.
struct Placement {
    method: MethodId,
    /// The environment whose method it is. Without one it is static, and takes what it needs as arguments.
    host: Option<Environment>,
    parameters: Vec<LocalId>,
}

struct Converter {
    captures: Captures,
    closures: BTreeMap<Environment, Closure>,
    fields: FxHashMap<LocalId, (Environment, FieldRef)>,
    placements: Vec<Placement>,
}

pub fn convert<'a>(member: &mut Member<'a>) -> Vec<Closed<'a>> {
    let mut converter = Converter {
        captures: captures::analyze(member),
        closures: BTreeMap::new(),
        fields: FxHashMap::default(),
        placements: Vec::new(),
    };
    converter.declare_closures(member);
    for index in 0..member.functions.len() {
        let placement = converter.place(member, index);
        converter.placements.push(placement);
    }
    for (&local, (environment, field)) in &converter.fields {
        member.code.homes.insert(local, (*field, !converter.closures[environment].outlives_frame));
    }
    let origins = converter.origins(member).into_iter().enumerate();
    origins.map(|(index, origin)| converter.rewrite(member, index, origin)).collect()
}

fn site_of(member: &Member, function: bound::FunctionId) -> Site {
    let symbols = member.code.symbols;
    let mut site = match member.bound.parent(function) {
        Some(parent) => site_of(member, parent),
        None => Site { owner: symbols[member.method].owner, type_params: Vec::new() },
    };
    if let Some(method) = member.bound[function].kind.method() {
        site.type_params.extend(&symbols[method].type_params);
    }
    site
}

/// Deciding what goes where.
impl Converter {
    fn declare_closures(&mut self, member: &mut Member) {
        let closure = |class, local, type_params, outlives_frame| Closure {
            class,
            local,
            type_params,
            outlives_frame,
            links: BTreeMap::new(),
        };
        if let Some(this) = member.code.this {
            let class = member.code.symbols[member.method].owner;
            self.closures.insert(Environment::This, closure(class, this, 0, true));
        }
        for (&scope, variables) in &self.captures.variables {
            let (environment, owner) = (Environment::Scope(scope), member.bound[scope].function);
            let (site, code) = (site_of(member, owner), &mut member.code);
            let name = Name::new(&format!("<{}>Closure{}", code.symbols[member.method].name, self.closures.len()));
            let class = code.add_class(&site, name, None, Vec::new());
            let local = code.declare(None, code.symbols[class].ty);
            self.fields.extend(variables.iter().map(|&it| (it, (environment, code.add_field_for(class, it)))));
            let outlives_frame = member.bound[owner].is_resumable();
            self.closures.insert(environment, closure(class, local, site.type_params.len(), outlives_frame));
        }
    }

    fn place(&mut self, member: &mut Member, index: usize) -> Placement {
        let (function, usage) = (&member.functions[index], &self.captures.usages[index]);
        let source = &member.bound[function.source];
        let mut site = site_of(member, function.source);
        let code = &mut member.code;
        let mut parameters = function.parameters.clone();
        let name = match source.kind {
            _ if function.is_selector => name!("Select"),
            FunctionKind::Method(method) => {
                parameters.splice(..0, code.this);
                return Placement { method, host: None, parameters };
            }
            // It stays the method that it was declared as, and so keeps its attributes.
            FunctionKind::LocalFunction(method)
                if code.symbols[method].is_static() && *code.symbols[method].type_params == *site.type_params =>
            {
                return Placement { method, host: None, parameters };
            }
            FunctionKind::LocalFunction(method) => code.symbols[method].name,
            FunctionKind::Lambda => name!("Lambda"),
        };
        if usage.is_delegate || source.is_resumable() {
            let needed = self.closures.iter_mut().filter(|(environment, _)| usage.needs.contains(environment));
            needed.for_each(|(_, closure)| closure.outlives_frame = true);
        }

        let host = usage.needs.last().copied().filter(|_| usage.is_delegate || function.is_selector);
        let needs: Vec<_> = usage.needs.iter().map(|&it| (it, self.closures[&it].local)).collect();
        if let Some(closure) = host.and_then(|host| self.closures.get_mut(&host)) {
            for &(outer, local) in &needs[..needs.len() - 1] {
                if let Entry::Vacant(link) = closure.links.entry(outer) {
                    link.insert(code.add_field_for(closure.class, local));
                }
            }
            site = Site { owner: closure.class, type_params: site.type_params.split_off(closure.type_params) };
        } else if function.is_selector {
            parameters.insert(0, code.declare(None, TypeId::OBJECT));
        } else {
            parameters.extend(needs.iter().map(|&(_, local)| local));
        }
        code.span = function.span;
        let name = Name::new(&format!("<{}>{name}{index}", code.symbols[member.method].name));
        let method = code.add_method(site, name, host.is_none(), &parameters, function.return_type);
        parameters.splice(..0, host.map(|host| self.closures[&host].local));
        Placement { method, host, parameters }
    }
}

/// Rewriting the code.
impl Converter {
    fn rewrite<'a>(&self, member: &mut Member<'a>, index: usize, origin: Option<Origin>) -> Closed<'a> {
        let &Function { source, is_selector, span, .. } = &member.functions[index];
        let mut statements = mem::take(&mut member.functions[index].statements);
        if member.functions.len() > 1 {
            member.code.span = span;
            statements = self.rewrite_statements(member, index, statements);
        }
        let Placement { method, parameters, .. } = &self.placements[index];
        let routine = Routine { method: *method, parameters: parameters.clone(), statements, span };
        Closed { routine, source: (!is_selector).then(|| &member.bound[source]), site: site_of(member, source), origin }
    }

    fn rewrite_statements(&self, member: &mut Member, index: usize, mut body: Vec<Stmt>) -> Vec<Stmt> {
        let mirrored = self.mirrored(member, index);
        let Member { code, scope_entries, .. } = member;
        walk::all_expressions(&mut body, &mut |expr| match expr.kind {
            ExprKind::Local(local) if mirrored.contains(&local) => {}
            _ => self.rewrite_expr(code, expr),
        });
        let mut statements = code.block(|code| self.follow_links(code, index));
        statements.extend(code.rewrite(body, &mut |code, mut kind| {
            match &mut kind {
                StmtKind::Label(label) if scope_entries.contains_key(label) => {
                    return self.enter(code, index, scope_entries[label]);
                }
                StmtKind::Assign { place, .. } if matches!(place.kind, ExprKind::Local(it) if mirrored.contains(&it)) =>
                {
                    let (local, mut field) = (place.clone(), place.clone());
                    self.rewrite_expr(code, &mut field);
                    code.emit(kind);
                    return code.assign(field, local);
                }
                StmtKind::TryCatch(it) => {
                    if let Some(selector) = self.resolve(code, &mut it.selector) {
                        it.closure = self.host(code, selector);
                    }
                }
                _ => {}
            }
            code.emit(kind);
        }));
        statements
    }

    /// The captured variables that the function keeps as locals too: scalars that nothing else changes.
    fn mirrored(&self, member: &Member, index: usize) -> FxHashSet<LocalId> {
        let (function, symbols) = (&member.functions[index], member.code.symbols);
        if function.is_selector || member.bound[function.source].is_resumable() {
            return FxHashSet::default();
        }
        let is_scalar = |ty: TypeId| symbols.is_reference_type(ty) || ty.special().is_some_and(Special::is_primitive);
        let own = self.captures.variables.iter().filter(|&(&scope, _)| member.bound[scope].function == function.source);
        own.flat_map(|(_, variables)| variables.iter().copied())
            .filter(|local| is_scalar(member.code.local(*local).ty) && !self.captures.changed_from_afar.contains(local))
            .collect()
    }

    /// Loads the outer closures that a closure's method needs.
    fn follow_links(&self, code: &mut Code, index: usize) {
        let Some(host) = self.placements[index].host else { return };
        for (&outer, &link) in &self.closures[&host].links {
            if self.captures.usages[index].needs.contains(&outer) {
                code.assign(self.object(code, outer), code.field(Some(self.object(code, host)), link));
            }
        }
    }

    /// Makes the closure of a scope, if it has one.
    fn enter(&self, code: &mut Code, function: usize, scope: bound::ScopeId) {
        let Some(closure) = self.closures.get(&Environment::Scope(scope)) else { return };
        let object = code.local(closure.local);
        let allocation = if closure.outlives_frame { ExprKind::Allocate } else { ExprKind::AllocateInFrame };
        code.assign(object.clone(), node(allocation, object.ty));
        for (&outer, &link) in &closure.links {
            code.assign(code.field(Some(object.clone()), link), self.object(code, outer));
        }
        for parameter in &self.placements[function].parameters {
            if self.captures.variables[&scope].contains(parameter) {
                code.assign(code.field(Some(object.clone()), self.fields[parameter].1), code.local(*parameter));
            }
        }
    }

    fn rewrite_expr(&self, code: &Code, expr: &mut Expr) {
        match &mut expr.kind {
            ExprKind::Local(local) => {
                if let Some(&(environment, field)) = self.fields.get(local) {
                    expr.kind = ExprKind::Field { object: Box::new(self.object(code, environment)), field };
                }
            }
            ExprKind::Call { callee, receiver, arguments } => {
                if let Some(index) = self.resolve(code, &mut callee.method) {
                    *receiver = self.host(code, index).map(Box::new);
                    if receiver.is_none() {
                        arguments.extend(self.captures.usages[index].needs.iter().map(|&it| self.object(code, it)));
                    }
                }
            }
            ExprKind::StaticDelegate(callee) => {
                if let Some(host) = self.resolve(code, &mut callee.method).and_then(|index| self.host(code, index)) {
                    expr.kind = ExprKind::Delegate { callee: callee.clone(), target: Some(Box::new(host)) };
                }
            }
            ExprKind::FunctionPointer(callee) => {
                self.resolve(code, &mut callee.method);
            }
            _ => {}
        }
    }

    /// Replaces a provisional reference by the function's method, and gives the function's index.
    fn resolve(&self, code: &Code, method: &mut MethodRef) -> Option<usize> {
        let index = Function::named_by(*method)?;
        let real = code.symbols.method_ref(self.placements[index].method);
        let inherited = &real.args[..real.args.len() - method.args.len()];
        *method = MethodRef { args: inherited.iter().chain(&*method.args).copied().collect(), ..real };
        Some(index)
    }

    fn object(&self, code: &Code, environment: Environment) -> Expr {
        code.local(self.closures[&environment].local)
    }

    fn host(&self, code: &Code, function: usize) -> Option<Expr> {
        self.placements[function].host.map(|host| self.object(code, host))
    }
}
