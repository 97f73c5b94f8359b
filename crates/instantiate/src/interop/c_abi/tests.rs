//! Where the three conventions put structs, which is where they differ.

use whet_abi::Platform::{self, LinuxArm64, LinuxX64, WindowsX64};
use whet_ir::Type::{self as Scalar, F32, F64, I8, I32, I64, Ptr};

use super::{CCall, Shape};

/// A struct with these fields, each at its natural alignment.
fn record(fields: &[Scalar]) -> Shape {
    let mut shape = Shape::sized(0, fields.iter().map(|field| field.bytes()).max().unwrap_or(1));
    for &field in fields {
        shape.add(shape.size.next_multiple_of(field.bytes()), &Shape::of(field));
    }
    shape.size = shape.size.next_multiple_of(shape.align);
    shape
}

/// What carries a lone argument, and whether that is the address of a copy.
fn passed(platform: Platform, shape: Shape) -> (Vec<Scalar>, bool) {
    let call = CCall::new(platform, &[shape], &Shape::of(I32));
    let argument = &call.arguments[0];
    (argument.positions.iter().map(|&at| call.signature.params[at]).collect(), argument.is_by_address)
}

fn positions(platform: Platform, params: &[Shape]) -> Vec<Vec<usize>> {
    CCall::new(platform, params, &Shape::of(I32)).arguments.into_iter().map(|argument| argument.positions).collect()
}

#[test]
fn system_v_classifies_each_word_of_a_small_struct() {
    assert_eq!(passed(LinuxX64, record(&[F32, F32, I32])), (vec![F64, I64], false));
    assert_eq!(passed(LinuxX64, record(&[F32, I32])), (vec![I64], false));
}

#[test]
fn system_v_puts_a_large_struct_after_the_six_integer_registers() {
    assert_eq!(positions(LinuxX64, &[record(&[I64; 3]), Shape::of(I32)]), [vec![6, 7, 8], vec![0]]);
}

#[test]
fn a_register_that_a_struct_could_not_use_is_used_later_only_on_system_v() {
    for (platform, registers, last) in [(LinuxX64, 6, 5), (LinuxArm64, 8, 10)] {
        let mut params = vec![Shape::of(I64); registers - 1];
        params.extend([record(&[I64; 2]), Shape::of(I64)]);
        assert_eq!(positions(platform, &params)[registers - 1..], [vec![registers, registers + 1], vec![last]]);
    }
}

#[test]
fn arm64_gives_up_to_four_like_floats_a_register_each() {
    assert_eq!(passed(LinuxArm64, record(&[F64; 4])), (vec![F64; 4], false));
    assert_eq!(passed(LinuxArm64, record(&[F32, F64])), (vec![I64; 2], false));
    assert_eq!(passed(LinuxArm64, record(&[F32; 5])), (vec![I64], true));
}

#[test]
fn windows_passes_by_value_only_what_has_the_size_of_an_integer() {
    assert_eq!(passed(WindowsX64, Shape::of(F32)), (vec![F64], false));
    assert_eq!(passed(WindowsX64, record(&[F32])), (vec![I64], false));
    assert_eq!(passed(WindowsX64, record(&[I8; 3])), (vec![I64], true));
}

#[test]
fn a_large_result_is_written_through_a_first_parameter() {
    for (platform, address) in [(LinuxX64, I64), (LinuxArm64, Ptr), (WindowsX64, I64)] {
        let call = CCall::new(platform, &[], &record(&[I64; 3]));
        assert!(call.returns_in_memory);
        assert_eq!(call.signature.params, [address]);
    }
}
