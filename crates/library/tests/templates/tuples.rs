//! The eight lengths of tuple, and their elements.

use crate::Type;

/// Each is the end of its two files' names.
pub const LENGTHS: [&str; 8] = ["1", "2", "3", "4", "5", "6", "7", "8"];

pub fn types() -> Vec<Type> {
    let form = |n| Type::form(&part(n), format!("Element={};Part={};part={}", element(n), field(n), part(n)));
    (1..=8).map(form).chain((1..=8).map(tuple)).collect()
}

fn tuple(length: usize) -> Type {
    let list = |each: &dyn Fn(usize) -> String, last| (1..=last).map(each).collect::<Vec<_>>().join(", ");
    // `#each` needs a tag even where nothing is to repeat.
    let tags = |first, last| (first..=last).map(part).fold("nothing".to_owned(), |all, tag| all + " " + &tag);
    let facts = [
        ("length", length.to_string()),
        ("Types", list(&element, length)),
        ("Items", list(&field, length)),
        ("Last", field(length)),
        ("parameters", list(&|n| format!("{} {}", element(n), part(n)), length)),
        ("arms", list(&|n| format!("{} => {}", n - 1, field(n)), length.min(7))),
        ("all", tags(1, length)),
        ("earlier", tags(1, length - 1)),
        ("later", tags(2, length)),
    ];
    let kinds = match length {
        1 => "lone flat",
        8 => "several nesting",
        _ => "several flat",
    };
    Type::new(LENGTHS[length - 1], "", kinds, &facts.map(|(name, value)| format!("{name}={value}")).join(";"))
}

fn element(n: usize) -> String {
    if n == 8 { "TRest".into() } else { format!("T{n}") }
}

fn field(n: usize) -> String {
    if n == 8 { "Rest".into() } else { format!("Item{n}") }
}

fn part(n: usize) -> String {
    field(n).to_lowercase()
}
