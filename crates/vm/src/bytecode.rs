//! The instructions, and the compiled form of a function.
//!
//! A register holds 64 bits. An integer in it is extended with its sign, which keeps both its signed and its unsigned
//! order, so comparisons and bitwise operators need no width. Only the low half of an `f32`'s register means anything.
//!
//! ```text
//! frame:  | where to return | caller's frame | caller's code | side stack mark | registers… | stack slots… |
//! ```

use whet_base::Span;

pub type Register = u16;

/// The words of a frame below its registers.
pub const LINK_WORDS: usize = 4;

/// The result, if there is one, is in `a`, and the operands follow. A fourth register is in `immediate`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Instruction {
    pub op: Opcode,
    pub a: Register,
    pub b: Register,
    pub c: Register,
    pub immediate: i32,
    /// The distance of a jump, in bytes. Otherwise, the high half of a wide immediate.
    pub target: i32,
}

impl Instruction {
    #[inline]
    pub fn wide(&self) -> i64 {
        i64::from(self.target) << 32 | i64::from(self.immediate as u32)
    }
}

/// A number in a name is a width in bits. `With` takes its last operand from the immediate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u16)]
#[rustfmt::skip]
pub enum Opcode {
    Move, Constant, SlotAddress, ThreadState,

    Add32, Add64, Sub32, Sub64, Mul32, Mul64, Div32, Div64, Rem32, Rem64, And, Or, Xor,
    AddWith32, AddWith64, MulWith32, MulWith64, DivWith32, RemWith32, AndWith, XorWith,
    ShlWith32, ShlWith64, SShrWith32, SShrWith64, UShrWith32, UShrWith64,
    FAdd32, FAdd64, FSub32, FSub64, FMul32, FMul64, FDiv32, FDiv64, Sqrt64,
    Narrow8, Narrow16, Narrow32, Widen8, Widen16, Widen32, ToFloat64,
    /// Leaves the work to the [`Operator`](whet_loader::Operator) in the high half of the immediate.
    Apply,
    Select,
    /// `b + c * immediate`
    Index,

    /// At `base + immediate`, after checking `base` for null unless `c` is zero.
    Load8, Load16, Load32, Load64, Store8, Store16, Store32, Store64,
    /// At `base + immediate`, and an unsigned `i32` count of scalars further.
    LoadAt8, LoadAt16, LoadAt32, LoadAt64, StoreAt8, StoreAt16, StoreAt32, StoreAt64,
    /// Likewise, after checking the array for null and the index against its length.
    LoadElement8, LoadElement16, LoadElement32, LoadElement64,
    StoreElement8, StoreElement16, StoreElement32, StoreElement64,
    Copy, Fill, Fence, KeepAlive, StackAlloc,

    CheckNull, CheckBounds, CheckIndex, FailIf,
    New, NewWith, NewArray, MarkCard, MarkCards, Lookup, Poll,

    /// The immediate picks one of the code's [`Call`]s.
    Call, CallIndirect, CallNative,
    Return, ReturnOne,
    /// The immediate picks one of the code's [`Call`]s, whose arguments are the results.
    ReturnMany,
    Unwind, Unreachable,

    Jump, Switch,
    IfEq, IfNe, IfLt, IfLe, IfBelow, IfBelowOrEq,
    IfEqWith, IfNeWith, IfLtWith, IfLeWith, IfGtWith, IfGeWith,
    IfFLt64, IfFLe64, UnlessFLt64, UnlessFLe64,
}

impl Opcode {
    /// `LoadAt32` is `load_at.32`.
    pub fn mnemonic(self) -> String {
        let mut text = String::new();
        let mut previous = 'A';
        for character in format!("{self:?}").chars() {
            match character {
                _ if character.is_ascii_digit() && !previous.is_ascii_digit() => text.push('.'),
                _ if character.is_ascii_uppercase() && previous.is_ascii_lowercase() => text.push('_'),
                _ => {}
            }
            text.push(character.to_ascii_lowercase());
            previous = character;
        }
        text
    }
}

#[derive(Default)]
pub struct Code {
    pub instructions: Vec<Instruction>,
    /// Where each guarded instruction throws to, sorted by position.
    pub handlers: Vec<(usize, usize)>,
    /// The site of each instruction that has one, sorted by position.
    pub sites: Vec<(usize, whet_ir::SiteId)>,
    pub calls: Vec<Call>,
    pub switches: Vec<Switch>,
    /// The parameters arrive in the first ones.
    pub registers: usize,
    pub frame_words: usize,
    pub uses_side_stack: bool,
    /// Only for listings and traces.
    pub lines: Vec<(String, Span)>,
    pub name: String,
}

pub struct Call {
    /// The address of a direct callee.
    pub callee: usize,
    pub arguments: Box<[Register]>,
    pub results: Box<[Register]>,
    /// The types, for a native call only.
    pub signature: whet_ir::Signature,
}

/// Positions of instructions, for a dense or a sparse set of cases.
pub struct Switch {
    pub cases: Vec<(i64, usize)>,
    pub default: usize,
}

impl Switch {
    #[inline]
    pub fn target(&self, value: i64) -> usize {
        // The cases are sorted, so in a dense run each is at its distance from the first.
        let guess = self.cases.first().and_then(|first| self.cases.get(value.wrapping_sub(first.0) as usize));
        match guess {
            Some(&(case, target)) if case == value => target,
            _ => self.cases.binary_search_by_key(&value, |case| case.0).map_or(self.default, |at| self.cases[at].1),
        }
    }
}
