//! `is`, `switch` and their patterns (§11), as one graph of tests that all cases share.
//!
//! ```text
//! shape switch {                     if (shape is not Circle) goto other;
//!     Circle { R: 0 } => A,    →     c = (Circle)shape; r = c.R;
//!     Circle { R: 1 } => B,          switch (r) { case 0: goto a; case 1: goto b; default: goto other; }
//!     _ => C }
//! ```

mod decisions;
mod formulas;
mod strings;

use whet_base::Diagnostic;
use whet_bound::{self as bound, Match, Pattern};
use whet_lowered::{Expr, LabelId, StmtKind};
use whet_symbols::{Constant, TypeId};

use self::decisions::{Decision, Graph};
use self::formulas::{Atom, Atoms};
use crate::functions::Lowerer;
use crate::nodes::{constant, is_null, is_type, ordinal};
use crate::statements::label;

struct Arm<'a> {
    pattern: &'a Pattern,
    guard: Option<&'a bound::Expr>,
    target: LabelId,
}

impl<'a> Arm<'a> {
    fn new(case: &'a bound::Case, target: LabelId) -> Arm<'a> {
        Arm { pattern: &case.pattern, guard: case.guard.as_ref(), target }
    }
}

/// A guard is lowered once, however many paths reach it. Each path leaves its number in `path`, to be resumed by.
struct Guard {
    entry: LabelId,
    path: Expr,
    failures: Vec<LabelId>,
}

impl<'a> Lowerer<'a> {
    pub fn is_pattern(&mut self, input: &'a Match, pattern: &'a Pattern, matched: LabelId, unmatched: LabelId) {
        self.choose(input, &[Arm { pattern, guard: None, target: matched }], unmatched);
    }

    pub fn switch_statement(&mut self, switch: &'a bound::Switch) {
        let arms: Vec<Arm> = switch.cases.iter().map(|(case, section)| Arm::new(case, label(*section))).collect();
        self.choose(&switch.input, &arms, label(switch.default));
        // `goto case` can run a section again.
        let outer = std::mem::replace(&mut self.may_repeat, true);
        for section in &switch.sections {
            self.code.place(label(section.label));
            self.statements(&section.statements);
        }
        self.may_repeat = outer;
        self.code.place(label(switch.break_label));
    }

    pub fn switch_expression(&mut self, switch: &'a bound::SwitchExpr, ty: TypeId) -> Expr {
        let arms: Vec<Arm> = switch.arms.iter().map(|(case, _)| Arm::new(case, self.code.label())).collect();
        let (unmatched, end) = (self.code.label(), self.code.label());
        let result = self.result_of(ty);
        self.choose(&switch.input, &arms, unmatched);
        self.code.place(unmatched);
        switch.unmatched.iter().for_each(|throw| self.effect(throw));
        for (arm, (_, value)) in arms.iter().zip(&switch.arms) {
            self.code.place(arm.target);
            self.step(value.span, |this| {
                let value = this.expr(value);
                this.set_result(&result, value);
            });
            self.code.goto(end);
        }
        self.code.place(end);
        result
    }

    /// Jumps to the target of the first arm that matches.
    fn choose(&mut self, input: &'a Match, arms: &[Arm<'a>], unmatched: LabelId) {
        let subject = self.expr(&input.value);
        self.fill(input.subject, subject);
        self.choose_in_groups(input, arms, unmatched);
    }

    /// Arms whose graph would be too large are split in two. The halves share no tests, which the standard allows.
    fn choose_in_groups(&mut self, input: &'a Match, arms: &[Arm<'a>], unmatched: LabelId) {
        let mut atoms = Atoms::new(self.symbols, self.bound);
        let cases = arms.iter().map(|arm| (atoms.formula(arm.pattern), arm.guard.is_some())).collect();
        if let Some(graph) = Graph::new(&atoms, cases) {
            self.follow(&graph, &atoms, input, arms, unmatched);
        } else if arms.len() > 1 {
            let ((first, second), between) = (arms.split_at(arms.len() / 2), self.code.label());
            self.choose_in_groups(input, first, between);
            self.code.place(between);
            self.choose_in_groups(input, second, unmatched);
        } else {
            let message = "this pattern passes the limit on the ways in which its parts may combine";
            self.code.fail(Diagnostic::limit(self.code.span, message).help("split it into several tests"));
        }
    }

    fn follow(&mut self, graph: &Graph, atoms: &Atoms<'a>, input: &'a Match, arms: &[Arm<'a>], unmatched: LabelId) {
        let label_of = |decision: &Decision| match *decision {
            Decision::Matched(arm) => arms[arm].target,
            Decision::Unmatched => unmatched,
            _ => self.code.label(),
        };
        let labels: Vec<LabelId> = graph.decisions.iter().map(label_of).collect();
        let mut guards: Vec<Option<Guard>> = arms.iter().map(|_| None).collect();
        self.code.goto(labels[0]);
        for index in graph.in_order() {
            match &graph.decisions[index] {
                Decision::Matched(_) | Decision::Unmatched => {}
                &Decision::Step { atom, next: [no, yes] } => {
                    self.code.place(labels[index]);
                    if let Some(test) = self.atom(&atoms[atom], input) {
                        self.code.goto_if(test, false, labels[no]);
                    }
                    self.code.goto(labels[yes]);
                }
                Decision::Table { subject, cases, otherwise } => {
                    self.code.place(labels[index]);
                    let cases = cases.iter().map(|(value, next)| (value.clone(), labels[*next])).collect();
                    let subject = self.placeholder(*subject);
                    self.table(subject, cases, labels[*otherwise]);
                }
                &Decision::Guard { arm, otherwise } => {
                    self.code.place(labels[index]);
                    let guard = guards[arm].get_or_insert_with(|| Guard {
                        entry: self.code.label(),
                        path: self.code.temporary(TypeId::INT),
                        failures: Vec::new(),
                    });
                    guard.failures.push(labels[otherwise]);
                    self.guard(&arms[arm], guard, graph.paths_to_guard(arm));
                }
            }
        }
    }

    /// One of the `paths` ways into a guard. The last of them is followed by the guard itself.
    fn guard(&mut self, arm: &Arm<'a>, guard: &Guard, paths: usize) {
        if paths > 1 {
            self.code.assign(guard.path.clone(), ordinal(guard.failures.len() - 1));
            self.code.goto(guard.entry);
        }
        if let (Some(condition), [earlier @ .., last]) = (arm.guard, &guard.failures[..])
            && guard.failures.len() == paths
        {
            self.code.place(guard.entry);
            self.branch(condition, true, arm.target);
            if earlier.is_empty() {
                self.code.goto(*last);
            } else {
                self.code.goto_nth(guard.path.clone(), earlier.iter().copied(), *last);
            }
        }
    }

    /// Performs an action, or gives the condition of a test.
    fn atom(&mut self, atom: &Atom<'a>, input: &'a Match) -> Option<Expr> {
        match *atom {
            Atom::IsNull(subject) => return Some(is_null(self.placeholder(subject))),
            Atom::IsType(subject, ty) => return Some(is_type(self.placeholder(subject), ty)),
            Atom::Compare { test: Some(test), .. } => return Some(self.expr(test)),
            Atom::Compare { subject, op, value, test: None } => {
                let subject = self.placeholder(subject);
                let value = constant(value.clone(), subject.ty);
                return Some(self.code.primitive(op, false, subject, value, TypeId::BOOL));
            }
            Atom::Narrow(subject, narrowed) => {
                let subject = self.placeholder(subject);
                self.fill(narrowed, self.code.narrowed(subject, self.bound[narrowed]));
            }
            Atom::Evaluate(evaluation) => self.steps(&input.evaluations[evaluation.index()]),
            Atom::Assign(local, value) => {
                let value = self.placeholder(value);
                self.code.assign(self.variable(local), value);
            }
        }
        None
    }

    fn table(&mut self, subject: Expr, cases: Vec<(Constant, LabelId)>, otherwise: LabelId) {
        if subject.ty == TypeId::STRING {
            return self.code.switch_on_string(&subject, &cases, otherwise);
        }
        let cases = cases.iter().filter_map(|(value, target)| Some((value.as_integer()? as i64, *target))).collect();
        self.code.emit(StmtKind::Switch { value: subject, cases, otherwise });
    }
}
