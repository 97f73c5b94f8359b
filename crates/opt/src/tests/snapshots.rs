//! What `@main` becomes.

use insta::assert_snapshot;
use whet_ir::{FuncId, Program, TextProgram, print};

use crate::{CallSite, Effort, Level, Optimizer, Profile, Sighting, expand};

fn check(text: &str) -> String {
    check_with(text, false)
}

fn check_with(text: &str, expanded: bool) -> String {
    let program = TextProgram::parse(text).unwrap();
    let mut function = Optimizer::new(&program, Level::Full).optimize(program.entry()).unwrap();
    if expanded {
        expand(&mut function, &program, crate::Leaving::ALL);
    }
    print(&function, &program)
}

#[test]
fn slots_become_values_across_a_loop() {
    let text = "
        func @main(i32) -> (i32) {
          s0 = slot 4 align 4
        b0(v0: i32): store s0, 0, 1:i32  jump b1
        b1: v1: i32 = load s0, 0  v2: i8 = slt v1, v0  branch v2, b2, b3
        b2: v3: i32 = mul v1, 2:i32  store s0, 0, v3  jump b1
        b3: v4: i32 = load s0, 0  return v4
        }";
    assert_snapshot!(check(text), @"
    (i32) -> (i32) {
    b0(v0: i32):
      jump b1(1:i32)
    b1(v1: i32):
      v2: i8 = slt v1, v0
      branch v2, b2, b3
    b2:
      v3: i32 = shl v1, 1:i32
      jump b1(v3)
    b3:
      return v1
    }
    ");
}

#[test]
fn structs_split_through_their_copies() {
    let text = "
        func @main(ptr, ptr) -> (f64) {
          s0 = slot 32 align 8  s1 = slot 32 align 8
        b0(v0: ptr, v1: ptr):
          copy s0, v0, 32:i64  store s0, 0, v1  copy s1, s0, 32:i64  copy v1, s1, 32:i64
          v2: f64 = load s1, 8  return v2
        }";
    assert_snapshot!(check(text), @"
    (ptr, ptr) -> (f64) {
    b0(v0: ptr, v1: ptr):
      v2: f64 = load v0, 8
      v3: ptr = load v0, 16
      v4: ptr = load v0, 24
      store v1, 0, v1
      store v1, 8, v2
      store v1, 16, v3
      store v1, 24, v4
      return v2
    }
    ");
}

#[test]
fn constants_fold_through_branches_but_floats_keep_their_order() {
    let text = "
        func @main(f64) -> (i32, f64) {
        b0(v0: f64): v1: i32 = mul 4:i32, 2:i32  v2: i8 = sgt v1, 5:i32  branch v2, b1(v1), b1(0:i32)
        b1(v3: i32): v4: i32 = add 3:i32, v3  v5: f64 = fadd v0, 0.1:f64  v6: f64 = fadd v5, 0.2:f64  return v4, v6
        }";
    assert_snapshot!(check(text), @"
    (f64) -> (i32, f64) {
    b0(v0: f64):
      v1: f64 = fadd v0, 0.1:f64
      v2: f64 = fadd v1, 0.2:f64
      return 11:i32, v2
    }
    ");
}

#[test]
fn a_counted_loop_needs_no_bounds_check() {
    let text = "
        func @main(ptr) -> () {
        b0(v0: ptr): jump b1(0:i32)
        b1(v1: i32): check_null v0  v2: i32 = load v0, 8 immutable  v3: i8 = slt v1, v2  branch v3, b2, b3
        b2: check_null v0  v4: i32 = load v0, 8 immutable  check_bounds v1, v4
          v5: i64 = zext v1  v6: ptr = offset v0, 16  v7: ptr = index v6, v5, 4  store v7, 0, v1 element i32
          v8: i32 = add v1, 1:i32  jump b1(v8)
        b3: return
        }";
    assert_snapshot!(check(text), @"
    (ptr) -> () {
    b0(v0: ptr):
      check_null v0
      v1: i32 = load v0, 8 immutable
      jump b1(0:i32)
    b1(v2: i32):
      v3: i8 = slt v2, v1
      branch v3, b2, b3
    b2:
      v4: i64 = zext v2
      v5: ptr = index v0, v4, 4
      store v5, 16, v2 element i32
      v6: i32 = add v2, 1:i32
      jump b1(v6)
    b3:
      return
    }
    ");
}

#[test]
fn what_may_throw_stays_in_its_loop() {
    let text = "
        func @main(i32, i32, ptr) -> () {
        b0(v0: i32, v1: i32, v2: ptr): jump b1(0:i32)
        b1(v3: i32): v4: i8 = slt v3, v0  branch v4, b2, b3
        b2: v5: i32 = mul v0, v1  v6: i8 = eq v1, 0:i32  fail_if v6, divide_by_zero  v7: i32 = udiv v5, v1
          v8: i32 = add v3, v7  jump b1(v8)
        b3: return
        }";
    assert_snapshot!(check(text), @"
    (i32, i32, ptr) -> () {
    b0(v0: i32, v1: i32, v2: ptr):
      v3: i32 = mul v0, v1
      jump b1(0:i32)
    b1(v4: i32):
      v5: i8 = slt v4, v0
      branch v5, b2, b3
    b2:
      v6: i8 = eq v1, 0:i32
      fail_if v6, divide_by_zero
      v7: i32 = udiv v3, v1
      v8: i32 = add v4, v7
      jump b1(v8)
    b3:
      return
    }
    ");
}

#[test]
fn loads_are_reused_until_something_may_write_there() {
    let text = "
        func @main(ptr, ptr) -> (i32, i32, i32) {
        b0(v0: ptr, v1: ptr):
          v2: i32 = load v0, 8 field 1  store v1, 8, 5:i32 field 2  v3: i32 = load v0, 8 field 1
          store v1, 12, 6:i32  v4: i32 = load v0, 8 field 1  return v2, v3, v4
        }";
    assert_snapshot!(check(text), @"
    (ptr, ptr) -> (i32, i32, i32) {
    b0(v0: ptr, v1: ptr):
      v2: i32 = load v0, 8 field 1
      store v1, 8, 5:i32 field 2
      store v1, 12, 6:i32
      v3: i32 = load v0, 8 field 1
      return v2, v2, v3
    }
    ");
}

#[test]
fn only_the_newest_object_needs_no_barrier() {
    let text = "
        type %Node size 16 {}
        func @main(ptr) -> (ptr) {
        b0(v0: ptr):
          v1: ptr = new %Node, 16:i64  v2: ptr = offset v1, 8  store v2, 0, v0  write_barrier v2, 8:i64
          v3: ptr = new %Node, 16:i64  store v2, 0, v3  write_barrier v2, 8:i64
          store v0, 0, null  write_barrier v0, 8:i64  return v1
        }";
    assert_snapshot!(check(text), @"
    (ptr) -> (ptr) {
    b0(v0: ptr):
      v1: ptr = new %Node, 16:i64
      v2: ptr = offset v1, 8
      store v1, 8, v0
      v3: ptr = new %Node, 16:i64
      store v1, 8, v3
      write_barrier v2, 8:i64
      store v0, 0, null
      return v1
    }
    ");
}

#[test]
fn a_local_object_is_devirtualised_and_taken_apart() {
    let text = "
        type %Box size 16 { ?get = @get }
        func @get(ptr) -> (i32) { b0(v0: ptr): v1: i32 = load v0, 8 field 0  return v1 }
        func @apply(ptr) -> (i32) {
        b0(v0: ptr): check_null v0  v1: ptr = load v0, 0 immutable  v2: ptr = lookup v1, ?get  v3: i32 = call v2(v0)  return v3
        }
        func @main(i32) -> (i32) {
        b0(v0: i32): v1: ptr = new %Box, 16:i64  store v1, 8, v0 field 0  v2: i32 = call @apply(v1)  return v2
        }";
    assert_snapshot!(check(text), @"
    (i32) -> (i32) {
    b0(v0: i32):
      return v0
    }
    ");
}

#[test]
fn the_usual_target_of_a_call_is_tested_for_and_inlined() {
    /// The calls that went to one function, and to others.
    struct Seen(FuncId, [u64; 2]);

    impl Profile for Seen {
        fn sightings(&self, _: &CallSite) -> Vec<Sighting> {
            let &Seen(func, [usual, others]) = self;
            vec![Sighting { target: Some((func.into(), func)), calls: usual }, Sighting { target: None, calls: others }]
        }
    }

    let text = "
        func @twice(i32) -> (i32) { b0(v0: i32): v1: i32 = add v0, v0  return v1 }
        func @main(ptr, i32) -> (i32) { b0(v0: ptr, v1: i32): v2: i32 = call v0(v1)  return v2 }";
    let program = TextProgram::parse(text).unwrap();
    let guided = |calls| {
        let profile = Seen(program.func("twice").unwrap(), calls);
        print(
            &Optimizer::new(&program, Level::Full).optimize_by(program.entry(), Effort::Full, &profile).unwrap(),
            &program,
        )
    };
    assert_eq!(guided([50, 50]), check(text));
    assert_eq!(guided([0, 0]), check(text));
    assert_snapshot!(guided([99, 1]), @"
    (ptr, i32) -> (i32) {
    b0(v0: ptr, v1: i32):
      v2: i8 = eq v0, @twice
      branch v2, b1, b2
    b1:
      v3: i32 = add v1, v1
      jump b3(v3)
    b2 cold:
      v4: i32 = call v0(v1)
      jump b3(v4)
    b3(v5: i32):
      return v5
    }
    ");
}

#[test]
fn a_choice_between_integers_becomes_a_select() {
    let text = "
        func @main(i32, i32) -> (i32) {
        b0(v0: i32, v1: i32): v2: i8 = slt v0, v1  branch v2, b1, b2(v1)
        b1: v3: i32 = add v0, 1:i32  jump b2(v3)
        b2(v4: i32): return v4
        }";
    let program = TextProgram::parse(text).unwrap();
    let mut function = program.body(program.entry()).unwrap();
    crate::flatten(&mut function);
    assert_snapshot!(print(&function, &program), @"
    (i32, i32) -> (i32) {
    b0(v0: i32, v1: i32):
      v2: i8 = slt v0, v1
      v3: i32 = add v0, 1:i32
      v4: i32 = select v2, v3, v1
      return v4
    }
    ");
}

#[test]
fn an_inlined_callee_throws_to_the_handler() {
    let text = "
        func @callee(ptr, i8) -> () { b0(v0: ptr, v1: i8): check_null v0  branch v1, b1, b2  b1: unwind  b2: return }
        func @main(ptr, i8) -> (i32) {
        b0(v0: ptr, v1: i8): call @callee(v0, v1)  guard b1(1:i32), b1(2:i32)
        b1(v2: i32): return v2
        }";
    assert_snapshot!(check(text), @"
    (ptr, i8) -> (i32) {
    b0(v0: ptr, v1: i8):
      check_null v0
      guard b1, b2(2:i32)
    b1:
      branch v1, b2(2:i32), b2(1:i32)
    b2(v2: i32):
      return v2
    }
    ");
}

#[test]
fn mutual_recursion_ends() {
    let text = "
        func @other() -> () { b0: fence  call @main()  return }
        func @main() -> () { b0: call @other()  return }";
    assert_snapshot!(check(text), @"
    () -> () {
    b0:
      fence
      call @main()
      return
    }
    ");
}

#[test]
fn a_known_result_skips_its_test() {
    let text = "
        func @main(i8, i32) -> (i32) {
        b0(v0: i8, v1: i32): branch v0, b1, b2(0:i8, 7:i32)
        b1: v2: i8 = sgt v1, 0:i32  jump b2(v2, v1)
        b2(v3: i8, v4: i32): branch v3, b3, b4
        b3: return 1:i32
        b4: return v4
        }";
    assert_snapshot!(check(text), @"
    (i8, i32) -> (i32) {
    b0(v0: i8, v1: i32):
      branch v0, b1, b3(7:i32)
    b1:
      v2: i8 = sgt v1, 0:i32
      branch v2, b2, b3(v1)
    b2:
      return 1:i32
    b3(v3: i32):
      return v3
    }
    ");
}

#[test]
fn expansion_shares_cold_blocks() {
    let text = "
        type %Node size 16 {}
        func @callee() -> () never_inline { b0: return }
        func @main(ptr, ptr) -> (ptr) {
        b0(v0: ptr, v1: ptr): check_null v0  call @callee()  check_null v1  v2: ptr = new %Node, 16:i64
          store v0, 8, v2  write_barrier v0, 8:i64  return v2
        }";
    assert_snapshot!(check_with(text, true), @r#"
    (ptr, ptr) -> (ptr) {
    b0(v0: ptr, v1: ptr):
      v2: i8 = eq v0, null
      branch v2, b3, b1
    b1:
      call @callee()
      v3: ptr = load thread, 0 thread
      v4: i8 = ne v3, null
      branch v4, b7, b2
    b2:
      v5: i8 = eq v1, null
      branch v5, b3, b4
    b3 cold:
      call @null_reference()
      jump b7
    b4:
      v6: ptr = load thread, 80 thread
      v7: ptr = offset v6, 16
      v8: ptr = load thread, 88 thread
      v9: i8 = ugt v7, v8
      branch v9, b5, b9
    b5 cold:
      v10: ptr = call_c !whet_allocate(thread, 16:i64)
      v11: i8 = eq v10, null
      branch v11, b6, b8
    b6 cold:
      call @out_of_memory()
      jump b7
    b7 cold:
      unwind
    b8 cold:
      jump b10(v10)
    b9:
      store thread, 80, v7 thread
      jump b10(v6)
    b10(v12: ptr):
      store v12, 0, %Node immutable
      store v0, 8, v12
      v13: i64 = bitcast v0
      v14: i32 = trunc v13
      v15: i32 = ushr v14, 9:i32
      v16: i64 = zext v15
      v17: ptr = index !whet_cards, v16, 1
      store v17, 0, 1:i8 thread
      return v12
    }
    "#);
}

#[test]
fn a_loop_gets_a_copy_without_checks() {
    let text = "
        func @main(ptr, i32) -> (i32) {
        b0(v0: ptr, v1: i32): jump b1(0:i32, 0:i32)
        b1(v2: i32, v3: i32): v4: i8 = slt v2, v1  branch v4, b2, b3
        b2: check_null v0  v5: i32 = load v0, 8 immutable  v6: i32 = add v2, 1:i32  check_bounds v6, v5
          v7: i32 = add v3, v5  jump b1(v6, v7)
        b3: return v3
        }";
    assert_snapshot!(check(text), @"
    (ptr, i32) -> (i32) {
    b0(v0: ptr, v1: i32):
      v2: i8 = sgt v1, 0:i32
      branch v2, b1, b5(0:i32, 0:i32)
    b1:
      v3: i8 = ne v0, null
      branch v3, b2, b5(0:i32, 0:i32)
    b2:
      v4: i32 = load v0, 8 immutable
      v5: i8 = ult v1, v4
      branch v5, b3(0:i32, 0:i32), b5(0:i32, 0:i32)
    b3(v6: i32, v7: i32):
      v8: i8 = slt v6, v1
      branch v8, b4, b7(v7)
    b4:
      v9: i32 = add v6, 1:i32
      v10: i32 = add v7, v4
      jump b3(v9, v10)
    b5(v11: i32, v12: i32) cold:
      v13: i8 = slt v11, v1
      branch v13, b6, b7(v12)
    b6 cold:
      check_null v0
      v14: i32 = load v0, 8 immutable
      v15: i32 = add v11, 1:i32
      check_bounds v15, v14
      v16: i32 = add v12, v14
      jump b5(v15, v16)
    b7(v17: i32):
      return v17
    }
    ");
}

#[test]
fn a_state_machine_becomes_a_plain_loop() {
    let text = "
        func @main(i32) -> (i32) {
        b0(v0: i32): jump b1(0:i32, 0:i32)
        b1(v1: i32, v2: i32): switch v1, [0: b2(v0), 1: b4], b5
        b2(v3: i32): v4: i8 = sgt v3, 0:i32  branch v4, b3, b5
        b3: fence  jump b1(1:i32, v3)
        b4: v5: i32 = ushr v2, 1:i32  jump b2(v5)
        b5: return 0:i32
        }";
    assert_snapshot!(check(text), @"
    (i32) -> (i32) {
    b0(v0: i32):
      jump b1(v0)
    b1(v1: i32):
      v2: i8 = sgt v1, 0:i32
      branch v2, b2, b3
    b2:
      fence
      v3: i32 = ushr v1, 1:i32
      jump b1(v3)
    b3:
      return 0:i32
    }
    ");
}

#[test]
fn only_a_buffer_outside_loops_becomes_a_slot() {
    let text = "
        func @main(ptr) -> () {
        b0(v0: ptr): v1: ptr = stack_alloc 64:i64  store v0, 0, v1  jump b1
        b1: v2: ptr = stack_alloc 64:i64  store v0, 8, v2  jump b1
        }";
    assert_snapshot!(check(text), @"
    (ptr) -> () {
      s0 = slot 64 align 16
    b0(v0: ptr):
      fill s0, 0:i8, 64:i64
      store v0, 0, s0
      jump b1
    b1:
      v1: ptr = stack_alloc 64:i64
      store v0, 8, v1
      jump b1
    }
    ");
}

#[test]
fn a_product_of_the_counter_becomes_a_sum() {
    let text = "
        func @main(ptr, i32) -> () {
        b0(v0: ptr, v1: i32): jump b1(1:i32)
        b1(v2: i32): v3: i32 = mul v2, v1  store v0, 0, v3  v4: i32 = add v2, 3:i32  jump b1(v4)
        }";
    assert_snapshot!(check(text), @"
    (ptr, i32) -> () {
    b0(v0: ptr, v1: i32):
      v2: i32 = mul v1, 3:i32
      jump b1(v1)
    b1(v3: i32):
      v4: i32 = add v3, v2
      store v0, 0, v3
      jump b1(v4)
    }
    ");
}

#[test]
fn operators_become_cheaper_where_signs_allow() {
    let text = "
        func @main(i32) -> (i32, i32, i32, i32) {
        b0(v0: i32): v1: i32 = mul v0, 8:i32  v2: i32 = sdiv v0, 4:i32  v3: i32 = and v0, 1023:i32
          v4: i32 = sdiv v3, 4:i32  v5: i32 = srem v3, 4:i32  return v1, v2, v4, v5
        }";
    assert_snapshot!(check(text), @"
    (i32) -> (i32, i32, i32, i32) {
    b0(v0: i32):
      v1: i32 = shl v0, 3:i32
      v2: i32 = sdiv v0, 4:i32
      v3: i32 = and v0, 1023:i32
      v4: i32 = ushr v3, 2:i32
      v5: i32 = and v0, 3:i32
      return v1, v2, v4, v5
    }
    ");
}

#[test]
fn subexpressions_are_shared_only_from_dominators() {
    let text = "
        func @main(i32, i8) -> (i32, i32) {
        b0(v0: i32, v1: i8): v2: i32 = xor v0, 5:i32  branch v1, b1, b2
        b1: v3: i32 = xor 5:i32, v0  v4: i32 = neg v0  return v3, v4
        b2: v5: i32 = neg v0  return v2, v5
        }";
    assert_snapshot!(check(text), @"
    (i32, i8) -> (i32, i32) {
    b0(v0: i32, v1: i8):
      v2: i32 = xor v0, 5:i32
      branch v1, b1, b2
    b1:
      v3: i32 = neg v0
      return v2, v3
    b2:
      v4: i32 = neg v0
      return v2, v4
    }
    ");
}

#[test]
fn dead_code_goes_but_its_checks_stay() {
    let text = "
        func @main(ptr, i8) -> () {
        b0(v0: ptr, v1: i8): check_null v0  v2: i32 = load v0, 8  jump b1(v2)
        b1(v3: i32): v4: i32 = add v3, 1:i32  branch v1, b1(v4), b2
        b2: return
        }";
    assert_snapshot!(check(text), @"
    (ptr, i8) -> () {
    b0(v0: ptr, v1: i8):
      check_null v0
      jump b1
    b1:
      branch v1, b1, b2
    b2:
      return
    }
    ");
}

#[test]
fn a_trace_names_the_passes_that_changed_something() {
    let text = "
        func @double(i32) -> (i32) { b0(v0: i32): v1: i32 = add v0, v0  return v1 }
        func @main() -> (i32) { s0 = slot 4 align 4
        b0: store s0, 0, 4:i32  v0: i32 = load s0, 0  v1: i32 = call @double(v0)  return v1
        }";
    let program = TextProgram::parse(text).unwrap();
    let (mut names, mut latest) = (Vec::new(), String::new());
    let mut observe = |pass, function: &_| {
        if std::mem::replace(&mut latest, print(function, &program)) != latest {
            names.push(pass);
        }
    };
    Optimizer::new(&program, Level::Full).trace(program.entry(), &mut observe).unwrap();
    assert_eq!(names, ["generated", "promote slots", "remove dead code", "inline", "simplify", "remove dead code"]);
    assert_eq!(latest, check(text));
}

#[test]
fn only_an_innermost_counted_loop_needs_no_safepoint() {
    let text = "
        func @main(i32) -> () {
        b0(v0: i32): jump b1
        b1: jump b2(0:i32)
        b2(v1: i32): v2: i32 = add v1, 1:i32  v3: i8 = slt v1, v0  branch v3, b2(v2), b1
        }";
    let program = TextProgram::parse(text).unwrap();
    assert_eq!(crate::safepoints(&program.body(program.entry()).unwrap()), [(whet_ir::Block(1), 0)]);
}

#[test]
fn calls_need_a_safepoint_if_they_repeat_or_fork() {
    let polls = |blocks: &str| {
        let program = TextProgram::parse(&format!("func @main(i32) -> () {{ b0(v0: i32): {blocks} }}")).unwrap();
        Vec::from_iter(crate::safepoints(&program.body(program.entry()).unwrap()).iter().map(|it| (it.0.0, it.1)))
    };
    let leaf = "v1: i8 = slt v0, 2:i32  branch v1, b1, b2  b1: return";
    assert_eq!(
        polls("v1: i8 = slt v0, 2:i32  branch v1, b1, b2  b1: call @main(v0)  return  b2: call @main(v0)  return"),
        []
    );
    assert_eq!(polls("call @main(v0)  call @main(v0)  call @main(v0)  return"), [(0, 1)]);
    assert_eq!(polls(&format!("{leaf}  b2: call @main(v0)  jump b3  b3: call @main(v0)  return")), [(3, 0)]);
    let turn = "call @main(v0)  call @main(v1)  v2: i32 = add v1, 1:i32  v3: i8 = slt v1, v0";
    assert_eq!(polls(&format!("jump b1(0:i32)  b1(v1: i32): {turn}  branch v3, b1(v2), b2  b2: return")), [(1, 0)]);
}

#[test]
fn a_wide_counter_needs_a_safepoint_unless_both_its_ends_are_narrow() {
    let polls = |start: &str, bound: &str| {
        let text = format!(
            "func @main(i32, i64) -> () {{
            b0(v0: i32, v1: i64): v2: i64 = sext v0  jump b1({start})
            b1(v3: i64): v4: i64 = add v3, 1:i64  v5: i8 = slt v3, {bound}  branch v5, b1(v4), b2
            b2: return }}"
        );
        let program = TextProgram::parse(&text).unwrap();
        crate::safepoints(&program.body(program.entry()).unwrap()).len()
    };
    assert_eq!([polls("0:i64", "v2"), polls("v1", "v2"), polls("0:i64", "v1")], [0, 1, 1]);
}

#[test]
fn a_rare_case_that_is_sure_to_happen_chills_nothing() {
    let text = "
        func @main(ptr) -> () {
        b0(v0: ptr): v1: i8 = slt 1:i32, 2:i32  branch v1, b1, b2
        b1 cold: store v0, 0, 1:i32 volatile  jump b2
        b2: v2: i8 = load v0, 0 volatile  branch v2, b2, b3
        b3: return
        }";
    assert!(!check(text).contains("cold"));
}

#[test]
fn only_the_library_fills_its_statics_in_cold_code() {
    let has_cold_code = |growth: &str| {
        let text = format!(
            "data $cache mutable {{ 0:i64 }}
            func @main(ptr) -> () {growth} {{
            b0(v0: ptr): v1: ptr = load $cache, 0  v2: i8 = eq v1, 0:ptr  branch v2, b1, b2
            b1: store $cache, 0, v0  jump b2
            b2: fence  return }}"
        );
        check(&text).contains("cold")
    };
    assert_eq!(["modest", ""].map(has_cold_code), [true, false]);
}

#[test]
fn a_check_under_a_fork_moves_only_if_the_fork_is_on_data() {
    let loop_count = |tested: &str| {
        let text = format!(
            "func @main(ptr, i32, i32) -> () {{
            b0(v0: ptr, v1: i32, v2: i32): jump b1(0:i32)
            b1(v3: i32): v4: i8 = slt v3, v1  branch v4, b2, b5
            b2: v5: i32 = load v0, 0  v6: i8 = sgt {tested}, 0:i32  branch v6, b3, b4
            b3: v7: i32 = add v3, -1:i32  check_bounds v7, v2  store v0, 0, v7  jump b4
            b4: v8: i32 = add v3, 1:i32  jump b1(v8)
            b5: return
            }}"
        );
        check(&text).matches("store").count()
    };
    assert_eq!([loop_count("v5"), loop_count("v3")], [2, 1]);
}

#[test]
fn a_field_of_a_vector_becomes_a_lane() {
    let text = "
        func @main(vec96, f32) -> (vec96, f32, f32) {
          s0 = slot 12 align 4
        b0(v0: vec96, v1: f32): store s0, 0, v0  store s0, 4, v1
          v2: vec96 = load s0, 0  v3: f32 = load s0, 4  v4: f32 = load s0, 8  return v2, v3, v4
        }";
    assert_snapshot!(check(text), @"
    (vec96, f32) -> (vec96, f32, f32) {
    b0(v0: vec96, v1: f32):
      v2: vec96 = lanes f32 insert.1 v0, v1
      v3: f32 = lanes f32 extract.2 v2
      return v2, v1, v3
    }
    ");
}
