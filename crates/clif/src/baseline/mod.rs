//! The first tier: machine code straight from the IR as it is generated, in one pass and without optimising.
//!
//! Most functions run only a few times, and this compiles them about a hundred times as fast as Cranelift does. Every
//! value lives in the frame, extended to a word with its sign. Each loop counts its turns, and moves to a continuation
//! once there is one. The code holds only absolute addresses, so it can be placed anywhere.

mod assembler;
mod calls;
mod homes;
mod instructions;

use std::borrow::Cow;

use whet_base::FxHashMap;
use whet_ir::*;
use whet_opt::Frame;

use self::assembler::*;
use self::homes::Homes;
use crate::link::Linker;
use crate::tiers::LoopSite;

/// Holds the thread's state, as it does in Cranelift's code.
const PINNED: Register = R15;

/// `function` has sorted blocks. `site` gives the counter for the head of a loop.
pub fn compile(
    program: &dyn Program,
    function: &Function,
    convention: Convention,
    linker: &mut Linker,
    site: &mut dyn FnMut(Block) -> *const LoopSite,
) -> (Vec<u8>, Frame) {
    let (slot_count, mut function) = (function.slots.len(), Cow::Borrowed(function));
    if function.has_vectors() {
        whet_opt::split_vectors(function.to_mut(), None);
    }
    let function = &*function;
    let mut generator = Generator {
        asm: Assembler::default(),
        homes: Homes::new(function),
        exits: FxHashMap::default(),
        detours: Vec::new(),
        site: SiteId::NONE,
        side_stack_mark: None,
        callers_pin: None,
        popped_bytes: 0,
        looked_up: None,
        program,
        function,
        convention,
        linker,
    };
    let mut is_head = vec![false; function.blocks.len()];
    for block in function.block_ids() {
        // Blocks and their labels have the same numbers.
        generator.asm.label();
        function[block].terminator.edges().for_each(|edge| is_head[edge.block.index()] |= edge.block <= block);
    }
    let frame_size = generator.enter();
    for block in function.block_ids() {
        generator.block(block, is_head[block.index()].then(|| site(block)));
    }
    generator.detours();
    generator.asm.patch(frame_size, -(generator.homes.size() as i32));
    // A continuation is made from the function with its vectors, which has no scratch slot.
    generator.homes.frame.slots.truncate(slot_count);
    (generator.asm.finish(), generator.homes.frame)
}

struct Generator<'a, 'p> {
    program: &'a dyn Program,
    function: &'a Function,
    convention: Convention,
    linker: &'a mut Linker<'p>,
    asm: Assembler,
    homes: Homes,
    /// The shared ways to throw a fault, if there is one, and go to a handler without arguments, or else unwind.
    exits: FxHashMap<(Option<Fault>, Option<Block>, Siting), Label>,
    /// That of the instruction being compiled.
    site: SiteId,
    detours: Vec<(Label, Detour)>,
    side_stack_mark: Option<Operand>,
    /// Where a function that C calls keeps what was in the pinned register.
    callers_pin: Option<Operand>,
    popped_bytes: u16,
    /// The latest function that a lookup found, whose call has been counted there.
    looked_up: Option<Value>,
}

/// The site that an exit adds to the exception's trace.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Siting {
    None,
    /// The exit only puts this in `rdi`, and goes on to one that many sites share.
    Known(SiteId),
    InRegister,
}

/// Code that is laid out after all the blocks.
enum Detour {
    Exit(Option<Fault>, Option<Edge>, Siting),
    /// A loop's count has run out. The label is where it goes on.
    Hot(*const LoopSite, Label),
}

impl Generator<'_, '_> {
    fn block(&mut self, block: Block, site: Option<*const LoopSite>) {
        self.asm.bind(Label(block.index()));
        if let Some(site) = site {
            let resumed = self.asm.label();
            let hot = self.detour(Detour::Hot(site, resumed));
            self.asm.constant(RDI, site as i64);
            self.asm.unary(true, DEC, Operand::Memory(RDI, LoopSite::COUNTDOWN));
            self.asm.jump_if(Condition::Less, hot);
            self.asm.bind(resumed);
        }
        let BlockData { insts, terminator, .. } = &self.function[block];
        for (index, inst) in insts.iter().enumerate() {
            let handler = match terminator {
                Terminator::Guard { thrown, .. } if index + 1 == insts.len() => Some(thrown),
                _ => None,
            };
            self.site = inst.site;
            self.inst(inst, handler);
            inst.op.for_each_operand(|value| self.homes.used(value));
        }
        self.terminator(terminator, Block(block.0 + 1));
        terminator.operands().iter().for_each(|&value| self.homes.used(value));
    }

    fn terminator(&mut self, terminator: &Terminator, next: Block) {
        let onward = match terminator {
            Terminator::Jump(edge) | Terminator::Guard { normal: edge, .. } => edge,
            Terminator::Branch { condition, then, otherwise } => {
                self.fetch(RAX, *condition);
                self.asm.op(TEST, RAX, RAX);
                let falls_to_then = then.block == next;
                let (test, taken, onward) = if falls_to_then {
                    (Condition::Equal, otherwise, then)
                } else {
                    (Condition::NotEqual, then, otherwise)
                };
                let label = self.exit_with(None, Some(taken), Siting::None);
                self.asm.jump_if(test, label);
                onward
            }
            Terminator::Switch { value, cases, default } => {
                self.fetch(RAX, *value);
                for (case, edge) in cases {
                    self.asm.constant(RCX, *case);
                    self.asm.op(CMP, RAX, RCX);
                    let label = self.exit_with(None, Some(edge), Siting::None);
                    self.asm.jump_if(Condition::Equal, label);
                }
                default
            }
            Terminator::Return(values) => return self.leave(values),
            Terminator::Unwind => return self.leave(&[]),
            Terminator::Unreachable => return self.asm.trap(),
        };
        self.pass_arguments(onward);
        if onward.block != next {
            self.asm.jump(Label(onward.block.index()));
        }
    }

    /// All at once, by way of the stack.
    fn pass_arguments(&mut self, edge: &Edge) {
        for &argument in &edge.arguments {
            let operand = self.operand(RAX, argument);
            self.asm.unary(false, PUSH, operand);
        }
        for &param in self.function[edge.block].params.iter().rev() {
            self.asm.unary(false, POP, self.homes.of(param));
        }
    }

    /// The way out for the instruction being compiled.
    fn exit(&mut self, fault: Option<Fault>, edge: Option<&Edge>) -> Label {
        self.exit_with(fault, edge, if self.site.is_none() { Siting::None } else { Siting::Known(self.site) })
    }

    /// The code that throws a fault, if there is one, and then takes an edge, or else unwinds.
    fn exit_with(&mut self, fault: Option<Fault>, edge: Option<&Edge>, siting: Siting) -> Label {
        let key = (fault, edge.map(|edge| edge.block), siting);
        let detour = || Detour::Exit(fault, edge.cloned(), siting);
        match (key, self.exits.get(&key)) {
            _ if edge.is_some_and(|edge| !edge.arguments.is_empty()) => self.detour(detour()),
            ((None, Some(block), Siting::None), _) => Label(block.index()),
            (_, Some(&label)) => label,
            (_, None) => {
                let label = self.detour(detour());
                self.exits.insert(key, label);
                label
            }
        }
    }

    fn detour(&mut self, detour: Detour) -> Label {
        self.detours.push_mut((self.asm.label(), detour)).0
    }

    fn detours(&mut self) {
        while let Some((label, detour)) = self.detours.pop() {
            self.asm.bind(label);
            match detour {
                Detour::Exit(fault, edge, Siting::Known(site)) => {
                    self.asm.constant(RDI, site.0.into());
                    let shared = self.exit_with(fault, edge.as_ref(), Siting::InRegister);
                    self.asm.jump(shared);
                }
                Detour::Exit(fault, edge, siting) => {
                    let sources = self.program.source_map().filter(|_| siting == Siting::InRegister);
                    let callee = match (fault, sources) {
                        (Some(fault), Some(sources)) => Some(sources.thrower_with_site(fault).into()),
                        (Some(fault), None) => Some(self.program.thrower(fault).into()),
                        (None, sources) => sources.map(|_| RuntimeSymbol::Trace.into()),
                    };
                    if let Some(callee) = callee {
                        let address = self.linker.address(callee);
                        self.call_address(address);
                    }
                    self.terminator(&edge.map_or(Terminator::Unwind, Terminator::Jump), Function::ENTRY);
                }
                Detour::Hot(site, resumed) => {
                    self.call_host(LoopSite::poll as *const () as usize, &[site as i64], &[]);
                    self.asm.op(MOV, R11, RAX);
                    self.asm.op(TEST, RAX, RAX);
                    self.asm.jump_if(Condition::Equal, resumed);
                    self.transfer();
                }
            }
        }
    }

    /// Where a value is: its home, or `scratch` if it has to be computed.
    fn operand(&mut self, scratch: Register, value: Value) -> Operand {
        match self.function.as_constant(value) {
            None => return self.homes.of(value),
            Some(Constant::ThreadState) => return PINNED.into(),
            Some(Constant::Bits(bits)) => self.asm.constant(scratch, bits),
            Some(Constant::Address(symbol)) => self.asm.constant(scratch, self.linker.address(symbol) as i64),
            Some(Constant::Slot(slot)) => {
                self.asm.op(LEA, scratch, Operand::Memory(RBP, self.homes.frame.slots[slot.index()]))
            }
        }
        scratch.into()
    }

    fn fetch(&mut self, register: Register, value: Value) {
        match self.operand(register, value) {
            Operand::Register(source) if source == register => {}
            source => self.asm.op(MOV, register, source),
        }
    }

    /// The memory at `address + offset`. It may use `rcx`.
    fn memory(&mut self, address: Value, offset: i32) -> Operand {
        if let Some(Constant::Slot(slot)) = self.function.as_constant(address) {
            return Operand::Memory(RBP, self.homes.frame.slots[slot.index()] + offset);
        }
        self.fetch(RCX, address);
        Operand::Memory(RCX, offset)
    }

    fn define(&mut self, value: Value, register: Register) {
        if !self.homes.is_unused(value) {
            self.asm.store(Type::I64, self.homes.of(value), register);
        }
    }
}
