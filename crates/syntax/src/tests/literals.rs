use insta::assert_snapshot;

use super::{errors, valid};
use crate::ast::{ExprKind, InterpolatedPart, Literal};

fn values(literals: &str) -> String {
    let text = |units: &[u16]| format!("{:?}", String::from_utf16_lossy(units));
    let tree = valid(&format!("F({literals});"));
    let values = tree.exprs().filter_map(|(_, expr)| match &expr.kind {
        ExprKind::Literal(Literal::Integer { value, ty, .. }) => Some(format!("{ty:?} {value}")),
        ExprKind::Literal(Literal::Decimal(value)) => Some(format!("{} / 10^{}", value.mantissa(), value.scale)),
        ExprKind::Literal(Literal::String(units)) => Some(text(units)),
        ExprKind::Literal(literal) => Some(format!("{literal:?}")),
        ExprKind::Interpolated(parts) => Some(
            parts
                .iter()
                .map(|part| match part {
                    InterpolatedPart::Text(units) => text(units),
                    InterpolatedPart::Hole { format, .. } => {
                        format!("<{}>", format.as_deref().map(text).unwrap_or_default())
                    }
                })
                .collect(),
        ),
        _ => None,
    });
    values.collect::<Vec<_>>().join("\n")
}

#[test]
fn numbers() {
    assert_snapshot!(values("2147483647, 2147483648, 0x_FFFF_FFFF_F, 0b11u, 1Lu, 9223372036854775808L, .5e1f, 1d, 1e-400"), @"
    Int 2147483647
    UInt 2147483648
    Long 68719476735
    UInt 3
    ULong 1
    ULong 9223372036854775808
    Float(5.0)
    Double(1.0)
    Double(0.0)
    ");
}

#[test]
fn decimals_keep_their_scale_and_round_half_to_even() {
    assert_snapshot!(values("1.50m, 1.50e1m, 1e3m, 0e-40m, 25e-29m, 35e-29m, 7.92281625142643375935439503355m"), @"
    150 / 10^2
    150 / 10^1
    1000 / 10^0
    0 / 10^28
    2 / 10^28
    4 / 10^28
    7922816251426433759354395034 / 10^27
    ");
}

#[test]
fn strings() {
    assert_snapshot!(values(r#"'\ud800', "\x41\e\U0001F600", @"a\""b", "é"u8, $"{{{a:x\t}}}", $@"\{a}""#), @r#"
    Char(55296)
    "A\u{1b}😀"
    "a\\\"b"
    Utf8([195, 169])
    "{"<"x\t">"}"
    "\\"<>
    "#);
}

#[test]
fn raw_strings_lose_the_indentation_of_their_closing_quotes() {
    let literals =
        "\"\"\"a\"b\"\"\", \"\"\"\r\n    a\r\n\r\n   b\r\n  \"\"\", $$\"\"\"\n  {{{a}}} {b}\n  {{c}}\n  \"\"\"";
    assert_snapshot!(values(literals), @r#"
    "a\"b"
    "  a\r\n\r\n b"
    "{"<>"} {b}\n"<>
    "#);
}

#[test]
fn identifiers_are_compared_without_escapes_or_formatting() {
    let tree = valid("F(@class, cl\\u0061ss, cla\u{200D}ss);");
    let is_class = |kind: &ExprKind| matches!(kind, ExprKind::Name(name) if name.ident.name.as_str() == "class");
    assert_eq!(tree.exprs().filter(|(_, expr)| is_class(&expr.kind)).count(), 3);
}

#[test]
fn malformed_literals() {
    assert_snapshot!(errors(r#"F(18446744073709551616);
F(1_);
F(1e39f);
F(8e28m);
F('');
F('ab');
F("\q");
F($"}");
F($"{a");
F($"{a ? b : c}");
F("""
 a
  """);
F(@"never"#), @r"
    1:3 CS1021 this integer is too large even for `ulong`
    2:3 CS1013 this number must end with a digit
    3:3 CS0594 this number is outside the range of `float`
    4:3 CS0594 this number is outside the range of `decimal`
    5:3 CS1011 a character literal cannot be empty
    6:3 CS1012 a character literal holds exactly one UTF-16 unit
    7:4 CS1009 `\q` is not an escape sequence
    8:5 CS8086 a `}` in an interpolated string must be doubled: `}}`
    9:7 CS1010 this string has no closing quote on its line
    10:6 CS8361 a `:` here starts a format: put the conditional in parentheses
    12:1 CS8999 this line is indented less than the string's closing quotes
    14:3 CS1039 this string never ends
    ");
}
