//! Overload resolution, type inference, lambdas and creation.

use insta::assert_snapshot;

use crate::check;

#[test]
fn each_rejected_overload_gives_its_reason() {
    let source = r#"C.F(1.5, "s");
        class C {
            public static void F(int a, string b) { }
            public static void F(double a, int b) { }
            public static void F(double a) { }
            public static void F(double a, ref string b) { }
        }"#;
    assert_snapshot!(check(source), @r#"CS1503 at `"s"`: `C.F(double, int)` expects `int` for argument 2, not `string` (`C.F(double, ref string)` needs `ref` before argument 2) (`C.F(int, string)` expects `int` for argument 1, not `double`) (`C.F(double)` takes 1 argument)"#);
}

#[test]
fn an_ambiguous_call_names_both_meanings() {
    let source = r#"C.F(1, 2);
        class C { public static void F(int a, long b) { } public static void F(long a, int b) { } }"#;
    assert_snapshot!(check(source), @"CS0121 at `F`: this call could mean `C.F(int, long)` or `C.F(long, int)` (cast an argument to choose between them)");
}

#[test]
fn named_arguments_must_find_their_parameters() {
    let source = r#"void F(int width, int height = 0) { }
        F(1, heigth: 2); F(1, width: 2); F(height: 1, 2); F(height: 1);"#;
    assert_snapshot!(check(source), @"
    CS1739 at `heigth`: `F(int, int)` has no parameter named `heigth` (did you mean `height`?)
    CS1744 at `width`: `F(int, int)` already has an argument for `width`
    CS8323 at `height`: `F(int, int)` has `height` in another position, so the arguments after it need names too
    CS7036 at `F`: `F(int, int)` needs an argument for `width`
    ");
}

#[test]
fn inference_and_constraints_explain_themselves() {
    let source = r#"void Same<T>(T a, T b) { }
        void Close<T>(T it) where T : IDisposable { }
        Same(1, "a"); Same<int, int>(1, 2); Close("a");"#;
    assert_snapshot!(check(source), @"
    CS0411 at `Same`: `Same<T>(T, T)` has type parameters that cannot be inferred from these arguments (write the type arguments after the name, in `<…>`)
    CS0305 at `Same`: `Same<T>(T, T)` takes 1 type argument
    CS0311 at `Close`: `string` cannot be the `T` of `Close<T>(T)`: it does not implement `IDisposable`
    ");
}

#[test]
fn a_mistake_in_a_lambda_is_reported_once_where_it_is() {
    let source = r#"int[] xs = [1];
        xs.Select(x => x.Nope).Where(y => y > 0).ToList();
        xs.Where(x => x);
        xs.Where((a, b, c) => true);"#;
    assert_snapshot!(check(source), @"
    CS1061 at `Nope`: `int` has no member named `Nope`
    CS0029 at `x`: cannot implicitly convert `int` to `bool`
    CS1593 at `=>`: `Func<int, bool>` takes 1 argument
    ");
}

#[test]
fn an_extension_for_another_type_is_named() {
    let source = r#""s".Twice(); 1.Twice(2);
        static class E { public static int Twice(this int n) => n * 2; }"#;
    assert_snapshot!(check(source), @"
    CS1929 at `Twice`: `E.Twice(int)` extends `int`, which this is not
    CS1501 at `Twice`: no overload of `Twice` takes 1 argument (`E.Twice(int)` takes 0 arguments)
    ");
}

#[test]
fn initialisers_set_only_what_they_may() {
    let source = r#"_ = new P { Shared = 1, Age = 1, Age = 2, Nmae = "" };
        class P { public static int Shared; public int Age; public required string Name; }"#;
    assert_snapshot!(check(source), @"
    CS9035 at `P`: the required member `P.Name` must be given a value (add `Name = …` to the initialiser)
    CS1914 at `Shared`: `Shared` cannot be initialised here: it is static
    CS1912 at `Age`: `Age` is initialised twice
    CS0117 at `Nmae`: `P` has no member named `Nmae` (did you mean `Name`?)
    ");
}

#[test]
fn nested_lambdas_do_not_multiply_the_work() {
    let sum = (0..12).fold("1".to_owned(), |body, depth| format!("xs.Sum(x{depth} => x{depth} + {body})"));
    assert_eq!(check(&format!("int[] xs = [1]; int total = {sum};")), "");
}

#[test]
fn an_overload_that_only_dotnet_has_is_not_the_programmers_mistake() {
    let lacking = check(r#"System.Activator.CreateInstance("Assembly", "Type");"#);
    assert!(lacking.starts_with("WH0001"), "{lacking}");
    let wrong = check("System.Activator.CreateInstance(1.5, 2.5);");
    assert!(wrong.starts_with("CS1503"), "{wrong}");
}
