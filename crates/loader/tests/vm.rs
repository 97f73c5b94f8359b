#![cfg(all(target_arch = "x86_64", target_os = "linux"))]

mod checks;

#[test]
fn the_vm_behaves_as_the_ir_says() {
    assert_eq!(checks::first_failure(|program, args, report| whet_vm::run(program, args, false, report)), None);
}
