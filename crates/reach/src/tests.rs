//! IR text in, the closed program out.

use whet_ir::{Answer, Program, TextProgram, print};

/// The functions of the closed program by name, its tables, and the body of `@subject`.
fn check(text: &str) -> String {
    let program = TextProgram::parse(text).unwrap();
    let image = crate::close(&program).unwrap();
    let names: Vec<String> = image.functions.iter().map(|&(func, _)| program.name(func.into())).collect();
    let mut shown = format!("functions: {}\n", names.join(" "));
    for (descriptor, words) in &image.descriptors {
        let show = |answer: &Answer| match *answer {
            Answer::Func(func) => format!(" {}", program.name(func.into())),
            Answer::Int(bits) => format!(" {bits}"),
            Answer::None | Answer::Data(_) | Answer::Descriptor(_) => " -".into(),
        };
        let row = words.iter().skip((whet_abi::Descriptor::SIZE / whet_abi::WORD) as usize);
        shown += &format!("{}:{}\n", program.name((*descriptor).into()), row.map(show).collect::<String>());
    }
    let (_, subject) = image.functions.iter().find(|&&(func, _)| Some(func) == program.func("subject")).unwrap();
    shown + &print(subject, &program)
}

/// A `main` that hands `@subject` one static object of each type.
fn main_with(types: &[&str]) -> String {
    let objects: String = types.iter().map(|name| format!("data ${name} {{ %{name} }}\n")).collect();
    let calls: String = types.iter().map(|name| format!("call @subject(${name})\n")).collect();
    format!("{objects} func @main(i32, ptr) -> (i32) {{ b0(v0: i32, v1: ptr): {calls} return v0 }}\n")
}

/// A type that answers `query` with an empty function of its own.
fn implementor(name: &str, query: &str) -> String {
    format!("type %{name} size 16 {{ ?{query} = @{name}.{query} }} func @{name}.{query}() -> () {{ b0: return }}\n")
}

const CALLS_DRAW: &str = "func @subject(ptr) -> () never_inline { b0(v0: ptr):
    v1: ptr = load v0, 0 immutable  v2: ptr = lookup v1, ?draw  call v2()  fence  return }";

#[test]
fn types_that_are_never_made_answer_nothing() {
    let types = ["A", "Unused"].map(|name| implementor(name, "draw")).concat();
    insta::assert_snapshot!(check(&format!("{}{types}{CALLS_DRAW}", main_with(&["A"]))), @r#"
    functions: main subject A.draw
    A:
    (ptr) -> (i8) {
    b0(v0: ptr):
      v1: ptr = load v0, 0 immutable
      v2: i8 = call @A.draw()
      fence
      return 0:i8
    }
    "#);
}

#[test]
fn few_targets_are_called_directly() {
    let types = ["A", "B"].map(|name| implementor(name, "draw")).concat();
    insta::assert_snapshot!(check(&format!("{}{types}{CALLS_DRAW}", main_with(&["A", "B"]))), @r#"
    functions: main subject A.draw B.draw
    A:
    B:
    (ptr) -> (i8) {
    b0(v0: ptr):
      v1: ptr = load v0, 0 immutable
      v2: i8 = eq v1, %A
      branch v2, b1, b2
    b1:
      v3: i8 = call @A.draw()
      jump b3
    b2:
      v4: i8 = call @B.draw()
      jump b3
    b3:
      fence
      return 0:i8
    }
    "#);
}

#[test]
fn answers_can_make_more_types() {
    let types = "type %A size 16 { ?draw = @A.draw }
        func @A.draw() -> () { b0: v0: ptr = new %B, 16:i64  call @subject(v0)  return }";
    let shown = check(&format!("{}{types}{}{CALLS_DRAW}", main_with(&["A"]), implementor("B", "draw")));
    assert_eq!(shown.lines().next(), Some("functions: main subject A.draw out_of_memory B.draw"));
}

#[test]
fn unrelated_queries_share_a_word() {
    let names = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"];
    let types: String = names.iter().zip(["draw", "area"].iter().cycle()).map(|(n, q)| implementor(n, q)).collect();
    let subject = "type %K size 16 { ?rank = 7 }
        func @subject(ptr) -> () never_inline { b0(v0: ptr):
        v1: ptr = load v0, 0 immutable  v2: i8 = lookup v1, ?rank  branch v2, b1, b2
        b1: v3: ptr = lookup v1, ?draw  call v3()  return
        b2: v4: ptr = lookup v1, ?area  call v4()  return }";
    let main = main_with(&[&names[..], &["K"]].concat());
    insta::assert_snapshot!(check(&format!("{main}{types}{subject}")), @r#"
    functions: main subject A.draw C.draw E.draw G.draw I.draw B.area D.area F.area H.area J.area
    A: - A.draw
    B: - B.area
    C: - C.draw
    D: - D.area
    E: - E.draw
    F: - F.area
    G: - G.draw
    H: - H.area
    I: - I.draw
    J: - J.area
    K: 7
    (ptr) -> (i8) {
    b0(v0: ptr):
      v1: ptr = load v0, 0 immutable
      v2: i8 = load v1, 40 immutable
      branch v2, b1, b2
    b1:
      v3: ptr = load v1, 48 immutable
      v4: i8 = call v3()
      return 0:i8
    b2:
      v5: ptr = load v1, 48 immutable
      v6: i8 = call v5()
      return 0:i8
    }
    "#);
}

#[test]
fn only_calls_that_can_throw_are_tested() {
    let text = "type %A size 16 { }
        func @recurses() -> () never_inline { b0: call @recurses()  fence  return }
        func @checks(ptr) -> () never_inline { b0(v0: ptr): check_null v0  return }
        func @catches(ptr) -> () never_inline { b0(v0: ptr): call @checks(v0)  guard b1, b1  b1: return }
        func @subject(ptr) -> () never_inline { b0(v0: ptr):
        call @recurses()  call @catches(v0)  call @checks(v0)  fence  return }";
    insta::assert_snapshot!(check(&format!("{}{text}", main_with(&["A"]))), @r#"
    functions: main subject recurses catches checks null_reference
    A:
    (ptr) -> (i8) {
    b0(v0: ptr):
      v1: i8 = call @recurses()
      v2: i8 = call @catches(v0)
      v3: i8 = call @checks(v0)
      branch v3, b1, b2
    b1 cold:
      unwind
    b2:
      fence
      return 0:i8
    }
    "#);
}

#[test]
fn allocation_throws_only_under_a_handler() {
    let allocates =
        |name| format!("func @{name}() -> (ptr) never_inline {{ b0: v0: ptr = new %A, 16:i64  return v0 }}");
    let text = "type %A size 16 { }
        func @catches() -> () never_inline { b0: v0: ptr = call @watched()  guard b1, b1  b1: return }
        func @subject(ptr) -> () never_inline { b0(v0: ptr):
        call @catches()  v1: ptr = call @unwatched()  v2: ptr = call @watched()  fence  return }";
    let text = [main_with(&["A"]), text.into(), allocates("watched"), allocates("unwatched")].concat();
    insta::assert_snapshot!(check(&text), @r#"
    functions: main subject catches unwatched watched out_of_memory
    A:
    (ptr) -> (i8) {
    b0(v0: ptr):
      v1: i8 = call @catches()
      v2: ptr, v3: i8 = call @unwatched()
      v4: ptr, v5: i8 = call @watched()
      branch v5, b1, b2
    b1 cold:
      unwind
    b2:
      fence
      return 0:i8
    }
    "#);
}

#[test]
fn a_delegate_is_followed_through_a_field() {
    let lambdas: String = (0..6).map(|n| format!("func @f{n}(ptr) -> () {{ b0(v0: ptr): fence  return }}")).collect();
    let text = "type %Holder size 16 { }  type %Action size 24 { }
        data $others mutable { @f1, @f2, @f3, @f4, @f5 }
        func @main(i32, ptr) -> (i32) { b0(v0: i32, v1: ptr): store v1, 0, $others
        v2: ptr = new %Action, 24:i64  store v2, 16, @f0 immutable
        v3: ptr = new %Holder, 16:i64  store v3, 8, v2 field 0  call @subject(v3)  return v0 }
        func @subject(ptr) -> () never_inline { b0(v0: ptr): v1: ptr = load v0, 8 field 0
        v2: ptr = load v1, 8 immutable  v3: ptr = load v1, 16 immutable  call v3(v2)  return }";
    insta::assert_snapshot!(check(&format!("{lambdas}{text}")), @r#"
    functions: main f0 subject out_of_memory f1 f2 f3 f4 f5
    Action:
    Holder:
    (ptr) -> (i8) {
    b0(v0: ptr):
      v1: ptr = load v0, 8 field 0
      v2: ptr = load v1, 8 immutable
      v3: ptr = load v1, 16 immutable
      v4: i8 = eq v3, @f0
      branch v4, b1, b2
    b1:
      v5: i8 = call @f0(v2)
      jump b5
    b2 cold:
      v6: i8 = call v3(v2)
      branch v6, b3, b4
    b3 cold:
      unwind
    b4 cold:
      jump b5
    b5:
      return 0:i8
    }
    "#);
}
