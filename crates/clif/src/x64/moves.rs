//! Moves scalars between registers and words of the frame. No move changes the flags.

use smallvec::SmallVec;
use whet_ir::Type;

use super::assembler::*;

/// Takes what cannot go straight to its place.
const GO_BETWEEN: Register = R11;
/// Holds one value of a cycle of moves.
const SET_ASIDE: Register = xmm(15);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Place(Operand),
    /// Extended with its sign.
    Number(i64),
    /// The address at this offset from the frame pointer.
    InFrame(i32),
}

impl From<Operand> for Source {
    fn from(place: Operand) -> Source {
        Source::Place(place)
    }
}

impl From<Register> for Source {
    fn from(register: Register) -> Source {
        Source::Place(register.into())
    }
}

impl Source {
    /// The number, if an instruction can hold it.
    pub fn immediate(self) -> Option<i32> {
        if let Source::Number(number) = self { number.try_into().ok() } else { None }
    }
}

pub struct Move {
    pub ty: Type,
    pub to: Operand,
    pub from: Source,
}

pub type Moves = SmallVec<[Move; 8]>;

impl Assembler {
    /// A narrow integer moves as 32 bits, so memory must have room for that.
    #[inline]
    pub fn copy(&mut self, ty: Type, to: impl Into<Operand>, from: impl Into<Source>) {
        let (to, from) = (to.into(), from.into());
        if from != to.into() {
            self.copy_elsewhere(if is_wide(ty) { Type::I64 } else { Type::I32 }, to, from);
        }
    }

    fn copy_elsewhere(&mut self, ty: Type, to: Operand, from: Source) {
        use Operand::{Memory, Register};
        match (to, from) {
            (Register(to), Source::Place(Register(from))) if to.is_xmm() && from.is_xmm() => {
                self.op(false, MOVAPS, to, from)
            }
            (_, Source::Place(Register(from))) if from.is_xmm() || matches!(to, Memory(..)) => self.store(ty, to, from),
            (Register(to), Source::Place(from)) => self.load(ty, to, from),
            (Register(to), Source::Number(number)) if !to.is_xmm() => self.constant(to, number),
            (Register(to), Source::InFrame(offset)) if !to.is_xmm() => self.op(true, LEA, to, Memory(RBP, offset)),
            (Memory(..), _) if let Some(number) = from.immediate() => self.store_number(ty, to, number),
            _ => {
                self.copy(ty, GO_BETWEEN, from);
                self.copy(ty, to, GO_BETWEEN);
            }
        }
    }

    /// Makes the moves as if all at once.
    pub fn shuffle(&mut self, mut moves: Moves) {
        moves.retain(|each| each.from != each.to.into());
        while let Some(first) = moves.first() {
            let is_awaited = |place: Operand| moves.iter().any(|each| each.from == place.into());
            if let Some(index) = moves.iter().position(|each| !is_awaited(each.to)) {
                let Move { ty, to, from } = moves.swap_remove(index);
                self.copy(ty, to, from);
            } else {
                let blocked = Source::from(first.to);
                self.copy(Type::I64, SET_ASIDE, blocked);
                moves.iter_mut().filter(|each| each.from == blocked).for_each(|each| each.from = SET_ASIDE.into());
            }
        }
    }
}
