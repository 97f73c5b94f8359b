//! Lays out the blocks, turns the arguments of edges into moves, and encodes the instructions.

use whet_base::{Diagnostic, Span};
use whet_ir::*;

use crate::bytecode::{Call, Code, Instruction, LINK_WORDS, Opcode, Register, Switch};
use crate::registers::{self, Registers};
use crate::select::{self, Extra, Selected, SelectedBlock};

/// Supplies the numbers that stand for symbols and queries.
pub trait Link {
    fn address(&mut self, symbol: Symbol) -> usize;
    fn column(&mut self, query: QueryId) -> u32;
}

/// For code that will not run.
pub struct Unlinked;

impl Link for Unlinked {
    fn address(&mut self, _: Symbol) -> usize {
        0
    }

    fn column(&mut self, _: QueryId) -> u32 {
        0
    }
}

const WORD: usize = size_of::<i64>();
/// Frames and their slots are aligned to this.
pub const FRAME_ALIGN: usize = 16;

pub fn compile(
    program: &dyn Program,
    mut function: Function,
    link: &mut dyn Link,
    describe: bool,
) -> Result<Code, Diagnostic> {
    whet_opt::sort_blocks(&mut function);
    whet_opt::split_vectors(&mut function, None);
    let uses_side_stack = function.insts().any(|inst| matches!(inst.op, Op::StackAlloc { .. }));
    let blocks = select::run(&mut function);
    let registers = registers::allocate(&function, &blocks);
    // One more breaks cycles of moves.
    let spare = Register::try_from(registers.count)
        .map_err(|_| Diagnostic::limit(Span::NONE, "a method passes the VM's limit of 65,535 registers"))?;

    let mut frame_bytes = (registers.count + 1) * WORD;
    let mut place = |slot: &SlotData| {
        let offset = frame_bytes.next_multiple_of(slot.align.max(1) as usize);
        frame_bytes = offset + slot.size as usize;
        offset
    };
    let slots = function.slots.iter().map(&mut place).collect();
    let frame_words = LINK_WORDS + frame_bytes.next_multiple_of(FRAME_ALIGN) / WORD;
    let mut emitter = Emitter {
        code: Code { registers: registers.count, frame_words, uses_side_stack, ..Code::default() },
        printer: describe.then(|| Printer::stable(&function, program)),
        labels: vec![0; blocks.len()],
        jumps: Vec::new(),
        detours: Vec::new(),
        function: &function,
        blocks: &blocks,
        span: Span::NONE,
        program,
        link,
        registers,
        spare,
        slots,
    };
    emitter.blocks();
    Ok(emitter.finish())
}

struct Emitter<'a> {
    program: &'a dyn Program,
    function: &'a Function,
    blocks: &'a [SelectedBlock],
    link: &'a mut dyn Link,
    printer: Option<Printer<'a>>,
    registers: Registers,
    spare: Register,
    /// Offsets from the first register.
    slots: Vec<usize>,
    code: Code,
    /// The position of each block, and then of each detour.
    labels: Vec<usize>,
    /// The positions of jumps, and their labels.
    jumps: Vec<(usize, usize)>,
    /// The edges whose moves are made out of line.
    detours: Vec<&'a Edge>,
    span: Span,
}

impl<'a> Emitter<'a> {
    fn blocks(&mut self) {
        let mut order: Vec<Block> = self.function.block_ids().collect();
        order[1..].sort_by_key(|&block| self.function[block].cold);
        for (position, &block) in order.iter().enumerate() {
            self.labels[block.index()] = self.code.instructions.len();
            self.blocks[block.index()].body.iter().for_each(|inst| self.inst(inst));
            self.terminator(block, order.get(position + 1).copied());
        }
        for edge in std::mem::take(&mut self.detours) {
            self.labels.push(self.code.instructions.len());
            self.moves(edge);
            self.jump(edge.block);
        }
    }

    fn finish(self) -> Code {
        let Emitter { mut code, labels, jumps, .. } = self;
        for (position, label) in jumps {
            code.instructions[position].target =
                (labels[label] as i32 - position as i32) * size_of::<Instruction>() as i32;
            if let Some((text, _)) = code.lines.get_mut(position) {
                *text += &format!(" -> {}", labels[label]);
            }
        }
        for (position, handler) in &mut code.handlers {
            *handler = labels[*handler];
            if let Some((text, _)) = code.lines.get_mut(*position) {
                *text += &format!(" throws -> {handler}");
            }
        }
        for switch in &mut code.switches {
            switch
                .cases
                .iter_mut()
                .map(|case| &mut case.1)
                .chain([&mut switch.default])
                .for_each(|to| *to = labels[*to]);
        }
        let switches =
            code.instructions.iter().zip(&mut code.lines).filter(|(instruction, _)| instruction.op == Opcode::Switch);
        for (switch, (_, (text, _))) in code.switches.iter().zip(switches) {
            switch.cases.iter().for_each(|(case, target)| *text += &format!(", {case} -> {target}"));
            *text += &format!(", else -> {}", switch.default);
        }
        code
    }

    fn terminator(&mut self, block: Block, next: Option<Block>) {
        let exits = &self.blocks[block.index()].exits;
        match &self.function[block].terminator {
            Terminator::Jump(edge) => {
                self.moves(edge);
                // Repeating the test at the head of a loop saves the jump back to it.
                let is_test = matches!(self.function[edge.block].terminator, Terminator::Branch { .. });
                match next == Some(edge.block) {
                    true => {}
                    false if is_test && self.blocks[edge.block.index()].body.is_empty() => {
                        self.terminator(edge.block, next)
                    }
                    false => self.jump(edge.block),
                }
            }
            Terminator::Branch { then, otherwise, .. } => {
                let cost = |edge: &Edge| {
                    (self.has_moves(edge), next == Some(edge.block), self.function[edge.block].cold, edge.block)
                };
                let takes_first = match (next == Some(then.block), next == Some(otherwise.block)) {
                    (falls_to_first, falls_to_second) if falls_to_first != falls_to_second => falls_to_second,
                    _ => cost(then) < cost(otherwise),
                };
                let (test, taken, other) =
                    if takes_first { (&exits[0], then, otherwise) } else { (&exits[1], otherwise, then) };
                let label = self.label(taken);
                self.jumps.push((self.code.instructions.len(), label));
                self.inst(test);
                self.fall(other, next);
            }
            Terminator::Switch { cases, default, .. } => {
                let mut cases: Vec<_> = cases.iter().map(|(case, edge)| (*case, self.label(edge))).collect();
                cases.sort_unstable();
                let default = self.label(default);
                self.inst(&exits[0]);
                self.code.switches.push(Switch { cases, default });
            }
            Terminator::Guard { normal, thrown } => {
                let label = self.label(thrown);
                self.code.handlers.push((self.code.instructions.len() - 1, label));
                self.fall(normal, next);
            }
            Terminator::Return(_) | Terminator::Unwind | Terminator::Unreachable => self.inst(&exits[0]),
        }
    }

    fn fall(&mut self, edge: &Edge, next: Option<Block>) {
        self.moves(edge);
        if next != Some(edge.block) {
            self.jump(edge.block);
        }
    }

    fn jump(&mut self, block: Block) {
        self.jumps.push((self.code.instructions.len(), block.index()));
        self.push(Opcode::Jump, &[], &[], 0, |_| None);
    }

    fn label(&mut self, edge: &'a Edge) -> usize {
        if !self.has_moves(edge) {
            return edge.block.index();
        }
        self.detours.push(edge);
        self.blocks.len() + self.detours.len() - 1
    }

    fn register(&self, value: Value) -> Register {
        self.registers.of(value) as Register
    }

    /// The registers that an edge changes, and the values that it puts there.
    fn assignments(&self, edge: &Edge) -> impl Iterator<Item = (Register, Value)> {
        let pairs = self.function[edge.block].params.iter().zip(&edge.arguments);
        let pairs = pairs.map(|(&param, &argument)| (self.register(param), argument));
        pairs.filter(|&(to, value)| self.function.as_constant(value).is_some() || self.register(value) != to)
    }

    fn has_moves(&self, edge: &Edge) -> bool {
        self.assignments(edge).next().is_some()
    }

    /// All at once, in effect: a register is written only when no other move has yet to read it.
    fn moves(&mut self, edge: &Edge) {
        let (constants, copies): (Vec<_>, Vec<_>) =
            self.assignments(edge).partition(|pair| self.function.as_constant(pair.1).is_some());
        let mut copies: Vec<_> = copies.into_iter().map(|(to, value)| (to, self.register(value))).collect();
        while !copies.is_empty() {
            let (to, from) = match copies.iter().position(|&(to, _)| copies.iter().all(|&(_, from)| from != to)) {
                Some(free) => copies.swap_remove(free),
                None => {
                    let saved = copies[0].0;
                    copies.iter_mut().filter(|copy| copy.1 == saved).for_each(|copy| copy.1 = self.spare);
                    (self.spare, saved)
                }
            };
            self.push(Opcode::Move, &[to], &[from], 0, |_| None);
        }
        constants.into_iter().for_each(|(to, value)| self.constant(to, value));
    }

    fn constant(&mut self, to: Register, value: Value) {
        let (op, wide) = match self.function.as_constant(value).expect("the value is a constant") {
            Constant::Bits(bits) => (Opcode::Constant, bits),
            Constant::Address(symbol) => (Opcode::Constant, self.link.address(symbol) as i64),
            Constant::Slot(slot) => (Opcode::SlotAddress, self.slots[slot.index()] as i64),
            Constant::ThreadState => (Opcode::ThreadState, 0),
        };
        self.push(op, &[to], &[], wide, |printer| (op != Opcode::ThreadState).then(|| printer.value(value)));
    }

    fn inst(&mut self, inst: &Selected) {
        self.span = inst.span;
        let results: Box<[Register]> = inst.results.iter().map(|value| self.register(value)).collect();
        let operands: Box<[Register]> = inst.operands.iter().map(|&value| self.register(value)).collect();
        let fourth = results.iter().chain(&operands).nth(3).map_or(0, |&register| i64::from(register));
        let wide = match (inst.op, inst.extra) {
            (Opcode::Move, _) if results == operands => return,
            (Opcode::Constant, Extra::Constant(value)) => return self.constant(results[0], value),
            (Opcode::Switch, _) => self.code.switches.len() as i64,
            (Opcode::Call | Opcode::CallIndirect | Opcode::CallNative | Opcode::ReturnMany, _) => {
                self.call(inst, &results, &operands)
            }
            (_, Extra::Number(number)) => number,
            (_, Extra::Operator(operator, ..)) => i64::from(operator.0) << 32 | fourth,
            (_, Extra::Fault(fault)) => fault as i64,
            (_, Extra::Query(query)) => i64::from(query.0) << 32 | i64::from(self.link.column(query)),
            (_, Extra::None | Extra::Constant(_)) => fourth,
        };
        if !inst.site.is_none() {
            self.code.sites.push((self.code.instructions.len(), inst.site));
        }
        let program = self.program;
        self.push(inst.op, &results, &operands, wide, |printer| match inst.extra {
            Extra::None => None,
            Extra::Number(number) => Some(number.to_string()),
            Extra::Operator(_, mnemonic, ty) => Some(format!("{mnemonic}.{ty}")),
            Extra::Constant(value) => Some(printer.value(value)),
            Extra::Fault(fault) => Some(fault.mnemonic().into()),
            Extra::Query(query) => Some(format!("?{}", program.query_name(query))),
        });
        if let Some(access) = self.code.instructions.last_mut().filter(|_| inst.checks_null) {
            access.c = 1;
        }
    }

    /// Gives the immediate: the call's number, and the register of an indirect callee in the high half.
    fn call(&mut self, inst: &Selected, results: &[Register], operands: &[Register]) -> i64 {
        let first = usize::from(matches!(inst.op, Opcode::CallIndirect | Opcode::CallNative));
        let callee = match inst.extra {
            Extra::Constant(value) => self.function.as_symbol(value).map_or(0, |symbol| self.link.address(symbol)),
            _ => 0,
        };
        let signature = match inst.op {
            Opcode::CallNative => self.function.call_signature(&inst.operands[first..], inst.results),
            _ => Signature::default(),
        };
        self.code.calls.push(Call { callee, arguments: operands[first..].into(), results: results.into(), signature });
        operands[..first].iter().map(|&register| i64::from(register) << 32).sum::<i64>()
            | (self.code.calls.len() as i64 - 1)
    }

    fn push(
        &mut self,
        op: Opcode,
        results: &[Register],
        operands: &[Register],
        wide: i64,
        note: impl FnOnce(&Printer) -> Option<String>,
    ) {
        let mut registers = results.iter().chain(operands).copied();
        let [a, b, c] = [(); 3].map(|()| registers.next().unwrap_or(0));
        self.code.instructions.push(Instruction { op, a, b, c, immediate: wide as i32, target: (wide >> 32) as i32 });
        if let Some(printer) = &self.printer {
            let names =
                |registers: &[Register]| registers.iter().map(|register| format!("r{register}")).collect::<Vec<_>>();
            let operands: Vec<String> = names(operands).into_iter().chain(note(printer)).collect();
            let equals = if results.is_empty() { "" } else { " = " };
            let text = format!("{}{equals}{} {}", names(results).join(", "), op.mnemonic(), operands.join(", "));
            self.code.lines.push((text.trim_end().into(), self.span));
        }
    }
}
