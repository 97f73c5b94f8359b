//! Prints a function, numbering its values in the order of their definitions.

use std::fmt::Write;

use super::is_word_character;
use crate::*;

/// The signature and body of `function`, for a caller to put a name before.
pub fn print(function: &Function, program: &dyn Program) -> String {
    let mut text = String::new();
    Printer::new(function, program).function(&mut text).expect("strings accept all writes");
    text
}

/// Prints the parts of one function.
pub struct Printer<'a> {
    function: &'a Function,
    program: &'a dyn Program,
    numbers: Vec<Option<usize>>,
}

impl<'a> Printer<'a> {
    pub fn new(function: &'a Function, program: &'a dyn Program) -> Self {
        let mut numbers = vec![None; function.value_count()];
        let definitions = function.blocks.iter().flat_map(|block| {
            block.params.iter().copied().chain(block.insts.iter().flat_map(|inst| inst.results.iter()))
        });
        for (number, value) in definitions.enumerate() {
            numbers[value.index()] = Some(number);
        }
        Printer { function, program, numbers }
    }

    /// Names each value by its index, which passes do not change.
    pub fn stable(function: &'a Function, program: &'a dyn Program) -> Self {
        Printer { function, program, numbers: (0..function.value_count()).map(Some).collect() }
    }

    fn function(&self, out: &mut String) -> std::fmt::Result {
        let Signature { params, results } = &self.function.signature;
        writeln!(out, "({}) -> ({}) {{", list(params), list(results))?;
        for (index, slot) in self.function.slots.iter().enumerate() {
            writeln!(out, "  s{index} = slot {} align {}", slot.size, slot.align)?;
        }
        for block in self.function.block_ids() {
            writeln!(out, "{}", self.header(block))?;
            self.function[block].insts.iter().try_for_each(|inst| writeln!(out, "  {}", self.inst(inst)))?;
            writeln!(out, "  {}", self.terminator(&self.function[block].terminator))?;
        }
        writeln!(out, "}}")
    }

    pub fn header(&self, block: Block) -> String {
        let BlockData { params, cold, .. } = &self.function[block];
        let params = parenthesised(self.definitions(params.iter().copied()));
        format!("b{}{params}{}:", block.0, if *cold { " cold" } else { "" })
    }

    pub fn inst(&self, inst: &Inst) -> String {
        let equals = if inst.results.is_empty() { "" } else { " = " };
        format!("{}{equals}{}", self.definitions(inst.results.iter()), self.op(&inst.op))
    }

    pub fn op(&self, op: &Op) -> String {
        let mut operands = Vec::new();
        op.for_each_operand(|value| operands.push(self.value(value)));
        let mnemonic = op.mnemonic();
        match *op {
            Op::Offset { offset, .. } => operands.push(offset.to_string()),
            Op::Index { scale, .. } => operands.push(scale.to_string()),
            Op::FailIf { fault, .. } => operands.push(fault.mnemonic().into()),
            Op::Lookup { query, .. } => operands.push(name('?', &self.program.query_name(query))),
            Op::Load { offset, access, .. } | Op::Store { offset, access, .. } => {
                operands.insert(1, offset.to_string());
                let alias = match access.alias {
                    Alias::Any => String::new(),
                    Alias::Field(field) => format!(" field {field}"),
                    Alias::Element(ty) => format!(" element {ty}"),
                    Alias::Immutable => " immutable".into(),
                    Alias::ThreadState => " thread".into(),
                };
                return format!(
                    "{mnemonic} {}{alias}{}{}",
                    list(operands),
                    if access.volatile { " volatile" } else { "" },
                    if access.ordered { " ordered" } else { "" }
                );
            }
            Op::Vector { op, lane, .. } => return format!("{mnemonic} {lane} {op} {}", list(operands)),
            Op::Call { .. } => return format!("{mnemonic} {}({})", operands[0], list(&operands[1..])),
            _ => {}
        }
        format!("{mnemonic} {}", list(operands)).trim_end().into()
    }

    pub fn terminator(&self, terminator: &Terminator) -> String {
        let edges = || list(terminator.edges().map(|edge| self.edge(edge)));
        match terminator {
            Terminator::Jump(_) => format!("jump {}", edges()),
            Terminator::Branch { condition, .. } => format!("branch {}, {}", self.value(*condition), edges()),
            Terminator::Switch { value, cases, default } => {
                let cases = list(cases.iter().map(|(case, edge)| format!("{case}: {}", self.edge(edge))));
                format!("switch {}, [{cases}], {}", self.value(*value), self.edge(default))
            }
            Terminator::Return(values) => format!("return {}", self.values(values)).trim_end().into(),
            Terminator::Guard { .. } => format!("guard {}", edges()),
            Terminator::Unwind => "unwind".into(),
            Terminator::Unreachable => "unreachable".into(),
        }
    }

    pub fn edge(&self, edge: &Edge) -> String {
        format!("b{}{}", edge.block.0, parenthesised(self.values(&edge.arguments)))
    }

    fn definitions(&self, values: impl Iterator<Item = Value>) -> String {
        list(values.map(|value| format!("{}: {}", self.value(value), self.function.ty(value))))
    }

    fn values(&self, values: &[Value]) -> String {
        list(values.iter().map(|&value| self.value(value)))
    }

    pub fn value(&self, value: Value) -> String {
        match self.function.as_constant(value) {
            None => self.numbers[value.index()].map_or("undefined".into(), |number| format!("v{number}")),
            Some(Constant::Bits(bits)) => number(self.function.ty(value), bits),
            Some(Constant::Slot(slot)) => format!("s{}", slot.0),
            Some(Constant::ThreadState) => "thread".into(),
            Some(Constant::Address(symbol)) => match symbol {
                Symbol::Func(_) => name('@', &self.program.name(symbol)),
                Symbol::Data(_) => name('$', &self.program.name(symbol)),
                Symbol::Descriptor(_) => name('%', &self.program.name(symbol)),
                Symbol::Runtime(symbol) => name('!', symbol.name()),
            },
        }
    }
}

fn number(ty: Type, bits: i64) -> String {
    let (single, double) = (f32::from_bits(bits as u32), f64::from_bits(bits as u64));
    match ty {
        Type::Ptr if bits == 0 => "null".into(),
        Type::F32 if !single.is_nan() => format!("{single:?}:{ty}"),
        Type::F64 if !double.is_nan() => format!("{double:?}:{ty}"),
        Type::F32 | Type::F64 => format!("{:#x}:{ty}", ty.unsigned(bits)),
        _ => format!("{bits}:{ty}"),
    }
}

fn name(sigil: char, name: &str) -> String {
    if !name.is_empty() && name.chars().all(is_word_character) {
        format!("{sigil}{name}")
    } else {
        format!("{sigil}\"{}\"", name.replace(['"', '\n', '\r'], "'"))
    }
}

fn parenthesised(text: String) -> String {
    if text.is_empty() { text } else { format!("({text})") }
}

pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

impl Op {
    pub fn mnemonic(&self) -> &'static str {
        match self {
            Op::Unary { op, .. } => op.mnemonic(),
            Op::Binary { op, .. } => op.mnemonic(),
            Op::Compare { op, .. } => op.mnemonic(),
            Op::Overflows { op, .. } => op.mnemonic(),
            Op::Convert { op, .. } => op.mnemonic(),
            Op::Atomic { op, .. } => op.mnemonic(),
            Op::Call { convention, .. } => convention.mnemonic(),
            Op::Select { .. } => "select",
            Op::Fma { .. } => "fma",
            Op::Vector { .. } => "lanes",
            Op::Offset { .. } => "offset",
            Op::Index { .. } => "index",
            Op::Load { .. } => "load",
            Op::Store { .. } => "store",
            Op::Copy { .. } => "copy",
            Op::Fill { .. } => "fill",
            Op::CompareExchange { .. } => "compare_exchange",
            Op::Fence => "fence",
            Op::StackAlloc { .. } => "stack_alloc",
            Op::KeepAlive { .. } => "keep_alive",
            Op::CheckNull { .. } => "check_null",
            Op::CheckBounds { .. } => "check_bounds",
            Op::FailIf { .. } => "fail_if",
            Op::New { .. } => "new",
            Op::NewArray { .. } => "new_array",
            Op::WriteBarrier { .. } => "write_barrier",
            Op::Lookup { .. } => "lookup",
        }
    }
}
