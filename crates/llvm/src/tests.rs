//! IR text in, LLVM text out. The cases in `crates/whet` test that the text also compiles and runs.

use whet_abi::Platform;
use whet_ir::TextProgram;

use crate::{Cpu, Machine};

const MACHINE: Machine = Machine { platform: Platform::LinuxX64, cpu: Cpu::Baseline };

/// The module for a program whose `main` passes its arguments to `@subject`.
fn module(text: &str) -> String {
    let main = "func @main(i32, ptr) -> (i32) { b0(v0: i32, v1: ptr): call @subject(v0, v1)  return v0 }";
    let program = TextProgram::parse(&format!("{main}{text}")).unwrap();
    crate::emit(&program, whet_reach::close(&program).unwrap(), MACHINE, usize::MAX).concat()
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
    define internal fastcc i8 @"0 subject"(i32 %v2, ptr %v3) #0 noinline {
    b0:
      %t1 = getelementptr inbounds i8, ptr %v3, i32 8
      %v4 = load double, ptr %t1, align 1, !tbaa !7
      %v5 = call i64 @llvm.fptosi.sat.i64.f64(double %v4)
      %t2 = and i32 %v2, 63
      %t3 = zext i32 %t2 to i64
      %v6 = shl i64 %v5, %t3
      store i64 %v6, ptr %v3, align 1, !tbaa !5
      ret i8 0
    }
    "#);
}

#[test]
fn indexed_pointers_outlive_collections() {
    let blocks = "call_c @whet_collect()  call_c @sin()
        v2: i64 = sext v0  v3: ptr = index v1, v2, 4  store v3, 16, v0 element i32  return";
    insta::assert_snapshot!(check("import @whet_collect() -> () import @sin() -> ()", blocks), @r#"
    define internal fastcc i8 @"0 subject"(i32 %v2, ptr %v3) #0 noinline {
    b0:
      call void @"whet_collect"()
      call void asm sideeffect "", "r"(ptr %v3) nounwind willreturn inaccessiblememonly
      call void @"sin"()
      %v6 = sext i32 %v2 to i64
      %v7 = getelementptr inbounds [4 x i8], ptr %v3, i64 %v6
      %t1 = getelementptr inbounds i8, ptr %v7, i32 16
      store i32 %v2, ptr %t1, align 1, !tbaa !7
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
        let program = TextProgram::parse(&(main + &(0..100).map(function).collect::<String>())).unwrap();
        crate::emit(&program, whet_reach::close(&program).unwrap(), MACHINE, 500)
    };
    let (before, after) = (units(""), units("fence"));
    assert!(before.len() > 5);
    assert_eq!(after.iter().filter(|unit| !before.contains(unit)).count(), 1);
}
