//! Linux on arm64. Up to four floats of one kind take a register each, any other value of up to 16 bytes takes integer
//! registers, and a larger one is passed by address. Once a value does not fit, no later one of its class uses a
//! register.

use whet_abi::WORD;
use whet_ir::Type as Scalar;

use super::{CCall, Shape};

/// For integers, and as many for floats.
const REGISTERS: usize = 8;

pub fn call(params: &[Shape], result: &Shape) -> CCall {
    let mut call = CCall::default();
    match registers(result) {
        Some(results) => call.signature.results = results,
        // This address has a register of its own, which `Convention::C` gives to a pointer.
        None => (call.signature.params, call.returns_in_memory) = (vec![Scalar::Ptr], true),
    }
    let mut used = [0; 2];
    for shape in params {
        let (scalars, is_by_address) = registers(shape).map_or((vec![Scalar::I64], true), |all| (all, false));
        let used = &mut used[usize::from(scalars.iter().any(|scalar| scalar.is_float()))];
        *used += scalars.len();
        call.push(if *used <= REGISTERS { &scalars } else { &[] }, is_by_address);
    }
    call.put_rest_on_stack(params, REGISTERS);
    call
}

fn registers(shape: &Shape) -> Option<Vec<Scalar>> {
    floats(shape).or_else(|| (shape.size <= 2 * WORD).then(|| shape.words()))
}

/// The members of a homogeneous floating-point aggregate.
fn floats(shape: &Shape) -> Option<Vec<Scalar>> {
    let &(_, kind) = shape.scalars.first().filter(|(_, scalar)| scalar.is_float())?;
    let members = shape.size.div_ceil(kind.bytes());
    let is_homogeneous = members <= 4
        && shape.scalars.iter().all(|&(at, scalar)| scalar == kind && at.is_multiple_of(kind.bytes()))
        && (0..members).all(|member| shape.scalars.contains(&(member * kind.bytes(), kind)));
    is_homogeneous.then(|| vec![kind; members as usize])
}
