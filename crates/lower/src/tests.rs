//! C# in, lowered code out. What that code does is tested by the whole-program cases.

use insta::assert_snapshot;
use whet_base::{Sources, name};
use whet_symbols::{Input, Symbols, Unit, UnitId};
use whet_syntax::{ParseOptions, parse};

use crate::Lowering;

/// Lowers the method `F` of a class `C` with these members.
fn check(members: &str) -> String {
    let sources = Sources::default();
    let file = sources.add("test.cs", format!("class C {{ {members} }}"));
    let (tree, errors) = parse(file, &sources[file].text, &ParseOptions::default());
    assert_eq!(errors, []);
    let units = vec![Unit::of_file(file, &["System", "System.Collections.Generic", "System.Threading.Tasks"])];
    let symbols = Symbols::new(Input { sources, trees: vec![tree], library: whet_library::embedded(), units });
    let class = symbols.types_of(UnitId::PROGRAM)[0];
    let method = symbols.methods_named(class, name!("F")).next().expect("the test declares `F`");
    Lowering::new(&symbols).print(method).unwrap_or_else(|diagnostic| diagnostic.message)
}

#[test]
fn operands_are_saved_only_when_a_later_one_has_effects() {
    assert_snapshot!(check("static void F(int x) { G(x, x + 1); G(x, x++); } static void G(int a, int b) {}"), @"
    void C.F(int x) {
        int t1;
        int t2;
        C.G(x, x + 1);
        t1 = x;
        t2 = x;
        x = t2 + 1;
        C.G(t1, t2);
    }
    ");
}

#[test]
fn compound_assignment_evaluates_its_target_once() {
    assert_snapshot!(check("void F(int[] a, int i) { a[i] += 2; Next().P++; } int P { get; set; } C Next() => this;"), @"
    void C.F(C this, int[] a, int i) {
        C t3;
        a[i] = a[i] + 2;
        t3 = C.Next(this);
        C.set_P(t3, C.get_P(t3) + 1);
    }
    ");
}

#[test]
fn conditions_become_jumps() {
    assert_snapshot!(check("static int F(bool a, bool b, int? n) { while (a && !b) a = b; return n ?? 0; }"), @"
    int C.F(bool a, bool b, int? n) {
        int? t3;
        int t4;
      L0:
        if (!a) goto L1;
        if (b) goto L1;
        a = b;
        goto L0;
      L1:
        t3 = n;
        if (t3 is null) goto L2;
        t4 = t3.value;
        goto L3;
      L2:
        t4 = 0;
      L3:
        return t4;
    }
    ");
}

#[test]
fn arms_share_their_tests() {
    assert_snapshot!(check(
        "int N => 0; static int F(object o) => o switch { C { N: 1 } => 10, C { N: 2 or 3 } => 20, C => 30, _ => 0 };"
    ), @"
    int C.F(object o) {
        object t1;
        C t2;
        int t3;
        int t4;
        t1 = o;
        if (!(t1 is C)) goto L0;
        t2 = (C)t1;
        t3 = C.get_N(t2);
        switch (t3) { 1: L1, 2: L2, 3: L2, default: L3 }
      L1:
        t4 = 10;
        goto L4;
      L2:
        t4 = 20;
        goto L4;
      L3:
        t4 = 30;
        goto L4;
      L0:
        t4 = 0;
      L4:
        return t4;
    }
    ");
}

#[test]
fn arms_that_combine_in_too_many_ways_are_split() {
    let each = |arm: fn(usize) -> String| (0..24).map(arm).collect::<String>();
    let fields = each(|i| format!("bool a{i}, b{i};"));
    let arms =
        each(|i| format!("{{ a{i}: true, b{i}: true }} => {i},")) + &each(|i| format!("{{ a{i}: true }} => 99,"));
    let lowered = check(&format!("{fields} int F() => this switch {{ {arms} _ => -1 }};"));
    assert!(lowered.contains("= 99;") && lowered.lines().count() < 20_000, "{}", lowered.lines().count());
}

#[test]
fn a_function_that_is_only_called_captures_in_the_frame() {
    assert_snapshot!(check("static int F(int n) { Bump(); return n; void Bump() => n++; }"), @"
    int C.F(int n) {
        C.<F>Closure0 t1;
        t1 = frame<C.<F>Closure0>();
        t1.n = n;
        C.<F>Bump1(t1);
        return t1.n;
    }
    
    void C.<F>Bump1(C.<F>Closure0 t0) {
        t0.n = t0.n + 1;
    }
    ");
}

#[test]
fn a_lambda_gets_a_closure_only_if_it_captures_locals() {
    assert_snapshot!(check(
        "int m; void F(int n) { Use(() => 1); Use(() => m); Use(() => m + n); } static void Use(Func<int> f) {}"
    ), @"
    void C.F(C this, int n) {
        C.<F>Closure1 t2;
        t2 = allocate<C.<F>Closure1>();
        t2.this = this;
        t2.n = n;
        C.Use(static Func<int>(C.<F>Lambda1));
        C.Use(new Func<int>(C.<F>Lambda2 on this));
        C.Use(new Func<int>(C.<F>Closure1.<F>Lambda3 on t2));
    }
    
    int C.<F>Lambda1() {
        return 1;
    }
    
    int C.<F>Lambda2(C this) {
        return this.m;
    }
    
    int C.<F>Closure1.<F>Lambda3(C.<F>Closure1 t0) {
        C this;
        this = t0.this;
        return this.m + t0.n;
    }
    ");
}

#[test]
fn a_variable_that_no_lambda_changes_stays_a_local_too() {
    assert_snapshot!(check("static Action F(int read, int written) { read += written; return () => written = read; }"), @"
    Action C.F(int read, int written) {
        C.<F>Closure0 t2;
        t2 = allocate<C.<F>Closure0>();
        t2.read = read;
        t2.written = written;
        read = read + t2.written;
        t2.read = read;
        return new Action(C.<F>Closure0.<F>Lambda1 on t2);
    }

    void C.<F>Closure0.<F>Lambda1(C.<F>Closure0 t0) {
        t0.written = t0.read;
    }
    ");
}

#[test]
fn filters_move_to_a_selector() {
    assert_snapshot!(check(
        "static void F(bool b) { try { F(b); } catch (FormatException) when (b) { } catch { throw; } }"
    ), @"
    void C.F(bool b) {
        C.<F>Closure0 t1;
        Exception t2;
        t1 = frame<C.<F>Closure0>();
        t1.b = b;
        try select C.<F>Closure0.<F>Select1 on t1 {
            C.F(b);
        } catch 1 (t2) {
        } catch 2 (t2) {
            rethrow t2;
        }
    }

    int C.<F>Closure0.<F>Select1(C.<F>Closure0 t0, Exception t1) {
        Exception t2;
        if (!(t1 is FormatException)) goto L0;
        try select Selectors.Catch<Exception> {
            if (!t0.b) goto L0;
            return 1;
        } catch 1 (t2) {
        }
      L0:
        if (!(t1 is Exception)) goto L1;
        return 2;
      L1:
        return 0;
    }
    ");
}

#[test]
fn an_iterator_keeps_only_what_lives_across_a_yield() {
    assert_snapshot!(check(
        "static IEnumerator<int> F(int kept) { int brief = kept * 2; yield return brief; yield return kept; }"
    ), @"
    IEnumerator<int> C.F(int kept) {
        C.<F>StateMachine machine;
        machine = allocate<C.<F>StateMachine>();
        machine.kept = kept;
        return (IEnumerator<int>)machine;
    }
    
    bool C.<F>StateMachine.MoveNext(C.<F>StateMachine machine) {
        int brief;
        switch (machine.state) { 0: L0, 1: L1, 2: L2, 3: L3, 4: L4, default: L5 }
      L0:
        machine.state = -1;
        brief = machine.kept * 2;
        machine.current = brief;
        machine.state = 1;
        suspend true;
      L2:
        machine.state = -1;
        goto L5;
      L1:
        machine.state = -1;
        machine.current = machine.kept;
        machine.state = 3;
        suspend true;
      L4:
        machine.state = -1;
        goto L5;
      L3:
        machine.state = -1;
      L5:
        return false;
    }
    ");
}

#[test]
fn await_leaves_the_finally_block() {
    assert_snapshot!(check("static async void F(Task t) { try { return; } finally { await t; } }"), @"
    void C.F(Task t) {
        C.<F>StateMachine machine;
        C.<F>StateMachine t2;
        machine = allocate<C.<F>StateMachine>();
        machine.t = t;
        machine.builder = AsyncVoidMethodBuilder.Create();
        t2 = machine;
        AsyncVoidMethodBuilder.Start<C.<F>StateMachine>(&machine.builder, &t2);
    }
    
    void C.<F>StateMachine.MoveNext(C.<F>StateMachine machine) {
        Exception t1;
        Exception t2;
        C.<F>StateMachine t3;
        switch (machine.state) { 0: L0, 1: L1, default: L2 }
        try select Selectors.Catch<Exception> {
          L0:
            machine.state = -1;
            machine.<4> = null;
            machine.<5> = 0;
            try select Selectors.Catch<Exception> {
                goto L3;
            } catch 1 (t2) {
                machine.<4> = t2;
            }
            goto L4;
          L3:
            machine.<5> = 1;
          L4:
            machine.<1> = Task.GetAwaiter(machine.t);
            if (TaskAwaiter.get_IsCompleted(&machine.<1>)) goto L5;
            t3 = machine;
            machine.state = 1;
            AsyncVoidMethodBuilder.AwaitUnsafeOnCompleted<TaskAwaiter, C.<F>StateMachine>(&machine.builder, &machine.<1>, &t3);
            suspend;
          L1:
            machine.state = -1;
          L5:
            TaskAwaiter.GetResult(&machine.<1>);
            if (machine.<4> is null) goto L6;
            rethrow machine.<4>;
          L6:
            switch (machine.<5>) { 0: L7, 1: L8, default: L7 }
          L7:
        } catch 1 (t1) {
            AsyncVoidMethodBuilder.SetException(&machine.builder, t1);
            return;
        }
      L8:
        AsyncVoidMethodBuilder.SetResult(&machine.builder);
      L2:
    }
    
    void C.<F>StateMachine.SetStateMachine(C.<F>StateMachine machine, IAsyncStateMachine t1) {
    }
    ");
}

#[test]
fn a_body_with_errors_gives_the_first() {
    assert_snapshot!(check("static int F() => missing;"), @"the name `missing` does not exist here");
}
