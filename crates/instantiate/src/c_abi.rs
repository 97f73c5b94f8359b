//! The System V x86-64 calling convention, reduced to arguments of eight bytes that every back end passes alike.
//!
//! A value of up to 16 bytes travels in registers, eight bytes in each, if enough remain. Anything else goes on the
//! stack. To put it there, a call lists the register arguments first, fills the rest of the integer registers, and
//! passes the words as further integers.

use whet_abi::WORD;
use whet_ir::{Signature, Type as Scalar};

const INTEGER_REGISTERS: usize = 6;
const FLOAT_REGISTERS: usize = 8;
const LARGEST_IN_REGISTERS: u32 = 2 * WORD;

/// A C type, as far as calls care.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shape {
    pub size: u32,
    pub align: u32,
    /// The scalars that could travel in registers, with their offsets.
    scalars: Vec<(u32, Scalar)>,
}

impl Shape {
    pub fn of(scalar: Scalar) -> Shape {
        Shape { size: scalar.bytes(), align: scalar.bytes(), scalars: vec![(0, scalar)] }
    }

    /// One of this size that has no parts yet.
    pub fn sized(size: u32, align: u32) -> Shape {
        Shape { size, align, scalars: Vec::new() }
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

    /// The class of each word, if it can travel in registers.
    fn registers(&self) -> Option<Vec<Scalar>> {
        let is_aligned = self.scalars.iter().all(|&(at, scalar)| at.is_multiple_of(scalar.bytes()));
        let class = |word| {
            let mut scalars = self.scalars.iter().filter(|&&(at, _)| at / WORD == word).peekable();
            if scalars.peek().is_some() && scalars.all(|(_, scalar)| scalar.is_float()) {
                Scalar::F64
            } else {
                Scalar::I64
            }
        };
        (self.size <= LARGEST_IN_REGISTERS && is_aligned).then(|| (0..self.size.div_ceil(WORD)).map(class).collect())
    }
}

pub(crate) struct CCall {
    pub signature: Signature,
    /// For each argument, the parameter that carries each of its words.
    pub arguments: Vec<Vec<usize>>,
    /// Whether the first parameter is the address that receives the result.
    pub returns_in_memory: bool,
}

impl CCall {
    pub fn new(params: &[Shape], result: &Shape) -> CCall {
        let results = result.registers();
        let returns_in_memory = results.is_none();
        let mut signature = Signature {
            params: vec![Scalar::I64; returns_in_memory.into()],
            results: results.unwrap_or(vec![Scalar::I64]),
        };
        let count = |scalars: &[Scalar], wanted| scalars.iter().filter(|&&scalar| scalar == wanted).count();
        let mut arguments = Vec::new();
        for shape in params {
            let fits = |words: &Vec<Scalar>| {
                let limits = [(Scalar::I64, INTEGER_REGISTERS), (Scalar::F64, FLOAT_REGISTERS)];
                limits.into_iter().all(|(class, most)| count(&signature.params, class) + count(words, class) <= most)
            };
            let (first, words) = (signature.params.len(), shape.registers().filter(fits).unwrap_or_default());
            signature.params.extend(words);
            arguments.push((first..signature.params.len()).collect::<Vec<_>>());
        }
        for (positions, shape) in arguments.iter_mut().zip(params).filter(|(positions, _)| positions.is_empty()) {
            let first =
                signature.params.len() + INTEGER_REGISTERS.saturating_sub(count(&signature.params, Scalar::I64));
            signature.params.resize(first + shape.size.div_ceil(WORD) as usize, Scalar::I64);
            positions.extend(first..signature.params.len());
        }
        CCall { signature, arguments, returns_in_memory }
    }
}
