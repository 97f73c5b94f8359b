//! The collections that come in a hashed and a sorted kind, and the numbers that queries add up.

use crate::Type;

pub fn types() -> Vec<Type> {
    let hashed = "Comparer=IEqualityComparer;comparer=equalityComparer;Kept=Equality";
    let sorted = "Comparer=IComparer;comparer=comparer;Kept=Order";
    let mut types = vec![
        Type::new("ImmutableDictionary", "", "hashed", &format!("{hashed};pairs=pairs")),
        Type::new("ImmutableSortedDictionary", "", "sorted", &format!("{sorted};pairs=items")),
        Type::new("ImmutableHashSet", "", "hashed", &format!("{hashed};item=item")),
        Type::new("ImmutableSortedSet", "", "sorted", &format!("{sorted};item=value")),
    ];
    for (number, sum, total, divided, mean) in [
        ("int", "int", "long", "double", "double"),
        ("long", "long", "long", "double", "double"),
        ("float", "double", "double", "double", "float"),
        ("double", "double", "double", "double", "double"),
        ("decimal", "decimal", "decimal", "decimal", "decimal"),
    ] {
        for (tags, mark) in [("summable plain", ""), ("summable nullable", "?")] {
            let facts = format!("number={number}{mark};sum={sum};total={total};divided={divided};mean={mean}{mark}");
            types.push(Type::form(tags, facts));
        }
    }
    types
}
