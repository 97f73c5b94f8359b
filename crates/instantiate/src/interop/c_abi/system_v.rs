//! Linux on x86-64. A value of up to 16 bytes travels in registers, eight bytes in each, if enough remain. Anything
//! else goes on the stack.

use whet_abi::WORD;
use whet_ir::Type as Scalar;

use super::{CCall, Shape, count};

const INTEGER_REGISTERS: usize = 6;
const FLOAT_REGISTERS: usize = 8;

pub fn call(params: &[Shape], result: &Shape) -> CCall {
    let mut call = CCall::returning(registers(result));
    for shape in params {
        let fits = |words: &Vec<Scalar>| {
            let limits = [(Scalar::I64, INTEGER_REGISTERS), (Scalar::F64, FLOAT_REGISTERS)];
            limits.into_iter().all(|(class, most)| count(&call.signature.params, class) + count(words, class) <= most)
        };
        let words = registers(shape).filter(fits).unwrap_or_default();
        call.push(&words, false);
    }
    call.put_rest_on_stack(params, INTEGER_REGISTERS);
    call
}

/// The class of each word, if the value can travel in registers.
fn registers(shape: &Shape) -> Option<Vec<Scalar>> {
    let is_aligned = shape.scalars.iter().all(|&(at, scalar)| at.is_multiple_of(scalar.bytes()));
    let class = |word| {
        let mut scalars = shape.scalars.iter().filter(|&&(at, _)| at / WORD == word).peekable();
        let is_float = scalars.peek().is_some() && scalars.all(|(_, scalar)| scalar.is_float());
        if is_float { Scalar::F64 } else { Scalar::I64 }
    };
    (shape.size <= 2 * WORD && is_aligned).then(|| (0..shape.size.div_ceil(WORD)).map(class).collect())
}
