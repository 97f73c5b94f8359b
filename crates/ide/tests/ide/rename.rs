use crate::{Fixture, apply, open};

fn rename(marked: &str, new: &str) -> Result<String, String> {
    let Fixture { mut session, file, offset } = open(marked);
    let edits = session.rename(file, offset, new, &|| false)?;
    Ok(apply(session.snapshot(), &edits))
}

/// `#` stands before each mention of one thing, and any of them can be renamed from.
#[track_caller]
fn check(marked: &str, old: &str) {
    let expected = marked.replace(&format!("#{old}"), "Renamed");
    for (at, _) in marked.match_indices('#') {
        let from_here = format!("{}${}", &marked[..at], &marked[at..]).replace('#', "");
        assert_eq!(rename(&from_here, "Renamed"), Ok(expected.clone()), "{from_here}");
    }
}

#[test]
fn variables() {
    check("int #x = 1; Func<int> f = () => #x + nameof(#x).Length; int G(int x) => x;", "x");
    check("class C { void M(int #p) => M(#p: #p); }", "p");
    check("class C(int #p) { int f = #p; int M() => #p; }", "p");
    check("var q = from #c in \"ab\" where #c > 1 select #c;", "c");
    check("var q = from #c in \"ab\" let d = #c where #c > d select #c;", "c");
    check("#F(); void #F() { L: goto L; }", "F");
    check("#L: goto #L;", "L");
}

#[test]
fn types() {
    check(
        "class #T { #T() { } ~#T() { } static #T[] M(object o) => o is #T ? [new #T()] : #T.M(o); }----\
        class D : List<#T>;",
        "T",
    );
    check("class C { #U M<#U>(#U u) where #U : new() => default(#U); }", "U");
    check("namespace #N.Inner { class C; }----using #N.Inner; class D : #N.Inner.C;", "N");
    let renamed = rename("class $OldAttribute : Attribute; [Old] class C;", "NewAttribute");
    assert_eq!(renamed.unwrap(), "class NewAttribute : Attribute; [New] class C;");
}

#[test]
fn members() {
    check(
        "interface I { int #M(); } class A : I { public virtual int #M() => 1; int M(int n) => #M(); }----\
        class B : A, I { public override int #M() => base.#M(); int I.#M() => ((I)this).#M(); }",
        "M",
    );
    check("record R(int #X) { bool M(R r) => (r with { #X = 1 }) is { #X: 1 } && new R(#X: 2).#X > 0; }", "X");
    check("enum E { #A, B = #A } class C { const E K = E.#A; void M(E e = E.#A) { if (e is E.#A) { } } }", "A");
}

#[test]
fn a_rename_that_would_break_something_is_refused() {
    let refusal = |marked, new| rename(marked, new).unwrap_err();
    assert!(refusal("class C { int f; int M(int $p) => p + f; }", "f").contains("would change"));
    assert!(refusal("class C { int $a; int b; }", "b").contains("would change"));
    assert!(refusal("class C { public override string $ToString() => \"\"; }", "Text").contains("class library"));
    assert!(refusal("int $a;", "1 x").contains("not a valid name"));
    assert_eq!(rename("int $a;", "class").unwrap(), "int @class;");
}

#[test]
fn references_tell_declarations_and_can_be_cancelled() {
    let Fixture { mut session, file, offset } = open("class $A;----class B : A;");
    let found = session.snapshot().references(file, offset, &|| false).unwrap();
    assert_eq!(found.iter().map(|it| (it.0.file.index(), it.1)).collect::<Vec<_>>(), [(0, true), (1, false)]);
    assert!(session.snapshot().references(file, offset, &|| true).is_none());
}
