//! The System V x86-64 calling convention, reduced to arguments of eight bytes that every back end passes alike.
//!
//! A value of up to 16 bytes travels in registers, eight bytes in each, if enough remain. Anything else goes on the
//! stack. To put it there, a call lists the register arguments first, fills the rest of the integer registers, and
//! passes the words as further integers.

use whet_abi::WORD;
use whet_ir::{Signature, Type as Scalar};
use whet_symbols::{FieldRef, TypeId};

use crate::Instantiator;

const INTEGER_REGISTERS: usize = 6;
const FLOAT_REGISTERS: usize = 8;

pub(crate) struct CCall {
    pub signature: Signature,
    /// For each argument, the parameter that carries each of its words.
    pub arguments: Vec<Vec<usize>>,
    /// Whether the first parameter is the address that receives the result.
    pub returns_in_memory: bool,
}

impl Instantiator<'_> {
    pub(crate) fn c_call(&self, params: &[TypeId], result: TypeId) -> CCall {
        let results = self.registers(result);
        let returns_in_memory = results.is_none();
        let mut signature = Signature {
            params: vec![Scalar::I64; returns_in_memory.into()],
            results: results.unwrap_or(vec![Scalar::I64]),
        };
        let count = |scalars: &[Scalar], wanted| scalars.iter().filter(|&&scalar| scalar == wanted).count();
        let mut arguments = Vec::new();
        for &ty in params {
            let fits = |words: &Vec<Scalar>| {
                let limits = [(Scalar::I64, INTEGER_REGISTERS), (Scalar::F64, FLOAT_REGISTERS)];
                limits.into_iter().all(|(class, most)| count(&signature.params, class) + count(words, class) <= most)
            };
            let (first, words) = (signature.params.len(), self.registers(ty).filter(fits).unwrap_or_default());
            signature.params.extend(words);
            arguments.push((first..signature.params.len()).collect::<Vec<_>>());
        }
        for (positions, &ty) in arguments.iter_mut().zip(params).filter(|(positions, _)| positions.is_empty()) {
            let unused = INTEGER_REGISTERS.saturating_sub(count(&signature.params, Scalar::I64));
            let first = signature.params.len() + unused;
            signature.params.resize(first + self.layout(ty).size.div_ceil(WORD) as usize, Scalar::I64);
            positions.extend(first..signature.params.len());
        }
        CCall { signature, arguments, returns_in_memory }
    }

    /// The class of each word of a value that can travel in registers.
    fn registers(&self, ty: TypeId) -> Option<Vec<Scalar>> {
        let size = self.layout(ty).size;
        let mut words = vec![Scalar::F64; size.div_ceil(WORD) as usize];
        (size <= 2 * WORD && self.classify(ty, 0, &mut words)).then_some(words)
    }

    /// Marks the words that hold an integer, unless some field is not aligned.
    fn classify(&self, ty: TypeId, offset: u32, words: &mut [Scalar]) -> bool {
        let layout = self.layout(ty);
        if layout.fields.is_empty() {
            if !matches!(ty, TypeId::FLOAT | TypeId::DOUBLE | TypeId::VOID) {
                words[(offset / WORD) as usize] = Scalar::I64;
            }
            return offset.is_multiple_of(layout.align);
        }
        layout.fields.iter().all(|&(def, at)| {
            let field = FieldRef { def, owner: ty };
            let (element, whole) = (self.stored_type(field), self.field_layout(field).size);
            // A fixed buffer repeats its element, and an inline array its one field.
            let length = if layout.fields.len() == 1 && !layout.explicit { layout.size } else { whole };
            let step = self.layout(element).size;
            (0..length / step).all(|index| self.classify(element, offset + at + index * step, words))
        })
    }
}
