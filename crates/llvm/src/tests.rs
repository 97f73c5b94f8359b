//! IR text in, LLVM text out. The cases in `crates/whet` test that the text also compiles and runs.

use whet_abi::Platform;
use whet_ir::TextProgram;

use crate::{Cpu, Machine, Modules};

const MACHINE: Machine = Machine { platform: Platform::LinuxX64, cpu: Cpu::Baseline };

/// The module for a program whose `main` passes its arguments to `@subject`.
fn module(text: &str) -> String {
    let main = "func @main(i32, ptr) -> (i32) { b0(v0: i32, v1: ptr): call @subject(v0, v1)  return v0 }";
    let program = TextProgram::parse(&format!("{main}{text}")).unwrap();
    crate::emit_whole(&program, whet_reach::close(&program).unwrap(), MACHINE)
}

/// Each module of a program, and whether it is cold.
fn divided(text: &str, unit_size: usize) -> Vec<(String, bool)> {
    let program = TextProgram::parse(text).unwrap();
    let mut image = whet_reach::close(&program).unwrap();
    let modules = Modules::new(&program, &mut image, MACHINE, unit_size);
    modules.costliest_first().into_iter().map(|index| (modules.text(index), modules.is_cold(index))).collect()
}

/// The definition of `@subject`, which takes `v0: i32` and `v1: ptr`.
fn check(definitions: &str, blocks: &str) -> String {
    let subject = format!("func @subject(i32, ptr) -> () never_inline {{ b0(v0: i32, v1: ptr): {blocks} }}");
    let module = module(&format!("{definitions} {subject}"));
    let is_subject = |part: &&str| part.starts_with("define internal fastcc i8 @\"0 subject\"");
    module.split("\n\n").find(is_subject).unwrap().split_inclusive("\n}").next().unwrap().into()
}

#[test]
fn shifts_and_conversions_are_never_poison() {
    let blocks = "v2: f64 = load v1, 8 field 0  v3: i64 = ftos v2  v4: i64 = shl v3, v0  store v1, 0, v4  return";
    insta::assert_snapshot!(check("", blocks), @r#"
    define internal fastcc i8 @"0 subject"(i32 %v0, ptr %v1) #0 noinline {
    b0:
      %t1 = getelementptr inbounds i8, ptr %v1, i32 8
      %v2 = load double, ptr %t1, align 1, !tbaa !8
      %v3 = call i64 @llvm.fptosi.sat.i64.f64(double %v2)
      %t2 = and i32 %v0, 63
      %t3 = zext i32 %t2 to i64
      %v4 = shl i64 %v3, %t3
      store i64 %v4, ptr %v1, align 1, !tbaa !6
      ret i8 0
    }
    "#);
}

#[test]
fn indexed_pointers_outlive_collections() {
    let blocks = "call_c @whet_collect()  call_c @sin()
        v2: i64 = sext v0  v3: ptr = index v1, v2, 4  store v3, 16, v0 element i32  return";
    insta::assert_snapshot!(check("import @whet_collect() -> () import @sin() -> ()", blocks), @r#"
    define internal fastcc i8 @"0 subject"(i32 %v0, ptr %v1) #0 noinline {
    b0:
      call void @"whet_collect"()
      call void asm sideeffect "", "r"(ptr %v1) nounwind willreturn inaccessiblememonly
      call void @"sin"()
      %v4 = sext i32 %v0 to i64
      %v5 = getelementptr inbounds [4 x i8], ptr %v1, i64 %v4
      %t1 = getelementptr inbounds i8, ptr %v5, i32 16
      store i32 %v0, ptr %t1, align 1, !tbaa !8
      ret i8 0
    }
    "#);
}

#[test]
fn endless_recursion_stays_recursion() {
    assert!(check("", "call @subject(v0, v1)  return").contains("disable-tail-calls"));
    let ending = "v2: i8 = eq v0, 0:i32  branch v2, b1, b2  b1: return  b2: call @subject(0:i32, v1)  return";
    assert!(!check("", ending).contains("disable-tail-calls"));
}

#[test]
fn names_stay_text() {
    let text = r#"data $"é \\ @x" mutable { 1:i32, 2:i32, @subject }
        func @subject(i32, ptr) -> () never_inline { b0(v0: i32, v1: ptr): store v1, 0, $"é \\ @x"  return }"#;
    insta::assert_snapshot!(module(text).lines().find(|line| line.contains("section")).unwrap(), @r#"@"0 \C3\A9 __ _x" = internal global <{ [8 x i8], ptr }> <{ [8 x i8] c"\01\00\00\00\02\00\00\00", ptr @"0 subject" }>, section "whet_roots", align 8"#);
}

#[test]
fn an_edit_changes_few_units() {
    let units = |edit: &str| {
        let function = |n| {
            let (edit, stores) = (if n == 40 { edit } else { "" }, "store v1, 0, v0 volatile ".repeat(70));
            format!("func @f{n}(i32, ptr) -> () never_inline {{ b0(v0: i32, v1: ptr): {edit} {stores} return }}")
        };
        let calls: String = (0..100).map(|n| format!("call @f{n}(v0, v1) ")).collect();
        let main = format!("func @main(i32, ptr) -> (i32) {{ b0(v0: i32, v1: ptr): {calls} return v0 }}");
        divided(&(main + &(0..100).map(function).collect::<String>()), 500)
    };
    let (before, after) = (units(""), units("fence"));
    assert!(before.len() > 5);
    assert_eq!(after.iter().filter(|unit| !before.contains(unit)).count(), 1);
}

#[test]
fn library_code_that_seldom_runs_is_not_optimised() {
    let function = |name: &str, growth: &str, rest: &str| {
        format!("func @{name}(i8) -> () never_inline {growth} {{ b0(v0: i8): {} {rest} }}", "fence ".repeat(50))
    };
    let text = [
        "func @main(i32, ptr) -> (i32) { b0(v0: i32, v1: ptr): v2: i8 = load v1, 0  call @used(v2)  return v0 }".into(),
        function("used", "modest", "call @rare(v0)  branch v0, b1, b2  b1 cold: call @failure(v0) jump b2  b2: return"),
        function("failure", "modest", "return"),
        function("rare", "modest seldom", "call @straight(v0)  call @looping(v0)  return"),
        function("straight", "modest", "return"),
        function("looping", "modest", "jump b1  b1: call @repeated(v0)  branch v0, b1, b2  b2: return"),
        function("repeated", "modest", "return"),
    ];
    let cold: String = divided(&text.concat(), 60).into_iter().filter(|it| it.1).map(|(text, _)| text).collect();
    let is_cold = |name: &&str| cold.lines().any(|line| line.starts_with("define") && line.contains(name));
    let names = ["used", "failure", "rare", "straight", "looping", "repeated"];
    assert_eq!(names.into_iter().filter(is_cold).collect::<Vec<_>>(), ["failure", "rare", "straight"]);
}
