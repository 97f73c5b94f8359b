//! The part of a checked program that is to be shown.

use whet_base::{Diagnostic, FxHashSet, Span};
use whet_instantiate::Instantiator;
use whet_ir::{FuncId, Linkage, Program};
use whet_lower::Lowering;
use whet_symbols::{MethodBody, MethodId, Symbols, Synthesized, TypeDefId, UnitId};
use whet_syntax::ast::FunctionKind;

/// Generic instances can refer to new ones without end.
const MOST_FUNCTIONS: usize = 20_000;

pub struct Subject<'a> {
    pub(crate) symbols: &'a Symbols,
    pub(crate) lowering: &'a Lowering<'a>,
    pub(crate) program: &'a Instantiator<'a>,
    /// Makes the LLVM module of the whole program.
    pub(crate) llvm: &'a dyn Fn() -> Result<String, Diagnostic>,
    pub(crate) is_whole_program: bool,
    /// The name that was asked for, which may be that of a local function.
    local_name: Option<String>,
    /// The types that are shown whole.
    pub(crate) types: Vec<TypeDefId>,
    pub(crate) methods: Vec<MethodId>,
}

impl<'a> Subject<'a> {
    /// The user's code, or else what `only` names: `Type.Method`, `Type` or `Method`, in the program or the library.
    /// Nothing, if it names nothing.
    pub fn new(
        lowering: &'a Lowering<'a>,
        program: &'a Instantiator<'a>,
        llvm: &'a dyn Fn() -> Result<String, Diagnostic>,
        only: Option<&str>,
    ) -> Option<Subject<'a>> {
        let symbols = lowering.symbols;
        let (types, methods) = match only {
            None => whole(symbols, symbols.types_of(UnitId::PROGRAM)),
            Some(only) => symbols.user_units().chain([UnitId::LIBRARY]).find_map(|unit| named(symbols, unit, only))?,
        };
        let local_name = only.and_then(|only| only.rsplit('.').next()).map(str::to_owned);
        Some(Subject { symbols, lowering, program, llvm, is_whole_program: only.is_none(), local_name, types, methods })
    }

    pub(crate) fn title(&self, method: MethodId) -> String {
        self.symbols.display_method(self.symbols.method_ref(method))
    }

    /// All of a method's declaration or, for one that lowering made, all of its statements.
    pub(crate) fn extent(&self, method: MethodId) -> Span {
        let declared = &self.symbols[method];
        if let Some(syntax) = declared.syntax {
            return self.symbols.node(syntax).span;
        }
        let Some(body) = (declared.body == MethodBody::Added).then(|| self.lowering.body(method).ok()).flatten() else {
            return declared.span;
        };
        let parts = body.statements.iter().map(|statement| statement.span).filter(|span| span.file == body.span.file);
        parts.fold(body.span, |all, part| Span { start: all.start.min(part.start), end: all.end.max(part.end), ..all })
    }

    /// What lowering makes of a chosen method: itself, then its lambdas, local functions and state machines.
    pub(crate) fn parts(&self, method: MethodId) -> Result<Vec<MethodId>, Diagnostic> {
        let wanted: Vec<Span> =
            self.local_name.iter().flat_map(|name| local_functions(self.symbols, method, name)).collect();
        let mut bodies = self.lowering.bodies(method)?;
        bodies.retain(|body| wanted.is_empty() || wanted.iter().any(|extent| extent.contains(body.span)));
        Ok(bodies.iter().map(|body| body.method).collect())
    }

    /// The functions of the chosen methods. A generic method has one for each instance that the program names.
    pub(crate) fn functions(&self) -> Result<Vec<Compiled>, Diagnostic> {
        let methods = self.methods.iter().map(|&method| self.parts(method)).collect::<Result<Vec<_>, _>>()?.concat();
        let is_open = |&method: &MethodId| self.closed_function(method).is_none();
        let instances = if methods.iter().any(is_open) { self.instances()? } else { Vec::new() };
        let mut functions = Vec::new();
        for method in methods {
            let own = instances.iter().filter(|&&func| self.program.method_of(func).is_some_and(|it| it.def == method));
            let span = self.extent(method);
            let compiled = |func: FuncId| Compiled { func, method, span, name: self.program.name(func.into()) };
            functions.extend(
                self.closed_function(method)
                    .map_or_else(|| own.copied().collect(), |func| vec![func])
                    .into_iter()
                    .map(compiled),
            );
        }
        Ok(functions)
    }

    fn closed_function(&self, method: MethodId) -> Option<FuncId> {
        let symbols = self.symbols;
        let is_generic = symbols[method].is_generic() || symbols[symbols[method].owner].is_generic();
        (!is_generic).then(|| self.program.function_of(symbols.method_ref(method)))
    }

    /// The functions that the user's code names, directly or not. The library is searched only if it is being shown.
    fn instances(&self) -> Result<Vec<FuncId>, Diagnostic> {
        let (symbols, program) = (self.symbols, self.program);
        let is_own = |method: MethodId| !symbols.is_library(symbols[method].owner);
        let shows_library = !self.methods.iter().all(|&method| is_own(method));
        let mut found = Vec::new();
        for method in whole(symbols, symbols.types_of(UnitId::PROGRAM)).1 {
            found.extend(self.lowering.bodies(method)?.iter().filter_map(|body| self.closed_function(body.method)));
        }
        let mut seen: FxHashSet<FuncId> = found.iter().copied().collect();
        let mut next = 0;
        while let Some(&func) = found.get(next).filter(|_| next < MOST_FUNCTIONS) {
            next += 1;
            let method = program.method_of(func);
            if !shows_library && method.is_some_and(|method| !is_own(method.def)) {
                continue;
            }
            let mut add = |callee: FuncId| {
                if program.declaration(callee).linkage == Linkage::Managed && seen.insert(callee) {
                    found.push(callee);
                }
            };
            // Nothing names a virtual method, so a type's other methods come with the first.
            if let Some(method) = method.filter(|method| is_own(method.def)) {
                let siblings = methods_of(symbols, symbols[method.def].owner)
                    .filter(|&it| symbols[it].is_virtual() && !symbols[it].is_generic());
                siblings.for_each(|sibling| add(program.function_of(symbols.method_in(sibling, method.owner))));
            }
            if let Ok(function) = program.body(func) {
                function.for_each_operand(|value| function.as_func(value).into_iter().for_each(&mut add));
            }
        }
        Ok(found)
    }
}

/// One instance of a lowered method.
pub(crate) struct Compiled {
    pub func: FuncId,
    pub method: MethodId,
    pub name: String,
    pub span: Span,
}

type Choice = (Vec<TypeDefId>, Vec<MethodId>);

/// The types, with their methods in the order of the source.
fn whole(symbols: &Symbols, types: Vec<TypeDefId>) -> Choice {
    let mut methods: Vec<MethodId> = types.iter().flat_map(|&def| methods_of(symbols, def)).collect();
    methods.sort_by_key(|&method| symbols[method].span);
    (types, methods)
}

fn named(symbols: &Symbols, unit: UnitId, only: &str) -> Option<Choice> {
    // `N.List<T>.Add` may be written for `List.Add`.
    let without_arguments: String = only.split(['<', '>']).step_by(2).collect();
    let mut parts = without_arguments.rsplit('.');
    let (last, owner) = (parts.next()?, parts.next());
    let types = symbols.types_of(unit);
    let called =
        |name: &str| types.iter().copied().filter(|&def| symbols[def].name.as_str() == name).collect::<Vec<_>>();
    let owners = match owner {
        Some(owner) => called(owner),
        None if unit == UnitId::PROGRAM => types.clone(),
        None => Vec::new(),
    };
    let methods = owners.iter().flat_map(|&def| methods_of(symbols, def));
    let methods: Vec<MethodId> = methods.filter(|&method| answers_to(symbols, method, last)).collect();
    if !methods.is_empty() && (owner.is_some() || called(last).is_empty()) {
        return Some((Vec::new(), methods));
    }
    Some(whole(symbols, called(last))).filter(|(types, _)| !types.is_empty())
}

/// An accessor answers to its property too, a constructor to its type, and a method to its local functions.
fn answers_to(symbols: &Symbols, method: MethodId, name: &str) -> bool {
    let declared = &symbols[method];
    let own = declared.name.as_str();
    own.trim_matches(['<', '>', '$', '.']) == name
        || symbols.header(symbols.associated_member(method)).name.as_str() == name
        || (own == ".ctor" && symbols[declared.owner].name.as_str() == name)
        || local_functions(symbols, method, name).next().is_some()
}

/// The extents of the local functions of this name inside a method.
fn local_functions(symbols: &Symbols, method: MethodId, name: &str) -> impl Iterator<Item = Span> {
    symbols[method].syntax.into_iter().flat_map(move |syntax| {
        let extent = symbols.node(syntax).span;
        let functions = symbols.tree(extent.file).functions().map(|(_, function)| function);
        let named = functions.filter(move |it| matches!(it.kind, FunctionKind::Local) && it.name.name.as_str() == name);
        named.map(|it| it.span).filter(move |&span| extent.contains(span))
    })
}

/// The methods that have code.
fn methods_of(symbols: &Symbols, def: TypeDefId) -> impl Iterator<Item = MethodId> {
    symbols.methods(def).filter(|&method| match symbols[method].body {
        MethodBody::Syntax(_) => true,
        MethodBody::Synthesized(kind) => kind != Synthesized::DelegateInvoke,
        MethodBody::Extern | MethodBody::Abstract | MethodBody::Omitted | MethodBody::Added => false,
    })
}
