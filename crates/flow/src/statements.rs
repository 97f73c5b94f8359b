//! How control passes through statements.

use whet_base::{Diagnostic, Span};
use whet_bound::{Expr, ExprKind, ForEach, Iteration, LabelId, Loop, Stmt, StmtKind, Switch, Try};

use crate::Walker;
use crate::state::State;

impl Walker<'_> {
    pub fn stmt(&mut self, stmt: &Stmt) {
        self.warn_if_unreachable(stmt);
        match &stmt.kind {
            StmtKind::Empty | StmtKind::LocalFunction(_) | StmtKind::Declare(_, None) => {}
            StmtKind::Block(block) => block.statements.iter().for_each(|stmt| self.stmt(stmt)),
            StmtKind::Expr(value) | StmtKind::YieldReturn(value) => self.evaluate(value),
            StmtKind::Declare(local, Some(value)) => {
                self.evaluate(value);
                self.usage.write(self.symbols, *local, value);
                self.state.assign((*local).into());
            }
            StmtKind::If { condition, then, otherwise } => {
                let when_false = self.branch(condition);
                self.stmt(then);
                let after_then = std::mem::replace(&mut self.state, when_false);
                otherwise.iter().for_each(|otherwise| self.stmt(otherwise));
                self.join(&after_then);
            }
            StmtKind::Loop(it) => self.repeat(it),
            StmtKind::ForEach(it) => self.for_each(it),
            StmtKind::Switch(it) => self.switch(it),
            StmtKind::Label(label) => self.label(*label),
            StmtKind::Goto(label) => self.jump(*label),
            StmtKind::Return(value) => {
                value.iter().for_each(|value| self.evaluate(value));
                let state = self.leave();
                self.jumps.returns.push((stmt.span, state));
            }
            StmtKind::Throw(value) => {
                value.iter().for_each(|value| self.evaluate(value));
                self.leave();
            }
            StmtKind::Try(it) => self.attempt(it),
            StmtKind::Using(it) => {
                self.evaluate(&it.value);
                self.stmt(&it.body);
                self.evaluate(&it.dispose);
            }
            StmtKind::Fixed { body, .. } => self.stmt(body),
        }
    }

    /// What happens inside an expression assigns variables, but does not decide which statements are reachable.
    fn evaluate(&mut self, expr: &Expr) {
        let is_reachable = self.state.is_reachable && !matches!(expr.kind, ExprKind::Throw(_));
        self.expr(expr);
        self.state.is_reachable = is_reachable;
    }

    /// Like `assume`, but only a constant makes an outcome unreachable.
    fn branch(&mut self, condition: &Expr) -> State {
        let is_reachable = self.state.is_reachable;
        let constant = condition.constant.as_ref().and_then(|value| value.as_bool());
        let mut when_false = self.assume(condition);
        self.state.is_reachable = is_reachable && constant != Some(false);
        when_false.is_reachable = is_reachable && constant != Some(true);
        when_false
    }

    /// Once for each stretch of unreachable code.
    fn warn_if_unreachable(&mut self, stmt: &Stmt) {
        let is_exempt = matches!(
            stmt.kind,
            StmtKind::Empty | StmtKind::Block(_) | StmtKind::LocalFunction(_) | StmtKind::Label(_) | StmtKind::Throw(_)
        );
        if self.state.is_reachable {
            self.has_warned_unreachable = false;
        } else if !is_exempt {
            self.warn_unreachable(stmt.span);
        }
    }

    fn warn_unreachable(&mut self, span: Span) {
        if !std::mem::replace(&mut self.has_warned_unreachable, true) {
            self.diagnostics.push(Diagnostic::warning(162, span, "this code is never reached"));
        }
    }

    fn repeat(&mut self, it: &Loop) {
        let test =
            |this: &mut Self| it.condition.as_ref().map_or(State::unreachable(), |condition| this.branch(condition));
        let before = it.tests_first.then(|| test(self));
        self.stmt(&it.body);
        self.label(it.continue_label);
        if let (Some(step), false) = (it.step.first(), self.state.is_reachable) {
            self.warn_unreachable(step.span);
        }
        it.step.iter().for_each(|step| self.evaluate(step));
        self.state = before.unwrap_or_else(|| test(self));
        self.label(it.break_label);
    }

    fn for_each(&mut self, it: &ForEach) {
        match &it.source {
            Iteration::Array(value) | Iteration::Indexed { value, .. } => self.evaluate(value),
            Iteration::Enumerator { get_enumerator, move_next, .. } => {
                self.evaluate(get_enumerator);
                self.evaluate(move_next);
            }
        }
        let when_empty = self.state.clone();
        self.stmt(&it.body);
        self.label(it.continue_label);
        self.state = when_empty;
        self.label(it.break_label);
    }

    fn switch(&mut self, it: &Switch) {
        let mut input = self.examine(&it.input);
        for (case, label) in &it.cases {
            self.enter_case(&mut input, case);
            self.jump(*label);
        }
        if !it.is_exhaustive {
            self.state = input.unmatched();
            self.jump(it.default);
        }
        for (index, section) in it.sections.iter().enumerate() {
            self.label(section.label);
            section.statements.iter().for_each(|stmt| self.stmt(stmt));
            if self.state.is_reachable {
                let (number, problem) = match index + 1 == it.sections.len() {
                    true => (8070, "control cannot fall out of the last section of a switch"),
                    false => (163, "control cannot fall through from this section to the next"),
                };
                let error = Diagnostic::error(number, self.body[section.label].span, problem);
                self.diagnostics.push(error.help("end the section with `break`, `return`, `throw` or `goto case`"));
            }
            self.jump(it.break_label);
        }
        self.label(it.break_label);
    }

    fn attempt(&mut self, it: &Try) {
        let before = self.state.clone();
        let outer_jumps = std::mem::take(&mut self.jumps);
        let depth = u32::from(it.finally.is_some());
        self.finally_depth += depth;
        self.stmt(&it.body);
        for catch in &it.catches {
            let after = std::mem::replace(&mut self.state, before.clone());
            catch.local.iter().for_each(|&local| self.state.assign(local.into()));
            catch.filter.iter().for_each(|filter| drop(self.branch(filter)));
            self.stmt(&catch.body);
            self.join(&after);
        }
        self.finally_depth -= depth;
        let mut leaving = std::mem::replace(&mut self.jumps, outer_jumps);
        if let Some(finally) = &it.finally {
            let mut after = std::mem::replace(&mut self.state, before);
            self.stmt(finally);
            let exits = leaving.labels.values_mut().chain(leaving.returns.iter_mut().map(|(_, state)| state));
            for state in exits.chain([&mut after]) {
                state.include(&self.state);
                state.is_reachable &= self.state.is_reachable;
            }
            self.state = after;
        }
        leaving.labels.into_iter().for_each(|(label, state)| self.send(label, state));
        self.jumps.returns.append(&mut leaving.returns);
        self.jumps.suspensions.append(&mut leaving.suspensions);
    }

    fn jump(&mut self, label: LabelId) {
        self.usage.jump(label);
        let state = self.leave();
        self.send(label, state);
    }

    /// A backward jump arrives as soon as no `finally` lies between; any other waits for its target.
    fn send(&mut self, id: LabelId, state: State) {
        let label = &mut self.labels[id.index()];
        match &label.passed {
            Some((assumed, depth)) if *depth >= self.finally_depth => {
                if !state.implies(assumed, &self.variables) {
                    label.from_below.join(&state, &self.variables);
                    self.must_repeat = true;
                }
            }
            _ => self.jumps.labels.entry(id).or_insert_with(State::unreachable).join(&state, &self.variables),
        }
    }

    fn label(&mut self, id: LabelId) {
        if let Some(from_above) = self.jumps.labels.remove(&id) {
            self.join(&from_above);
        }
        let label = &mut self.labels[id.index()];
        self.state.join(&label.from_below, &self.variables);
        label.passed = Some((self.state.clone(), self.finally_depth));
    }
}
