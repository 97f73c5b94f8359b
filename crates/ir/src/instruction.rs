//! The instructions inside a block.
//!
//! An instruction that [may throw](Op::may_throw) leaves the function when it does, unless it is the last of a block
//! that ends in [`Terminator::Guard`](crate::Terminator::Guard).

use whet_base::Span;

use crate::{QueryId, Results, SiteId, Type, Value, Values, VectorOp};

#[derive(Clone, Debug, PartialEq)]
pub struct Inst {
    pub op: Op,
    pub results: Results,
    pub span: Span,
    /// Passes need keep it only on what may throw.
    pub site: SiteId,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[rustfmt::skip]
pub enum Op {
    /// The result has the operand's type.
    Unary { op: UnaryOp, value: Value },
    /// The result has the type of both operands, except that shifts and rotations count in `i32`.
    Binary { op: BinaryOp, left: Value, right: Value },
    /// Gives an `i8`, 0 or 1.
    Compare { op: Comparison, left: Value, right: Value },
    /// Gives an `i8`: whether the exact result lies outside the operands' type, which is `i32` or `i64`.
    Overflows { op: OverflowOp, left: Value, right: Value },
    Select { condition: Value, then: Value, otherwise: Value },
    /// Converts to the result's type.
    Convert { op: Conversion, value: Value },
    /// `left * right + addend`, rounded once.
    Fma { left: Value, right: Value, addend: Value },
    /// Works on vectors, which it takes to be made of `lane`s.
    Vector { op: VectorOp, lane: Type, operands: Values },
    /// `base + offset`: a pointer into the same object as `base`.
    Offset { base: Value, offset: i32 },
    /// `base + index * scale`, where `index` is an `i64`: a pointer into the same object as `base`.
    Index { base: Value, index: Value, scale: u32 },

    /// Reads the result's type from `address + offset`, which need not be aligned.
    Load { address: Value, offset: i32, access: Access },
    Store { address: Value, offset: i32, value: Value, access: Access },
    /// Copies `size` (an `i64`) bytes. The ranges may overlap.
    Copy { to: Value, from: Value, size: Value },
    /// Sets `size` (an `i64`) bytes to `byte` (an `i8`).
    Fill { to: Value, byte: Value, size: Value },
    /// Gives the old value. Sequentially consistent, on integers and pointers.
    CompareExchange { address: Value, expected: Value, replacement: Value },
    /// Gives the old value. Sequentially consistent, on integers; `Exchange` takes pointers too.
    Atomic { op: AtomicOp, address: Value, value: Value },
    Fence,
    /// `size` (an `i64`) zeroed bytes, aligned to 16, that last until the function returns.
    StackAlloc { size: Value },
    /// Keeps the object that `value` points into from being collected before this point.
    KeepAlive { value: Value },

    CheckNull { value: Value },
    /// Throws unless `index < length`, as unsigned numbers of one type.
    CheckBounds { index: Value, length: Value },
    /// Throws if `condition` holds.
    FailIf { condition: Value, fault: Fault },

    /// A zeroed object of `size` (an `i64`) bytes in all, with its header set. Like `NewArray`, it throws if the heap
    /// is full, but a pass may remove it all the same.
    New { descriptor: Value, size: Value },
    /// A zeroed array or string, with its header and length set. `length` is an `i32` that is not negative, and
    /// `element_size` is an `i64`.
    NewArray { descriptor: Value, length: Value, element_size: Value },
    /// Follows a store of references to the `size` (an `i64`) bytes at `address`, which may be in the heap.
    WriteBarrier { address: Value, size: Value },
    /// The [`Answer`](crate::Answer) to a query: a `ptr`, or a signed integer wide enough to hold it.
    Lookup { descriptor: Value, query: QueryId },
    /// Direct when `callee` is a constant. The signature is that of the arguments and results.
    Call { callee: Value, arguments: Values, convention: Convention },
}

/// Declares an enum whose variants each have a name in the IR's text.
macro_rules! mnemonics {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $text:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)+
        }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$variant),+];

            pub fn mnemonic(self) -> &'static str {
                match self {
                    $($name::$variant => $text,)+
                }
            }

            pub fn from_mnemonic(text: &str) -> Option<$name> {
                Self::ALL.iter().copied().find(|each| each.mnemonic() == text)
            }
        }
    };
}

mnemonics! {
    /// The counting operators accept zero.
    UnaryOp {
        Neg = "neg",
        Not = "not",
        PopCount = "popcount",
        LeadingZeros = "clz",
        TrailingZeros = "ctz",
        ByteSwap = "bswap",
        FNeg = "fneg",
        FAbs = "fabs",
        Sqrt = "sqrt",
        Floor = "floor",
        Ceil = "ceil",
        Trunc = "ftrunc",
        /// Ties go to even.
        Nearest = "nearest",
    }
}

mnemonics! {
    /// Integers wrap. Shifts and rotations take their count modulo the width. Division by zero, and of the least
    /// value by -1, is undefined, so a check must come first. The remainder of floats is a call.
    BinaryOp {
        Add = "add",
        Sub = "sub",
        Mul = "mul",
        SDiv = "sdiv",
        UDiv = "udiv",
        SRem = "srem",
        URem = "urem",
        And = "and",
        Or = "or",
        Xor = "xor",
        Shl = "shl",
        SShr = "sshr",
        UShr = "ushr",
        RotateLeft = "rotl",
        RotateRight = "rotr",
        SMulHigh = "smulhi",
        UMulHigh = "umulhi",
        FAdd = "fadd",
        FSub = "fsub",
        FMul = "fmul",
        FDiv = "fdiv",
    }
}

mnemonics! {
    /// The integer comparisons take pointers too. Given a NaN, only `FNe` holds.
    Comparison {
        Eq = "eq",
        Ne = "ne",
        SLt = "slt",
        SLe = "sle",
        SGt = "sgt",
        SGe = "sge",
        ULt = "ult",
        ULe = "ule",
        UGt = "ugt",
        UGe = "uge",
        FEq = "feq",
        FNe = "fne",
        FLt = "flt",
        FLe = "fle",
        FGt = "fgt",
        FGe = "fge",
    }
}

mnemonics! {
    OverflowOp {
        SAdd = "sadd_overflows",
        UAdd = "uadd_overflows",
        SSub = "ssub_overflows",
        USub = "usub_overflows",
        SMul = "smul_overflows",
        UMul = "umul_overflows",
    }
}

mnemonics! {
    Conversion {
        SignExtend = "sext",
        ZeroExtend = "zext",
        Truncate = "trunc",
        SignedToFloat = "stof",
        UnsignedToFloat = "utof",
        /// To `i32` or `i64`. It saturates, and NaN gives zero.
        FloatToSigned = "ftos",
        /// To `i32` or `i64`. It saturates, and NaN gives zero.
        FloatToUnsigned = "ftou",
        /// Between `f32` and `f64`.
        FloatToFloat = "ftof",
        /// Between any two scalars of one size, `ptr` included.
        Bitcast = "bitcast",
    }
}

mnemonics! {
    AtomicOp {
        Exchange = "atomic_exchange",
        Add = "atomic_add",
        And = "atomic_and",
        Or = "atomic_or",
    }
}

mnemonics! {
    /// What a failed check or allocation throws, through [`Program::thrower`](crate::Program::thrower).
    Fault {
        NullReference = "null_reference",
        IndexOutOfRange = "index_out_of_range",
        DivideByZero = "divide_by_zero",
        Overflow = "overflow",
        OutOfMemory = "out_of_memory",
    }
}

mnemonics! {
    Convention {
        /// The callee sees the thread's state, and may throw.
        Managed = "call",
        /// The platform's C convention, whose results come back as the parts of a struct do. On arm64, a first argument
        /// that is a pointer travels as the address of a large result does, unless the callee is an import.
        /// The caller widens `i8` and `i16` arguments to `i32`.
        /// The callee never throws.
        C = "call_c",
    }
}

/// What memory an access may touch. Two accesses of different classes, neither of them `Any`, never overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Alias {
    Any,
    /// Somewhere in the field of a class, or the static field, that the producer gives this number.
    Field(u32),
    /// An element of an array of this scalar.
    Element(Type),
    /// A word that is written once, before anything reads it: a header or a length.
    Immutable,
    /// The thread's state, which no other class reaches, not even `Any`.
    ThreadState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    pub alias: Alias,
    /// A volatile load acquires and a volatile store releases. Neither is removed or moved.
    pub volatile: bool,
    /// It acquires or releases too, but may be removed. Only code for a processor that reorders accesses has these.
    pub ordered: bool,
}

impl From<Alias> for Access {
    fn from(alias: Alias) -> Access {
        Access { alias, volatile: false, ordered: false }
    }
}

impl BinaryOp {
    pub fn is_shift(self) -> bool {
        matches!(self, Self::Shl | Self::SShr | Self::UShr | Self::RotateLeft | Self::RotateRight)
    }

    pub fn is_division(self) -> bool {
        matches!(self, Self::SDiv | Self::UDiv | Self::SRem | Self::URem)
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::FAdd | Self::FSub | Self::FMul | Self::FDiv)
    }
}

impl UnaryOp {
    pub fn is_float(self) -> bool {
        self >= UnaryOp::FNeg
    }
}

impl Comparison {
    pub fn is_float(self) -> bool {
        self >= Comparison::FEq
    }

    /// The comparison that gives the same answer with its operands exchanged.
    pub fn swapped(self) -> Comparison {
        use Comparison::*;
        match self {
            Eq | Ne | FEq | FNe => self,
            SLt => SGt,
            SLe => SGe,
            SGt => SLt,
            SGe => SLe,
            ULt => UGt,
            ULe => UGe,
            UGt => ULt,
            UGe => ULe,
            FLt => FGt,
            FLe => FGe,
            FGt => FLt,
            FGe => FLe,
        }
    }

    /// The comparison that always gives the other answer. NaN denies one to the orderings of floats.
    pub fn negated(self) -> Option<Comparison> {
        use Comparison::*;
        Some(match self {
            Eq => Ne,
            Ne => Eq,
            SLt => SGe,
            SLe => SGt,
            SGt => SLe,
            SGe => SLt,
            ULt => UGe,
            ULe => UGt,
            UGt => ULe,
            UGe => ULt,
            FEq => FNe,
            FNe => FEq,
            FLt | FLe | FGt | FGe => return None,
        })
    }
}

impl OverflowOp {
    /// The operator that gives the wrapped result.
    pub fn wrapping(self) -> BinaryOp {
        match self {
            Self::SAdd | Self::UAdd => BinaryOp::Add,
            Self::SSub | Self::USub => BinaryOp::Sub,
            Self::SMul | Self::UMul => BinaryOp::Mul,
        }
    }
}

/// Calls `$visit` with a reference to each operand of `$op`, shared or mutable as `$op` is.
macro_rules! operands {
    ($op:expr, $visit:expr) => {
        match $op {
            Op::Fence => {}
            Op::Unary { value: a, .. }
            | Op::Convert { value: a, .. }
            | Op::Offset { base: a, .. }
            | Op::Load { address: a, .. }
            | Op::StackAlloc { size: a }
            | Op::KeepAlive { value: a }
            | Op::CheckNull { value: a }
            | Op::FailIf { condition: a, .. }
            | Op::Lookup { descriptor: a, .. } => $visit(a),
            Op::Binary { left: a, right: b, .. }
            | Op::Compare { left: a, right: b, .. }
            | Op::Overflows { left: a, right: b, .. }
            | Op::Index { base: a, index: b, .. }
            | Op::Store { address: a, value: b, .. }
            | Op::Atomic { address: a, value: b, .. }
            | Op::CheckBounds { index: a, length: b }
            | Op::New { descriptor: a, size: b }
            | Op::WriteBarrier { address: a, size: b } => {
                $visit(a);
                $visit(b);
            }
            Op::Select { condition: a, then: b, otherwise: c }
            | Op::Fma { left: a, right: b, addend: c }
            | Op::Copy { to: a, from: b, size: c }
            | Op::Fill { to: a, byte: b, size: c }
            | Op::CompareExchange { address: a, expected: b, replacement: c }
            | Op::NewArray { descriptor: a, length: b, element_size: c } => {
                $visit(a);
                $visit(b);
                $visit(c);
            }
            Op::Vector { operands, .. } => {
                for operand in operands {
                    $visit(operand);
                }
            }
            Op::Call { callee, arguments, .. } => {
                $visit(callee);
                for argument in arguments {
                    $visit(argument);
                }
            }
        }
    };
}

impl Op {
    #[inline]
    pub fn for_each_operand(&self, mut visit: impl FnMut(Value)) {
        let mut visit = |value: &Value| visit(*value);
        operands!(self, visit)
    }

    #[inline]
    pub fn map_operands(&mut self, mut map: impl FnMut(Value) -> Value) {
        let mut visit = |value: &mut Value| *value = map(*value);
        operands!(self, visit)
    }

    pub fn may_throw(&self) -> bool {
        self.failure().is_some() || matches!(self, Op::Call { convention: Convention::Managed, .. })
    }

    /// What this throws, if it is a check or an allocation.
    pub fn failure(&self) -> Option<Fault> {
        if let Op::New { .. } | Op::NewArray { .. } = self { Some(Fault::OutOfMemory) } else { self.fault() }
    }

    /// What this throws, if it is a check.
    pub fn fault(&self) -> Option<Fault> {
        match *self {
            Op::CheckNull { .. } => Some(Fault::NullReference),
            Op::CheckBounds { .. } => Some(Fault::IndexOutOfRange),
            Op::FailIf { fault, .. } => Some(fault),
            _ => None,
        }
    }

    /// Whether the result depends on the operands alone, and nothing else happens.
    pub fn is_pure(&self) -> bool {
        match self {
            Op::Unary { .. }
            | Op::Binary { .. }
            | Op::Compare { .. }
            | Op::Overflows { .. }
            | Op::Select { .. }
            | Op::Convert { .. }
            | Op::Fma { .. }
            | Op::Vector { .. }
            | Op::Offset { .. }
            | Op::Index { .. }
            | Op::Lookup { .. } => true,
            Op::Load { access, .. } => *access == Alias::Immutable.into(),
            Op::Store { .. }
            | Op::Copy { .. }
            | Op::Fill { .. }
            | Op::CompareExchange { .. }
            | Op::Atomic { .. }
            | Op::Fence
            | Op::StackAlloc { .. }
            | Op::KeepAlive { .. }
            | Op::CheckNull { .. }
            | Op::CheckBounds { .. }
            | Op::FailIf { .. }
            | Op::New { .. }
            | Op::NewArray { .. }
            | Op::WriteBarrier { .. }
            | Op::Call { .. } => false,
        }
    }

    /// Whether the instruction can go when its results are unused.
    pub fn is_removable(&self) -> bool {
        match self {
            Op::Load { access, .. } => !access.volatile,
            Op::StackAlloc { .. } | Op::New { .. } | Op::NewArray { .. } => true,
            _ => self.is_pure(),
        }
    }
}
