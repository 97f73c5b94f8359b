//! Windows on x86-64. Each argument takes one word, in a register or on the stack according to its position. A value
//! whose size is not that of an integer is passed by address.

use whet_ir::Type as Scalar;

use super::{CCall, Shape};

pub fn call(params: &[Shape], result: &Shape) -> CCall {
    let mut call = CCall::returning(if result.size == 0 { Some(Vec::new()) } else { word(result).map(|it| vec![it]) });
    for word in params.iter().map(word) {
        call.push(&[word.unwrap_or(Scalar::I64)], word.is_none());
    }
    call
}

fn word(shape: &Shape) -> Option<Scalar> {
    let is_float = shape.is_scalar && shape.scalars.iter().all(|(_, scalar)| scalar.is_float());
    Scalar::integer(shape.size).map(|_| if is_float { Scalar::F64 } else { Scalar::I64 })
}
