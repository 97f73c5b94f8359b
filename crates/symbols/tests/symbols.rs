use whet_base::{Name, Sources};
use whet_symbols::{Input, Member, MethodRef, Symbols, TypeId, Unit, UnitId};

/// Declares `source`, and resolves each of `types` at its top level.
fn declare<const N: usize>(source: &str, types: [&str; N]) -> (Symbols, [TypeId; N]) {
    let fields: String = types.iter().enumerate().map(|(index, ty)| format!("{ty} f{index};")).collect();
    let sources = Sources::default();
    let file = sources.add("test.cs", format!("{source} class Probe {{ {fields} }}"));
    let (tree, errors) = whet_syntax::parse(file, &sources[file].text, &Default::default());
    assert_eq!(errors, []);
    let units = vec![Unit::of_file(file, &["System", "System.Collections.Generic"])];
    let symbols = Symbols::new(Input { sources, trees: vec![tree], library: whet_library::embedded(), units });
    let fields = symbols.fields(*symbols.types_of(UnitId::PROGRAM).last().unwrap());
    let types = std::array::from_fn(|index| symbols.declared_field_type(fields[index]));
    assert_eq!(symbols.take_diagnostics(), []);
    (symbols, types)
}

fn resolves_to(source: &str, ty: &str) -> String {
    let (symbols, [ty]) = declare(source, [ty]);
    symbols.display_qualified(ty)
}

fn is_subtype(source: &str, from: &str, to: &str) -> bool {
    let (symbols, [from, to]) = declare(source, [from, to]);
    symbols.is_subtype(from, to)
}

/// What a call of `M` through `declared` runs on an object of type `exact`.
fn dispatch(source: &str, declared: &str, exact: &str) -> Option<String> {
    let (symbols, [declared, exact]) = declare(source, [declared, exact]);
    let def = symbols.methods_named(symbols.def_of(declared)?, Name::new("M")).next()?;
    let method: MethodRef = symbols.method_in(def, declared);
    let found = match symbols.is_interface(declared) {
        true => symbols.find_implementation(exact, method)?,
        false => symbols.find_override(exact, method),
    };
    Some(symbols.display_method(found))
}

#[test]
fn names_resolve_through_aliases_bases_and_shadowing() {
    assert_eq!(resolves_to("using P = (int a, string b);", "P[][,]"), "(int a, string b)[][,]");
    assert_eq!(resolves_to("class A<T> { public class N<U>; } class B : A<int>;", "B.N<long?>"), "A<int>.N<long?>");
    assert_eq!(resolves_to("class List<T>;", "List<int>"), "List<int>");
    assert_eq!(resolves_to("namespace System { class Int32; }", "int"), "System.Int32");
    assert_eq!(resolves_to("class A : B<A.C> { public class C; } class B<T>;", "A.C"), "A.C");
}

#[test]
fn long_tuples_nest_and_keep_their_names_until_erased() {
    let (symbols, [named, plain]) = declare(
        "",
        [
            "(int a, int, int, int, int, int, int, string h)",
            "ValueTuple<int, int, int, int, int, int, int, ValueTuple<string>>",
        ],
    );
    assert_ne!(named, plain);
    assert_eq!(symbols.erase(named), plain);
    assert_eq!(symbols.display(named), "(int a, int, int, int, int, int, int, string h)");
}

#[test]
fn variance_applies_to_references_only() {
    assert!(is_subtype("", "List<string>", "IEnumerable<object>"));
    assert!(is_subtype("", "string[]", "IList<object>"));
    assert!(is_subtype("", "Func<object, string>", "Func<string, object>"));
    assert!(is_subtype("", "int?", "IComparable"));
    assert!(!is_subtype("", "int[]", "IEnumerable<object>"));
    assert!(!is_subtype("", "List<string>", "IList<object>"));
    assert!(!is_subtype("", "Span<int>", "object"));
}

#[test]
fn an_expanding_question_of_variance_ends() {
    assert!(!is_subtype("interface N<in T>; class C<T> : N<N<C<C<T>>>>;", "C<int>", "N<C<int>>"));
}

#[test]
fn overrides_stop_at_a_new_slot() {
    let source = "class A { public virtual void M() {} } class B : A { public override void M() {} }
        class C : B { public new virtual void M() {} } class D : C { public override void M() {} }";
    assert_eq!(dispatch(source, "A", "D").unwrap(), "B.M()");
    assert_eq!(dispatch(source, "C", "D").unwrap(), "D.M()");
}

#[test]
fn only_listing_an_interface_maps_it_again() {
    let source = "interface I { void M(); } class A : I { public void M() {} }
        class B : A { public new void M() {} } class C : B, I;";
    assert_eq!(dispatch(source, "I", "B").unwrap(), "A.M()");
    assert_eq!(dispatch(source, "I", "C").unwrap(), "B.M()");
}

#[test]
fn methods_are_mapped_before_substitution() {
    let source = "interface I<T> { void M(T x); }
        class A<T> : I<T> { public void M(int x) {} public virtual void M(T x) {} }
        class B<T> : A<T> { public override void M(T x) {} }";
    assert_eq!(dispatch(source, "I<int>", "B<int>").unwrap(), "B<int>.M(int)");
}

#[test]
fn the_most_specific_default_wins() {
    let source =
        "interface I { void M() {} } interface J : I { void I.M() {} } interface K : J { abstract void I.M(); }
        class A : I, J; abstract class B : K;";
    assert_eq!(dispatch(source, "I", "A").unwrap(), "J.M()");
    assert_eq!(dispatch(source, "I", "B"), None);
}

#[test]
fn a_record_gets_what_it_does_not_declare() {
    let (symbols, [ty]) = declare("record struct R(int X) { public override string ToString() => \"\"; }", ["R"]);
    let members = symbols.members(symbols.def_of(ty).unwrap()).iter().filter(|&&it| symbols.header(it).is_implicit);
    let names: Vec<_> =
        members.filter(|it| matches!(it, Member::Method(_))).map(|&it| symbols.header(it).name.as_str()).collect();
    let expected = "get_X set_X PrintMembers op_Equality op_Inequality GetHashCode Equals Equals Deconstruct";
    assert_eq!(names.join(" "), expected);
}
