//! Entering and leaving methods, lambdas and local functions.

use whet_base::{BitSet, Diagnostic, Span};
use whet_bound::{Function, FunctionId, LocalId};
use whet_symbols::{MethodId, MethodKind, RefKind, TypeId};

use crate::Walker;
use crate::state::State;
use crate::variables::Slot;

/// What a local function does to the variables that it captures (§9.4.4.33).
#[derive(Clone)]
pub struct Summary {
    reads: BitSet,
    after: State,
}

impl Default for Summary {
    fn default() -> Summary {
        Summary { reads: BitSet::default(), after: State::unreachable() }
    }
}

impl Walker<'_> {
    /// Walks a body from the current state, and gives the state in which its caller goes on.
    pub fn function_body(&mut self, id: FunctionId) -> State {
        let function = &self.body[id];
        let outer_jumps = std::mem::take(&mut self.jumps);
        for &parameter in function.parameters.iter().filter(|&&it| self.body[it].ref_kind != RefKind::Out) {
            self.state.assign(parameter.into());
        }
        self.has_warned_unreachable = false;
        self.stmt(&function.body);
        if self.state.is_reachable && self.returns_value(function) {
            self.diagnostics.push(self.missing_return(function));
        }
        self.check_out_parameters(function, function.span);
        let mut after = self.leave();
        let jumps = std::mem::replace(&mut self.jumps, outer_jumps);
        jumps.suspensions.iter().for_each(|state| after.join(state, &self.variables));
        for (span, state) in jumps.returns {
            self.state = state;
            self.check_out_parameters(function, span);
            after.join(&self.state, &self.variables);
        }
        after
    }

    fn returns_value(&self, function: &Function) -> bool {
        let has_result = match function.is_async {
            true => self.symbols.def_of(function.return_type).is_some_and(|def| self.symbols[def].arity() > 0),
            false => !matches!(function.return_type, TypeId::VOID | TypeId::ERROR),
        };
        has_result && function.yields.is_none()
    }

    fn missing_return(&self, function: &Function) -> Diagnostic {
        let (number, name) = match function.kind.method() {
            Some(method) => (161, format!("`{}`", self.symbols.display_method(self.symbols.method_ref(method)))),
            None => (1643, "this lambda".to_owned()),
        };
        Diagnostic::error(number, function.span, format!("{name} can reach its end without returning a value"))
            .help("end every path with `return` or `throw`")
    }

    fn check_out_parameters(&mut self, function: &Function, exit: Span) {
        for &id in &function.parameters {
            let parameter = &self.body[id];
            if parameter.ref_kind == RefKind::Out && !self.is_assigned(id.into()) {
                let message = format!("the `out` parameter `{}` must be assigned before returning", parameter.name);
                self.diagnostics.push(Diagnostic::error(177, exit, message).secondary(parameter.span, "declared here"));
            }
        }
    }

    /// It sees what is assigned where it is written, and assigns nothing for the code around it.
    pub fn lambda(&mut self, id: FunctionId) {
        let before = (self.state.clone(), self.has_warned_unreachable);
        self.state.is_reachable = true;
        self.function_body(id);
        (self.state, self.has_warned_unreachable) = before;
    }

    pub fn local_function(&mut self, id: FunctionId) {
        (self.function, self.state) = (id, State::start());
        let mut after = self.function_body(id);
        after.retain(|slot| self.is_captured(self.variables.local(slot)));
        if self.body[id].yields.is_some() {
            after = State::start();
        }
        let summary = &mut self.summaries[id.index()];
        if !after.implies(&summary.after, &self.variables) {
            summary.after.join(&after, &self.variables);
            self.summary_changed();
        }
    }

    /// The method itself is walked last, so only a local function can have used the old summary.
    fn summary_changed(&mut self) {
        self.must_repeat |= self.usage.local_functions_use_each_other();
    }

    /// Whether the local belongs to a function around the local function being walked.
    pub fn is_captured(&self, local: LocalId) -> bool {
        !std::iter::successors(Some(self.body.owner(local)), |&inner| self.body.parent(inner))
            .any(|it| it == self.function)
    }

    pub fn require_of_callers(&mut self, slot: Slot) {
        let reads = &mut self.summaries[self.function.index()].reads;
        if !reads.contains(slot.index()) {
            reads.insert(slot.index());
            self.summary_changed();
        }
    }

    /// A call of `method` or a delegate made from it, if it is a local function.
    pub fn use_method(&mut self, method: MethodId, span: Span, is_call: bool) {
        let is_local = self.symbols[method].kind == MethodKind::LocalFunction;
        let Some(id) = is_local.then(|| self.body.local_function(method)).flatten() else { return };
        self.usage.call(self.function, id);
        let Summary { reads, after } = self.summaries[id.index()].clone();
        reads.iter().for_each(|slot| self.read(Slot::new(slot), span));
        if is_call {
            self.state.include(&after);
        }
    }
}
