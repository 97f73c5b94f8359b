//! Tests of where values live. The suite runs whole programs in each tier.

use whet_ir::{Function, Op, Program, TextProgram, Value};

use super::assembler::{Operand, RBX, RDI};
use super::homes::Homes;
use super::lifetimes::Lifetimes;

struct Placed {
    function: Function,
    lifetimes: Lifetimes,
    homes: Homes,
}

fn place(text: &str) -> Placed {
    let program = TextProgram::parse(&format!("func @callee() -> () {{ b0: return }} {text}")).unwrap();
    let function = program.body(program.entry()).unwrap();
    let lifetimes = Lifetimes::new(&function, false);
    Placed { homes: Homes::new(&function, &lifetimes), function, lifetimes }
}

impl Placed {
    fn param(&self, index: usize) -> Option<Operand> {
        self.homes.of(self.function.params()[index])
    }

    /// The homes of the results of the instructions that pass the test.
    fn results(&self, test: fn(&Op) -> bool) -> Vec<Operand> {
        let results = self.function.insts().filter(|inst| test(&inst.op)).flat_map(|inst| inst.results.iter());
        results.map(|value| self.homes.of(value).unwrap()).collect()
    }

    fn variable(&self, slot: usize) -> Option<Operand> {
        self.homes.of(self.lifetimes.variables[slot]?)
    }
}

#[test]
fn a_load_is_its_variable_only_while_that_stays_unchanged() {
    let placed = place(
        "func @main(i32) -> (i32) { s0 = slot 4 align 4  s1 = slot 4 align 4
         b0(v0: i32): store s0, 0, v0  store s1, 0, v0
           v1: i32 = load s0, 0  v2: i32 = load s0, 0  v3: i32 = add v2, 1:i32  store s0, 0, v3
           v4: ptr = offset s1, 1  keep_alive v4  return v1 }",
    );
    let (variable, loads) = (placed.variable(0).unwrap(), placed.results(|op| matches!(op, Op::Load { .. })));
    assert!(loads[0] != variable && loads[1] == variable);
    assert!(placed.results(|op| matches!(op, Op::Binary { .. })) == [variable]);
    assert!(placed.variable(1).is_none(), "its address is taken");
}

#[test]
fn what_a_loop_reads_keeps_its_register_for_the_next_turn() {
    let placed = place(
        "func @main(i32, ptr) -> () {
         b0(v0: i32, v1: ptr): jump b1
         b1: store v1, 0, v0  v2: i8 = load v1, 4  branch v2, b1, b2
         b2: return }",
    );
    let loaded = placed.results(|op| matches!(op, Op::Load { .. })).pop();
    assert!(placed.param(0) == Some(RDI.into()) && loaded != placed.param(0) && loaded != placed.param(1));
}

#[test]
fn a_value_that_outlives_calls_gets_a_preserved_register_only_if_it_is_used_often() {
    let placed = place(
        "func @main(i8, i32) -> (i32) {
         b0(v0: i8, v1: i32): jump b1
         b1: call @callee()  branch v0, b1, b2
         b2: return v1 }",
    );
    assert!(placed.param(0) == Some(RBX.into()));
    assert!(matches!(placed.param(1), Some(Operand::Memory(..))));
}

#[test]
fn values_that_live_together_never_share_a_home() {
    let loads: String = (1..=30).map(|n| format!("v{n}: i64 = load v0, {n} ")).collect();
    let stores: String = (1..=30).map(|n| format!("store v0, 0, v{} ", n * 7 % 30 + 1)).collect();
    let Placed { lifetimes, homes, .. } =
        place(&format!("func @main(ptr) -> () {{ b0(v0: ptr): {loads} {stores} return }}"));
    let placed: Vec<_> = lifetimes.values.iter().zip((0..).map(|index| homes.of(Value::new(index)))).collect();
    assert_eq!(homes.used.count(), 5, "those that need no saving are all in use");
    for (index, (life, home)) in placed.iter().enumerate().filter(|it| it.1.1.is_some()) {
        let sharers = placed[..index].iter().filter(|other| other.1 == *home);
        assert!(sharers.map(|other| other.0).all(|other| other.end < life.start || life.end < other.start));
    }
}
