//! The C calling conventions, reduced to integers and floats that every back end passes alike.
//!
//! To put a value on the stack, a call lists the register arguments first, fills the rest of the integer registers, and
//! passes the value's words as further integers.

mod aapcs64;
mod system_v;
#[cfg(test)]
mod tests;
mod win64;

use whet_abi::{Platform, WORD};
use whet_ir::{Signature, Type as Scalar};

/// Four doubles, on arm64.
const LARGEST_IN_REGISTERS: u32 = 4 * WORD;

/// A C type, as far as calls care.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shape {
    pub size: u32,
    pub align: u32,
    /// Windows passes a struct of one float otherwise than the float itself.
    is_scalar: bool,
    /// The scalars that could travel in registers, with their offsets.
    scalars: Vec<(u32, Scalar)>,
}

impl Shape {
    pub fn of(scalar: Scalar) -> Shape {
        Shape { size: scalar.bytes(), align: scalar.bytes(), is_scalar: true, scalars: vec![(0, scalar)] }
    }

    /// One of this size that has no parts yet.
    pub fn sized(size: u32, align: u32) -> Shape {
        Shape { size, align, is_scalar: false, scalars: Vec::new() }
    }

    pub fn add(&mut self, offset: u32, part: &Shape) {
        self.size = self.size.max(offset + part.size);
        let scalars = part.scalars.iter().map(|&(at, scalar)| (offset + at, scalar));
        self.scalars.extend(scalars.filter(|&(at, _)| at < LARGEST_IN_REGISTERS));
    }

    pub fn repeated(&self, count: u32) -> Shape {
        let mut all = Shape::sized(self.size * count, self.align);
        (0..count.min(LARGEST_IN_REGISTERS)).for_each(|index| all.add(index * self.size, self));
        all
    }

    fn words(&self) -> Vec<Scalar> {
        vec![Scalar::I64; self.size.div_ceil(WORD) as usize]
    }
}

#[derive(Default)]
pub(crate) struct CCall {
    pub signature: Signature,
    pub arguments: Vec<Argument>,
    /// Whether the first parameter is the address that receives the result.
    pub returns_in_memory: bool,
}

#[derive(Default)]
pub(crate) struct Argument {
    /// The parameters that carry its bytes, in order.
    pub positions: Vec<usize>,
    /// Whether its one parameter is the address of a copy, which the callee may change.
    pub is_by_address: bool,
}

impl CCall {
    pub fn new(platform: Platform, params: &[Shape], result: &Shape) -> CCall {
        match platform {
            Platform::LinuxX64 => system_v::call(params, result),
            Platform::LinuxArm64 => aapcs64::call(params, result),
            Platform::WindowsX64 => win64::call(params, result),
        }
    }

    /// A call without arguments. A result that has no `registers` is written through an address, which is also
    /// returned.
    fn returning(registers: Option<Vec<Scalar>>) -> CCall {
        let returns_in_memory = registers.is_none();
        let (params, results) = registers.map_or((vec![Scalar::I64], vec![Scalar::I64]), |all| (Vec::new(), all));
        CCall { signature: Signature { params, results }, arguments: Vec::new(), returns_in_memory }
    }

    /// Adds the next argument. One without scalars is left for [`Self::put_rest_on_stack`].
    fn push(&mut self, scalars: &[Scalar], is_by_address: bool) {
        let positions = self.extend(scalars);
        self.arguments.push(Argument { positions, is_by_address });
    }

    fn extend(&mut self, scalars: &[Scalar]) -> Vec<usize> {
        let first = self.signature.params.len();
        self.signature.params.extend(scalars);
        (first..self.signature.params.len()).collect()
    }

    fn put_rest_on_stack(&mut self, params: &[Shape], integer_registers: usize) {
        for (index, shape) in params.iter().enumerate() {
            let Argument { positions, is_by_address } = &self.arguments[index];
            if positions.is_empty() {
                let words = if *is_by_address { vec![Scalar::I64] } else { shape.words() };
                let unused = integer_registers.saturating_sub(count(&self.signature.params, Scalar::I64));
                self.extend(&vec![Scalar::I64; unused]);
                self.arguments[index].positions = self.extend(&words);
            }
        }
    }
}

fn count(scalars: &[Scalar], wanted: Scalar) -> usize {
    scalars.iter().filter(|&&scalar| scalar == wanted).count()
}
