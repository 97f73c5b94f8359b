use insta::assert_snapshot;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use whet_base::Code;

use super::{errors, parsed};

#[test]
fn one_slip_gives_one_error() {
    assert_snapshot!(errors("enum E { A B }
class C
{
    int a = 1
    int F(int a int b)
    {
        G(H(1);
        if (a > 1
        {
            G(a[0);
        }
        for (int i = 0, i < 9; i++) { }
        foreahc (int b in c) { }
        G(“text”);
        a = b + ;
        int class = 1;
        return a
    }
}"), @"
    1:12 CS1003 expected `,`, found `B`
    4:14 CS1002 expected `;`
    5:17 CS1003 expected `,`, found `int`
    7:15 CS1026 expected `)`, found `;`
    8:18 CS1026 expected `)`
    10:18 CS1003 expected `]`, found `)`
    12:27 CS1002 expected `;`, found `<`
    13:9 CS1003 expected `foreach`, found `foreahc`
    14:11 CS1056 unexpected character `“`
    15:17 CS1525 expected an expression, found `;`
    16:13 CS1041 expected a name, found the keyword `class`
    17:17 CS1002 expected `;`
    ");
}

#[test]
fn a_slip_in_a_header_spares_the_body() {
    assert_snapshot!(errors("record P(int X)
interface I { int F() }
class D extends B { }
class C
{
    void F();
    {
        if (a);
        { } else { }
        if (a))
        { } else { }
        foreach (var a : b) { }
        Map<string, int map = new();
        var my name = a switch
        {
            1 => 2,
        };
        G($\"{a\");
    }
    void G
    {
        G();
    }
    int P
    {
        return 1;
    }
}"), @"
    1:16 CS1514 expected `{` or `;`
    2:23 CS1002 expected `{`, `=>` or `;`, found `}`
    3:9 CS1514 expected `:` or `{`, found `extends`
    6:13 CS1519 expected `{`, found `;`
    8:15 CS8641 expected `{`, found `;`
    10:15 CS1525 expected a statement, found `)`
    12:24 CS1515 expected `in`, found `:`
    13:25 CS1003 expected `>`, found `map`
    14:16 CS1002 expected `;`, found `name`
    18:15 CS1010 this string has no closing quote on its line
    20:11 CS1003 expected `(`
    26:9 CS1014 expected `get`, `set` or `init`, found `return`
    ");
}

#[test]
fn a_misspelt_keyword_is_named() {
    assert_snapshot!(errors("Using System;
using System.Linq;
Class C
{
    statc void F()
    {
        If (a) { }
        els { }
        tyr { }
        cach (E e) { }
        If(a);
    }
    void static G()
    {
    }
}
class D;
{
}"), @"
    1:1 CS1003 expected `using`, found `Using`
    3:1 CS1003 expected `class`, found `Class`
    5:5 CS1003 expected `static`, found `statc`
    7:9 CS1003 expected `if`, found `If`
    8:9 CS1003 expected `else`, found `els`
    9:9 CS1003 expected `try`, found `tyr`
    10:9 CS1003 expected `catch`, found `cach`
    13:10 CS1001 expected a name, found `static`
    17:8 CS1514 expected `{`, found `;`
    ");
}

#[test]
fn indentation_finds_the_brace_that_is_missing() {
    assert_snapshot!(errors("class C
{
    void F()
    {
        if (a)
        {
            G();
        G();
    }

    int P { get; set;
    void H() { }
}"), @"
    7:17 CS1513 expected `}`
    11:22 CS1513 expected `}`
    ");
}

#[test]
fn indentation_finds_the_brace_that_is_extra() {
    assert_snapshot!(errors("class C
{
    void F()
    {
        if (a)
            G();
        }
        G();
    }

    void H()
        G();
    }
}"), @"
    7:9 CS1022 this `}` has no `{` to close
    11:13 CS1514 expected `{`
    ");
}

fn codes_on_a_large_stack(text: String) -> Vec<Code> {
    let codes = move || parsed(&text).1.iter().map(|diagnostic| diagnostic.code).collect();
    std::thread::Builder::new().stack_size(64 << 20).spawn(codes).unwrap().join().unwrap()
}

#[test]
fn long_chains_parse() {
    for link in [" + a", ".F()", "; else if (a) a = a"] {
        assert_eq!(codes_on_a_large_stack(format!("if (a) a = a{};", link.repeat(5000))), []);
    }
}

#[test]
fn nesting_past_the_limit_is_one_error() {
    for opener in ["a + ", "- ", "{", "F(", "a => ", "a = ", "class C {", "$\"{", "new A { B = { C = ", "if (a) "] {
        assert_eq!(codes_on_a_large_stack(opener.repeat(41_000) + "a"), [Code::Limit], "for {opener}");
    }
}

const FRAGMENTS: &str = "( ) [ ] { } < > , ; : ? . .. = => * ! ~ a var async await from in select when not _ int new ref \
    class enum record delegate operator this event get is switch case default if else for try using namespace static \
    where 1 1e 'x \" $\" $$\"\"\" \"\"\" @ \\ é /* \n \n#if \n#else \n#endif \n#line";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 4000, failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gives_a_tree_whose_spans_lie_in_it(
        prefix in prop::sample::select(vec!["", "class C { ", "F("]),
        fragments in prop::collection::vec(prop::sample::select(FRAGMENTS.split(' ').collect::<Vec<_>>()), 0..24),
        separator in prop::sample::select(vec![" ", " ", ""]),
    ) {
        let text = prefix.to_owned() + &fragments.join(separator);
        let (tree, diagnostics) = parsed(&text);
        for span in diagnostics.iter().map(|diagnostic| diagnostic.span).chain(tree.exprs().map(|(_, expr)| expr.span)) {
            prop_assert!(text.get(span.range()).is_some());
        }
    }
}
