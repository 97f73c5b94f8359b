//! Each instruction of the IR, as one or a few of LLVM's.

use std::fmt::Display;

use whet_abi::object;
use whet_ir::*;

use crate::dwarf::Lines;
use crate::function::{FunctionWriter, Operand};
use crate::metadata::NOT_NEGATIVE;
use crate::syntax::{self, emit, list, suffix};

/// An argument of an intrinsic: its type and its value.
type Argument = (&'static str, String);

impl FunctionWriter<'_> {
    pub fn instruction(&mut self, inst: &Inst, cold: bool) {
        let result = inst.results.first();
        // Only instructions that have a result read its type.
        let ty = result.map_or(Type::I8, |result| self.body.ty(result));
        let instruction = match inst.op {
            Op::Unary { op, value } => self.unary(op, value),
            Op::Binary { op, left, right } => self.binary(op, left, right),
            Op::Compare { op, left, right } => {
                let Some(result) = result else { return };
                let (left, right) = (self.operand(left).typed(), self.operand(right));
                emit!(self.text, "  %c{} = {} {left}, {right}", result.0, comparison(op));
                if !self.conditions.is_number(result) {
                    return;
                }
                format!("zext i1 {} to i8", self.condition(result))
            }
            Op::Overflows { op, left, right } => self.overflows(op, left, right),
            Op::Select { condition, then, otherwise } => {
                let (then, otherwise) = (self.operand(then).typed(), self.operand(otherwise).typed());
                format!("select i1 {}, {then}, {otherwise}", self.condition(condition))
            }
            Op::Convert { op, value } => self.convert(op, value, ty),
            Op::Fma { left, right, addend } => self.overloaded("fma", &[left, right, addend], None),
            Op::Vector { op, lane, ref operands } => self.vector(op, lane, operands, ty),
            Op::Offset { base, offset } => {
                format!("getelementptr inbounds i8, ptr {}, i32 {offset}", self.operand(base))
            }
            Op::Index { base, index, scale } => {
                format!(
                    "getelementptr inbounds [{scale} x i8], ptr {}, i64 {}",
                    self.operand(base),
                    self.operand(index)
                )
            }
            Op::Load { address, offset, access } => {
                let (atomic, place) = self.place(address, offset, ty, access, "acquire");
                let is_length = (access.alias, ty, offset) == (Alias::Immutable, Type::I32, object::LENGTH as i32);
                let range = if is_length { format!(", !range {NOT_NEGATIVE}") } else { String::new() };
                format!("load {atomic}{}, {place}{range}", syntax::ty(ty))
            }
            Op::Store { address, offset, value, access } => {
                let (atomic, place) = self.place(address, offset, self.body.ty(value), access, "release");
                format!("store {atomic}{}, {place}", self.operand(value).typed())
            }
            Op::Copy { to, from, size } => {
                self.bulk("memmove.p0.p0", [to, from, size].map(|value| argument(self.operand(value))))
            }
            Op::Fill { to, byte, size } => {
                self.bulk("memset.p0", [to, byte, size].map(|value| argument(self.operand(value))))
            }
            Op::CompareExchange { address, expected, replacement } => {
                let operands = list([address, expected, replacement].map(|value| self.operand(value).typed()));
                let pair = self.temporary(format_args!("cmpxchg {operands} seq_cst seq_cst"));
                format!("extractvalue {{ {}, i1 }} {pair}, 0", syntax::ty(ty))
            }
            Op::Atomic { op, address, value } => {
                let (address, value) = (self.operand(address), self.operand(value).typed());
                format!("atomicrmw {} ptr {address}, {value} seq_cst", atomic(op))
            }
            Op::Fence => "fence seq_cst".into(),
            Op::StackAlloc { size } => {
                let size = self.operand(size);
                let memory = self.temporary(format_args!("alloca i8, i64 {size}, align 16"));
                let fill = self.bulk("memset.p0", [("ptr", memory.to_string()), ("i8", "0".into()), argument(size)]);
                emit!(self.text, "  {fill}");
                format!("bitcast ptr {memory} to ptr")
            }
            Op::KeepAlive { value } => {
                let value = self.operand(value).typed();
                format!(r#"call void asm sideeffect "", "r"({value}) nounwind willreturn inaccessiblememonly"#)
            }
            Op::Call { callee, ref arguments, convention } => {
                return self.call(callee, arguments, convention, inst.results, cold);
            }
            Op::CheckNull { .. }
            | Op::CheckBounds { .. }
            | Op::FailIf { .. }
            | Op::New { .. }
            | Op::NewArray { .. }
            | Op::WriteBarrier { .. }
            | Op::Lookup { .. } => unreachable!("an image holds no {:?}", inst.op),
        };
        match result {
            Some(result) => self.define(result, instruction),
            None => emit!(self.text, "  {instruction}"),
        }
        // An interlocked operation is a full fence. On arm64, LLVM's lets a later plain load pass its store.
        if matches!(inst.op, Op::CompareExchange { .. } | Op::Atomic { .. })
            && self.module.catalogue.machine.platform.is_arm64()
        {
            emit!(self.text, "  fence seq_cst");
        }
    }

    fn unary(&mut self, op: UnaryOp, value: Value) -> String {
        let operand = self.operand(value);
        match op {
            UnaryOp::Neg => format!("sub {} 0, {operand}", syntax::ty(operand.ty)),
            UnaryOp::Not => format!("xor {}, -1", operand.typed()),
            UnaryOp::FNeg => format!("fneg {}", operand.typed()),
            UnaryOp::ByteSwap if operand.ty == Type::I8 => format!("bitcast i8 {operand} to i8"),
            _ => {
                let zero_is_poison = matches!(op, UnaryOp::LeadingZeros | UnaryOp::TrailingZeros).then(|| flag(false));
                self.overloaded(unary_intrinsic(op), &[value], zero_is_poison)
            }
        }
    }

    fn binary(&mut self, op: BinaryOp, left: Value, right: Value) -> String {
        let operand = self.operand(left);
        let right = if op.is_shift() { self.shift_count(right, operand.ty) } else { self.operand(right).to_string() };
        let rotate =
            |this: &mut Self, name| this.overloaded(name, &[left, left], Some((syntax::ty(operand.ty), right.clone())));
        match op {
            BinaryOp::RotateLeft => rotate(self, "fshl"),
            BinaryOp::RotateRight => rotate(self, "fshr"),
            BinaryOp::SMulHigh => self.multiply_high("sext", operand, &right),
            BinaryOp::UMulHigh => self.multiply_high("zext", operand, &right),
            _ => format!("{} {}, {right}", opcode(op), operand.typed()),
        }
    }

    /// An `i32` count, modulo the width of `ty` and converted to it.
    pub fn shift_count(&mut self, count: Value, ty: Type) -> String {
        let mask = i64::from(ty.bits() - 1);
        if let Some(count) = self.body.as_bits(count) {
            return (count & mask).to_string();
        }
        let masked = self.temporary(format_args!("and i32 {}, {mask}", self.operand(count)));
        let resize = match ty.bits() {
            ..32 => "trunc",
            32 => return masked.to_string(),
            _ => "zext",
        };
        self.temporary(format_args!("{resize} i32 {masked} to {}", syntax::ty(ty))).to_string()
    }

    fn multiply_high(&mut self, extend: &str, left: Operand, right: &str) -> String {
        let (width, wide) = (left.ty.bits(), left.ty.bits() * 2);
        let left = self.temporary(format_args!("{extend} i{width} {left} to i{wide}"));
        let right = self.temporary(format_args!("{extend} i{width} {right} to i{wide}"));
        let product = self.temporary(format_args!("mul i{wide} {left}, {right}"));
        format!("trunc i{wide} {} to i{width}", self.temporary(format_args!("lshr i{wide} {product}, {width}")))
    }

    fn overflows(&mut self, op: OverflowOp, left: Value, right: Value) -> String {
        let name = match op {
            OverflowOp::SAdd => "sadd",
            OverflowOp::UAdd => "uadd",
            OverflowOp::SSub => "ssub",
            OverflowOp::USub => "usub",
            OverflowOp::SMul => "smul",
            OverflowOp::UMul => "umul",
        };
        let ty = syntax::ty(self.body.ty(left));
        let (pair, arguments) = (format!("{{ {ty}, i1 }}"), [left, right].map(|value| argument(self.operand(value))));
        let call = self.intrinsic(&pair, format_args!("{name}.with.overflow.{ty}"), &arguments);
        let both = self.temporary(call);
        format!("zext i1 {} to i8", self.temporary(format_args!("extractvalue {pair} {both}, 1")))
    }

    fn convert(&mut self, op: Conversion, value: Value, to: Type) -> String {
        let (value, target) = (self.operand(value), syntax::ty(to));
        let mut saturate = |name: &str| {
            self.intrinsic(target, format_args!("{name}.sat.{target}.{}", suffix(value.ty)), &[argument(value)])
        };
        let opcode = match op {
            _ if value.ty == to => "bitcast",
            Conversion::SignExtend => "sext",
            Conversion::ZeroExtend => "zext",
            Conversion::Truncate => "trunc",
            Conversion::SignedToFloat => "sitofp",
            Conversion::UnsignedToFloat => "uitofp",
            Conversion::FloatToSigned => return saturate("fptosi"),
            Conversion::FloatToUnsigned => return saturate("fptoui"),
            Conversion::FloatToFloat if to == Type::F64 => "fpext",
            Conversion::FloatToFloat => "fptrunc",
            Conversion::Bitcast if value.ty == Type::Ptr => {
                return format!(
                    "bitcast i64 {} to {target}",
                    self.temporary(format_args!("ptrtoint ptr {value} to i64"))
                );
            }
            Conversion::Bitcast if to == Type::Ptr => {
                return format!(
                    "inttoptr i64 {} to ptr",
                    self.temporary(format_args!("bitcast {} to i64", value.typed()))
                );
            }
            Conversion::Bitcast => "bitcast",
        };
        format!("{opcode} {} to {target}", value.typed())
    }

    /// What precedes the type in a load or store, and what follows the value.
    fn place(&mut self, base: Value, offset: i32, ty: Type, access: Access, order: &str) -> (&'static str, String) {
        let base = self.operand(base);
        let address = match offset {
            0 => base.to_string(),
            _ => self.temporary(format_args!("getelementptr inbounds i8, ptr {base}, i32 {offset}")).to_string(),
        };
        if access.volatile {
            ("atomic volatile ", format!("ptr {address} {order}, align {}", ty.bytes()))
        } else if access.ordered && self.module.catalogue.image.has_threads {
            (
                "atomic ",
                format!(
                    "ptr {address} {order}, align {}, !tbaa !{}",
                    ty.bytes(),
                    self.module.aliases.tag(access.alias)
                ),
            )
        } else {
            ("", format!("ptr {address}, align 1, !tbaa !{}", self.module.aliases.tag(access.alias)))
        }
    }

    fn call(&mut self, callee: Value, arguments: &[Value], convention: Convention, results: Results, cold: bool) {
        let is_import = self.body.as_symbol(callee).is_some_and(|it| self.module.catalogue.definition(it).is_none());
        let arguments = self.parameters(arguments, convention == Convention::C && !is_import);
        let convention = syntax::convention(convention);
        let ty = syntax::return_type(&results.iter().map(|result| self.body.ty(result)).collect::<Vec<_>>());
        let temperature = match cold {
            // Merged, these would have their sites chosen in hot code. Nor should they count against inlining.
            true if self.takes_site(callee) => r#" cold nomerge "call-inline-cost"="0""#,
            true => " cold",
            false => "",
        };
        let call = format!("call {convention}{ty} {}({arguments}){temperature}", self.callee(callee));
        match (results.len(), results.first()) {
            (_, None) => emit!(self.text, "  {call}"),
            (1, Some(only)) => self.define(only, call),
            _ => {
                let all = self.temporary(call);
                for (index, result) in results.iter().enumerate() {
                    self.define(result, format_args!("extractvalue {ty} {all}, {index}"));
                }
            }
        }
    }

    fn takes_site(&self, callee: Value) -> bool {
        self.body.as_symbol(callee).is_some_and(|callee| self.module.catalogue.site_takers.contains(&callee))
    }

    /// A call that copies or fills memory.
    fn bulk(&mut self, name: &str, [to, from, size]: [Argument; 3]) -> String {
        // A debugger would stop at a call, before the parameters are in their slots.
        let must_be_inline = self.lines.as_ref().is_some_and(Lines::is_in_prologue) && !size.1.starts_with('%');
        let name = if must_be_inline { name.replace("move", "cpy").replacen('.', ".inline.", 1) } else { name.into() };
        let call = self.intrinsic("void", format_args!("{name}.i64"), &[to, from, size, flag(false)]);
        format!("{call}, !tbaa !{}", self.module.aliases.tag(Alias::Any))
    }

    /// A call of an intrinsic that has the type of its first operand.
    fn overloaded(&mut self, name: &str, operands: &[Value], last: Option<Argument>) -> String {
        let ty = self.body.ty(operands[0]);
        let arguments: Vec<_> = operands.iter().map(|&value| argument(self.operand(value))).chain(last).collect();
        self.intrinsic(syntax::ty(ty), format_args!("{name}.{}", suffix(ty)), &arguments)
    }

    fn intrinsic(&mut self, result: &str, name: impl Display, arguments: &[Argument]) -> String {
        self.intrinsics.insert(format!("{result} @llvm.{name}({})", list(arguments.iter().map(|(ty, _)| ty))));
        format!("call {result} @llvm.{name}({})", list(arguments.iter().map(|(ty, value)| format!("{ty} {value}"))))
    }
}

fn argument(operand: Operand) -> Argument {
    (syntax::ty(operand.ty), operand.to_string())
}

fn flag(value: bool) -> Argument {
    ("i1", value.to_string())
}

pub fn unary_intrinsic(op: UnaryOp) -> &'static str {
    match op {
        UnaryOp::ByteSwap => "bswap",
        UnaryOp::PopCount => "ctpop",
        UnaryOp::LeadingZeros => "ctlz",
        UnaryOp::TrailingZeros => "cttz",
        UnaryOp::FAbs => "fabs",
        UnaryOp::Sqrt => "sqrt",
        UnaryOp::Floor => "floor",
        UnaryOp::Ceil => "ceil",
        UnaryOp::Trunc => "trunc",
        UnaryOp::Nearest => "rint",
        UnaryOp::Neg | UnaryOp::Not | UnaryOp::FNeg => unreachable!("{op:?} is an instruction"),
    }
}

pub fn opcode(op: BinaryOp) -> &'static str {
    match op {
        BinaryOp::Add => "add",
        BinaryOp::Sub => "sub",
        BinaryOp::Mul => "mul",
        BinaryOp::SDiv => "sdiv",
        BinaryOp::UDiv => "udiv",
        BinaryOp::SRem => "srem",
        BinaryOp::URem => "urem",
        BinaryOp::And => "and",
        BinaryOp::Or => "or",
        BinaryOp::Xor => "xor",
        BinaryOp::Shl => "shl",
        BinaryOp::SShr => "ashr",
        BinaryOp::UShr => "lshr",
        BinaryOp::FAdd => "fadd",
        BinaryOp::FSub => "fsub",
        BinaryOp::FMul => "fmul",
        BinaryOp::FDiv => "fdiv",
        BinaryOp::RotateLeft | BinaryOp::RotateRight | BinaryOp::SMulHigh | BinaryOp::UMulHigh => {
            unreachable!("{op:?} is no one instruction")
        }
    }
}

pub fn comparison(op: Comparison) -> &'static str {
    match op {
        Comparison::Eq => "icmp eq",
        Comparison::Ne => "icmp ne",
        Comparison::SLt => "icmp slt",
        Comparison::SLe => "icmp sle",
        Comparison::SGt => "icmp sgt",
        Comparison::SGe => "icmp sge",
        Comparison::ULt => "icmp ult",
        Comparison::ULe => "icmp ule",
        Comparison::UGt => "icmp ugt",
        Comparison::UGe => "icmp uge",
        Comparison::FEq => "fcmp oeq",
        Comparison::FNe => "fcmp une",
        Comparison::FLt => "fcmp olt",
        Comparison::FLe => "fcmp ole",
        Comparison::FGt => "fcmp ogt",
        Comparison::FGe => "fcmp oge",
    }
}

fn atomic(op: AtomicOp) -> &'static str {
    match op {
        AtomicOp::Exchange => "xchg",
        AtomicOp::Add => "add",
        AtomicOp::And => "and",
        AtomicOp::Or => "or",
    }
}
