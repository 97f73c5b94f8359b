//! Long and deep programs. What generators really write runs, and one past a limit gets an error that names it.

use std::fs;
use std::process::Output;

use libtest_mimic::Trial;

use crate::executables::whet_in;
use crate::{text, trial};

/// Writes a program of some size. Each prints `True`.
type Shape = fn(usize) -> String;

/// With a size that must run, one that must be refused, and the limit that the error names.
const SHAPES: [(&str, Shape, usize, usize, &str); 15] = [
    ("parentheses", |n| show(&format!("{}true{}", "(".repeat(n), ")".repeat(n))), 1_000, 100_000, "on nesting"),
    ("terms", |n| show(&format!("args.Length{} == {n}", " + 1".repeat(n))), 5_000, 100_000, "on nesting"),
    ("terms_on_the_pool", terms_on_the_pool, 20_000, 100_000, "on nesting"),
    ("joined_strings", joined_strings, 15_000, 50_000, "on nesting"),
    ("conditions", conditions, 100, 1_000, "of 200 levels"),
    ("tuple", |n| show(&format!("({}2).Item1 == 1", "1, ".repeat(n))), 100, 20_000, "of 2000 elements"),
    ("parameters", parameters, 1_000, 70_000, "of 2000 parameters"),
    ("classes", classes, 200, 2_000, "of 256 levels of inheritance"),
    ("interfaces", interfaces, 30, 300, "of 256 levels of inheritance"),
    ("constants", constants, 1_000, 10_000, "of 2000 that each"),
    ("doubled_strings", doubled_strings, 10, 40, "of 16777216 characters"),
    ("doubled_structs", doubled_structs, 10, 40, "of 128 MB"),
    ("large_variables", large_variables, 0, 12, "of 1024 MB"),
    ("nested_lambdas", nested_lambdas, 30, 300, "of 200 nested lambdas"),
    ("overloaded_lambdas", overloaded_lambdas, 4, 30, "of 2000 tries"),
];

pub fn trials() -> Vec<Trial> {
    let test = |(name, shape, within, beyond, limit): (&str, Shape, usize, usize, &'static str)| {
        trial(format!("limits::{name}"), move || {
            let accepted = run(&shape(within));
            assert_eq!(text(&accepted.stdout), "True", "{}", text(&accepted.stderr));
            let refused = run(&shape(beyond));
            let errors = text(&refused.stderr);
            assert_eq!((refused.status.code(), errors.lines().count()), (Some(1), 1), "{errors}");
            assert!(errors.contains("WH0002") && errors.contains(&format!("the limit {limit}")), "{errors}");
        })
    };
    SHAPES.into_iter().map(test).collect()
}

fn run(source: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("app.cs"), source).unwrap();
    whet_in(folder.path(), &["run", "--format", "msbuild", "app.cs"]).output().unwrap()
}

fn show(condition: &str) -> String {
    format!("Console.Write({condition});\n")
}

/// Each link is given its own number and the next.
fn chain(length: usize, link: fn(usize, usize) -> String) -> String {
    (0..length).map(|number| link(number, number + 1)).collect()
}

fn terms_on_the_pool(n: usize) -> String {
    show(&format!("await Task.Run(() => args.Length{} == {n})", " + 1".repeat(n)))
}

fn joined_strings(n: usize) -> String {
    let lines = chain(n, |i, _| format!("\"{i:060}\" + End +\n"));
    format!("const string End = \"\\n\", All = {lines} \"\";")
        + &show(&format!("All.Length == {n} * 61 && All[^3] == '9'"))
}

fn conditions(n: usize) -> String {
    format!("#if {}true{}\n{}#endif", "(".repeat(n), ")".repeat(n), show("true"))
}

fn parameters(n: usize) -> String {
    let declared = chain(n, |i, _| format!("int a{i}, "));
    show(&format!("Last({}true)", "0, ".repeat(n))) + &format!("static bool Last({declared}bool last) => last;")
}

fn classes(n: usize) -> String {
    let derived = chain(n, |i, next| format!("class C{next} : C{i} {{ public override int N => {next}; }}\n"));
    show(&format!("((C0)new C{n}()).N == {n}")) + "class C0 { public virtual int N => 0; }" + &derived
}

fn interfaces(n: usize) -> String {
    let diamonds = chain(n, |i, next| format!("interface A{next} : A{i}, B{i}; interface B{next} : A{i}, B{i};\n"));
    show("(object)new C() is B0") + &format!("class C : A{n}; interface A0; interface B0; {diamonds}")
}

fn constants(n: usize) -> String {
    let links = chain(n, |i, next| format!("public const int C{i} = C{next} + 1;\n"));
    show(&format!("K.C0 == {n}")) + &format!("class K {{ {links} const int C{n} = 0; }}")
}

fn doubled_strings(n: usize) -> String {
    let doubled = chain(n, |i, next| format!("const string s{next} = s{i} + s{i};\n"));
    format!("const string s0 = \"a\"; {doubled}") + &show(&format!("s{n}.Length == 1L << {n}"))
}

fn doubled_structs(n: usize) -> String {
    let doubled = chain(n, |i, next| format!("struct S{next} {{ public S{i} A, B; }}\n"));
    show(&format!("System.Runtime.CompilerServices.Unsafe.SizeOf<S{n}>() == 1L << {n}")) + "struct S0;" + &doubled
}

fn large_variables(n: usize) -> String {
    let variables = chain(n, |i, _| format!("Large v{i} = default; v{i}[args.Length]++;\n"));
    variables
        + &show("true")
        + "[System.Runtime.CompilerServices.InlineArray(100_000_000)] struct Large { byte first; }"
}

fn nested_lambdas(n: usize) -> String {
    let opening = chain(n, |i, _| format!("Func<bool> f{i} = () => {{ "));
    let closing: String = (0..n).rev().map(|i| format!("}}; return f{i}(); ")).collect();
    show("Outer()") + &format!("bool Outer() {{ {opening} return true; {closing} }}")
}

/// Only the innermost body says which overload each call takes.
fn overloaded_lambdas(n: usize) -> String {
    let (calls, sum) = (chain(n, |i, _| format!("K.F(x{i} => ")), chain(n, |i, _| format!("x{i}.Length + ")));
    show(&format!("{calls}{sum}0{} == {n}", ")".repeat(n)))
        + "static class K {
            public static int F(Func<string, int> f) => f(\"a\");
            public static int F(Func<int, int> f) => 0;
            public static int F(Func<long, int> f) => 0;
        }"
}
