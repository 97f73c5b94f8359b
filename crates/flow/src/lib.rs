//! Definite assignment (§9.4) and reachability (§13.2), on one walk of the bound tree.
//!
//! Invariant: a body that passes reads no variable before it is assigned, and reaches neither the end of a switch
//! section nor the end of a function that returns a value.
//!
//! Loops need no second look, because going round again only assigns more. The walk is repeated when a backward `goto`
//! or a local function turns out to promise less than was assumed, and only the last walk's findings are kept.
//!
//! The walk is in `functions`, `statements`, `expressions` and `conditions`. It carries a `state` of the `variables`,
//! and notes their `usage`. `fields` and `constructors` judge what only all bodies together can show.

mod conditions;
mod constructors;
mod expressions;
mod fields;
mod functions;
mod state;
mod statements;
mod usage;
mod variables;
mod words;

use whet_base::{Diagnostic, FxHashMap, FxHashSet, Span};
use whet_bound::{Body, FunctionId, FunctionKind, LabelId};
use whet_symbols::Symbols;

pub use constructors::constructor_circles;
pub use fields::FieldUses;
use functions::Summary;
use state::State;
use usage::Usage;
use variables::{Slot, Variables};

/// Adds to `diagnostics`, which holds those of binding the body.
pub fn analyze(symbols: &Symbols, body: &Body, diagnostics: &mut Vec<Diagnostic>) {
    if body.functions.is_empty() {
        return;
    }
    let mut walker = Walker::new(symbols, body);
    while std::mem::take(&mut walker.must_repeat) {
        walker.walk();
    }
    body.named.iter().for_each(|operand| walker.usage.mention(operand));
    let mut unused = Vec::new();
    walker.usage.warn(symbols, body, &mut unused);
    if !unused.is_empty() && diagnostics.iter().any(Diagnostic::is_error) {
        let mut counts = FxHashMap::<&str, usize>::default();
        words::of(symbols, body).for_each(|word| *counts.entry(word).or_default() += 1);
        unused.retain(|warning| counts.get(symbols.sources.text(warning.span)) == Some(&1));
    }
    diagnostics.append(&mut unused);
    diagnostics.append(&mut walker.diagnostics);
}

/// Whether control can run off the end of a function. The functions around it need not be complete.
pub fn end_is_reachable(symbols: &Symbols, body: &Body, function: FunctionId) -> bool {
    let mut walker = Walker::new(symbols, body);
    while std::mem::take(&mut walker.must_repeat) {
        walker.labels.iter_mut().for_each(|label| label.passed = None);
        walker.state = State::start();
        walker.stmt(&body[function].body);
    }
    walker.state.is_reachable
}

struct Walker<'a> {
    symbols: &'a Symbols,
    body: &'a Body,
    variables: Variables<'a>,
    usage: Usage,
    state: State,
    /// The method or local function being walked; lambdas are walked where they are written.
    function: FunctionId,
    summaries: Vec<Summary>,
    labels: Vec<LabelState>,
    jumps: Jumps,
    /// How many `try` statements with a `finally` enclose this point.
    finally_depth: u32,
    must_repeat: bool,
    diagnostics: Vec<Diagnostic>,
    reported: FxHashSet<Slot>,
    has_warned_unreachable: bool,
}

#[derive(Clone)]
struct LabelState {
    /// What the backward jumps bring.
    from_below: State,
    /// Once this walk has passed the label: the state there, and the depth of `finally`.
    passed: Option<(State, u32)>,
}

/// Jumps that have not yet arrived, with the state that each brings.
#[derive(Default)]
struct Jumps {
    labels: FxHashMap<LabelId, State>,
    returns: Vec<(Span, State)>,
    /// At an `await`, the caller goes on.
    suspensions: Vec<State>,
}

impl<'a> Walker<'a> {
    fn new(symbols: &'a Symbols, body: &'a Body) -> Walker<'a> {
        Walker {
            symbols,
            body,
            variables: Variables::new(symbols, body),
            usage: Usage::new(body),
            state: State::start(),
            function: FunctionId::ROOT,
            summaries: vec![Summary::default(); body.functions.len()],
            labels: vec![LabelState { from_below: State::unreachable(), passed: None }; body.labels.len()],
            jumps: Jumps::default(),
            finally_depth: 0,
            must_repeat: true,
            diagnostics: Vec::new(),
            reported: FxHashSet::default(),
            has_warned_unreachable: false,
        }
    }

    fn walk(&mut self) {
        self.diagnostics.clear();
        self.reported.clear();
        self.labels.iter_mut().for_each(|label| label.passed = None);
        for (index, function) in self.body.functions.iter().enumerate().rev() {
            if matches!(function.kind, FunctionKind::LocalFunction(_)) {
                self.local_function(FunctionId::new(index));
            }
        }
        (self.function, self.state) = (FunctionId::ROOT, State::start());
        self.function_body(FunctionId::ROOT);
    }

    /// Merges another path into the current one.
    fn join(&mut self, other: &State) {
        self.state.join(other, &self.variables);
    }

    /// Ends the current path, and gives its state.
    fn leave(&mut self) -> State {
        std::mem::replace(&mut self.state, State::unreachable())
    }
}
