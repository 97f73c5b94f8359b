//! Loops (§13.9).
//!
//! ```text
//! for (; c; s) A             →   top: if (!c) goto break; A; continue: s; goto top; break:
//! foreach (x in array) A     →   a = array; for (i = 0; i < a.Length; i++) { x = a[i]; A }
//! foreach (x in items) A     →   e = items.GetEnumerator();
//!                                try { while (e.MoveNext()) { x = e.Current; A } } finally { e?.Dispose(); }
//! ```

use std::mem;

use whet_base::name;
use whet_bound::{self as bound, Iteration};
use whet_lowered::{BinaryOp, Expr, ExprKind};
use whet_symbols::TypeId;

use crate::functions::Lowerer;
use crate::nodes::{arithmetic, compare, element, int, upcast, wrap};
use crate::statements::label;

impl<'a> Lowerer<'a> {
    pub fn loop_statement(&mut self, it: &'a bound::Loop) {
        let end = label(it.break_label);
        self.repeat(|this| {
            let test = |this: &mut Self| {
                it.condition.iter().for_each(|it| this.step(it.span, |this| this.branch(it, false, end)))
            };
            this.enter(it.scope);
            if it.tests_first {
                test(this);
            }
            this.statement(&it.body);
            this.code.place(label(it.continue_label));
            it.step.iter().for_each(|step| this.step(step.span, |this| this.effect(step)));
            if !it.tests_first {
                test(this);
            }
        });
        self.code.place(end);
    }

    pub fn foreach(&mut self, it: &'a bound::ForEach) {
        match &it.source {
            Iteration::Array(array) => self.foreach_array(it, array),
            Iteration::Indexed { value, collection, index, length, current } => {
                let value = self.expr(value);
                self.fill(*collection, value);
                let index = self.fill(*index, int(0));
                let length = self.expr(length);
                let length = self.code.save(length);
                self.count(index, BinaryOp::Less, length, |this| this.iteration_over(it, current));
            }
            Iteration::Enumerator { get_enumerator, enumerator, move_next, current, dispose } => {
                let value = self.expr(get_enumerator);
                let enumerator = self.fill(*enumerator, value);
                let iterate = |this: &mut Self| {
                    let end = this.code.label();
                    this.repeat(|this| {
                        this.branch(move_next, false, end);
                        this.iteration_over(it, current);
                    });
                    this.code.place(end);
                };
                match dispose {
                    Some(dispose) => self.disposing(enumerator, dispose, iterate),
                    None => iterate(self),
                }
            }
        }
        self.code.place(label(it.break_label));
    }

    fn foreach_array(&mut self, it: &'a bound::ForEach, array: &'a bound::Expr) {
        let Some((element_type, rank)) = self.symbols.as_array(array.ty) else {
            self.code.internal("`foreach` over what is no array");
            return;
        };
        let array = self.expr(array);
        let array = self.code.save(array);
        let indices: Vec<Expr> = (0..rank).map(|_| self.code.temporary(TypeId::INT)).collect();
        let current = element(array.clone(), indices.clone(), element_type);
        if let [index] = &indices[..] {
            self.code.assign(index.clone(), int(0));
            let length = wrap(ExprKind::Length, array, TypeId::INT);
            self.count(index.clone(), BinaryOp::Less, length, |this| this.iteration(it, current));
        } else {
            self.dimensions(it, &upcast(array, TypeId::ARRAY), &indices, 0, current);
        }
    }

    /// One loop for each dimension from `dimension` on.
    fn dimensions(&mut self, it: &'a bound::ForEach, array: &Expr, indices: &[Expr], dimension: u8, current: Expr) {
        let Some(index) = indices.get(usize::from(dimension)) else { return self.iteration(it, current) };
        let [first, last] = [name!("GetLowerBound"), name!("GetUpperBound")]
            .map(|method| self.code.call_named(array.clone(), method, &[], vec![int(dimension.into())]));
        self.code.assign(index.clone(), first);
        let last = self.code.save(last);
        self.count(index.clone(), BinaryOp::LessOrEqual, last, |this| {
            this.dimensions(it, array, indices, dimension + 1, current);
        });
    }

    fn iteration_over(&mut self, it: &'a bound::ForEach, current: &'a bound::Expr) {
        let current = self.expr(current);
        let current = self.code.pin(current);
        self.iteration(it, current);
    }

    fn iteration(&mut self, it: &'a bound::ForEach, current: Expr) {
        self.define(it.element, current);
        self.statement(&it.body);
        self.code.place(label(it.continue_label));
    }

    /// `for (; index op limit; index++) body`
    fn count(&mut self, index: Expr, op: BinaryOp, limit: Expr, body: impl FnOnce(&mut Self)) {
        let end = self.code.label();
        self.repeat(|this| {
            this.code.goto_if(compare(op, index.clone(), limit), false, end);
            body(this);
            this.code.assign(index.clone(), arithmetic(BinaryOp::Add, index, int(1)));
        });
        self.code.place(end);
    }

    fn repeat(&mut self, body: impl FnOnce(&mut Self)) {
        let top = self.code.label();
        let outer = mem::replace(&mut self.may_repeat, true);
        self.code.place(top);
        body(self);
        self.code.goto(top);
        self.may_repeat = outer;
    }
}
