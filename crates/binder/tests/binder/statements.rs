use insta::assert_snapshot;

use crate::check;

#[test]
fn jumps_need_a_target_that_they_can_reach() {
    let source = "goto end; using var d = (IDisposable)null; end: try { } finally { return; } break;";
    assert_snapshot!(check(source), @"
    CS8648 at `goto end;`: `goto` cannot jump over a `using` declaration
    CS0157 at `return;`: control cannot leave a `finally` block
    CS0139 at `break;`: `break` must be in a loop or a `switch`
    ");
}

#[test]
fn catch_clauses_go_from_specific_to_general() {
    let source = "try { } catch (Exception) when (args is null) { } catch (SystemException) { } catch
        (ArgumentException) { }";
    assert_snapshot!(check(source), @"CS0160 at `ArgumentException`: this `catch` can never run (put the more specific clause first)");
}

#[test]
fn statements_ask_for_their_patterns() {
    let source = "foreach (var x in 1) { } using (new object()) { } lock (1) { } var (a, b) = \"ab\";";
    assert_snapshot!(check(source), @r#"
    CS1579 at `1`: `int` cannot be enumerated, because it has no `GetEnumerator` method
    CS1674 at `new object()`: `object` does not implement `IDisposable`
    CS0185 at `1`: `lock` needs a reference type, but this is `int`
    CS8129 at `"ab"`: `string` has no `Deconstruct` method with 2 `out` parameters
    "#);
}

#[test]
fn await_needs_an_async_function() {
    let source = "class C { int M() { await Task.Yield(); return 0; } async Task N() { N(); lock (this) { await N();
        } } }";
    assert_snapshot!(check(source), @"
    CS4032 at `await Task.Yield()`: `await` can only be used in an async function (mark it `async`, and return `Task<int>`)
    CS4014 at `N()`: this call is not awaited, so what follows may run before it ends (add `await`, or discard the task with `_ =`)
    CS1996 at `await N()`: `await` cannot be used in the body of a `lock`
    ");
}

#[test]
fn range_variables_are_read_only_and_unique() {
    let source = "_ = from x in args from x in args select x; _ = from y in args select y = \"\"; _ = from z in 1
        select z;";
    assert_snapshot!(check(source), @"
    CS1930 at `x`: the range variable `x` is already declared
    CS1947 at `y`: a range variable cannot be changed
    CS1936 at `select z`: `int` cannot be queried, because it has no `Select` method that fits
    ");
}
