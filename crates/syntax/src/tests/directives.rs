use insta::assert_snapshot;

use super::{errors, valid};

#[test]
fn only_the_first_true_branch_is_read() {
    let text = "#!/usr/bin/env whet\n#define A\n#undef DEBUG
#if DEBUG || !(A == true)\n\"unread\n#if A\nunread\n#else\nunread\n#endif
#elif A && !B // a comment\nread();\n#elif A\nunread\n#else\nunread\n#endif";
    let tree = valid(text);
    assert_eq!(tree.top_level.map(|main| &text[tree[main].span.range()]), Some("read();"));
}

#[test]
fn pragmas_cover_the_text_between_them() {
    let text = "a();\n#pragma warning disable CS0168, 219\nb();\n#pragma warning restore 168\nc();";
    let directives = valid(text).directives;
    let disabled =
        |number| ["a(", "b(", "c("].map(|call| directives.is_warning_disabled(number, text.find(call).unwrap() as u32));
    assert_eq!((disabled(168), disabled(219), disabled(1)), ([false, true, false], [false, true, true], [false; 3]));
}

#[test]
fn line_directives_renumber_what_follows() {
    let directives = valid("\r\n#line 100 \"a.cs\"\r\n\r\n#line 7\n\n#line default\n").directives;
    assert_eq!(
        [1, 3, 5, 7].map(|line| directives.mapped_line(line)),
        [(1, None), (100, Some("a.cs")), (7, Some("a.cs")), (7, None)]
    );
}

#[test]
fn malformed_directives() {
    assert_snapshot!(errors("F(); #if A\n#define B\n#else\n#if (A\n#endif x\n#what\n#error stop\n#warning look\n#region"), @"
    1:6 CS1040 a preprocessor directive must come first on its line
    2:1 CS1032 `#define` and `#undef` must come before any code
    3:1 CS1028 this `#else` has no section to belong to
    4:4 CS1517 this is not a valid preprocessor condition
    5:8 CS1025 only a `//` comment may follow this directive
    6:1 CS1024 this is not a preprocessor directive
    7:1 CS1029 #error: stop
    8:1 CS1030 #warning: look
    9:1 CS1038 this section has no `#endregion`
    ");
}
