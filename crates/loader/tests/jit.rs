#![cfg(all(target_arch = "x86_64", target_os = "linux"))]

mod checks;

#[test]
fn the_jit_behaves_as_the_ir_says() {
    assert_eq!(checks::first_failure(whet_clif::run), None);
}
