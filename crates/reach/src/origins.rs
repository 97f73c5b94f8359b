//! Guesses where each indirect call goes, by following pointers through the whole program.
//!
//! This is Andersen's analysis. All objects of one type are one object, except that delegates are told apart by where
//! they are made; each word of an object is a cell, except that the elements of an array share one. Sets stop growing
//! at a small size, which keeps the work linear. The results are therefore only guesses, and must be guarded.

use std::collections::VecDeque;

use whet_abi::{WORD, object};
use whet_base::{FxHashMap, FxHashSet};
use whet_ir::*;

use crate::world::{Answers, World};

const MAX_SET: usize = 32;
/// A copy is followed word by word up to this size. A larger one is taken for a copy between arrays.
const MAX_COPY: i64 = 256;

/// The likely targets of each callee value, by function, each with the descriptor or the address that chooses it.
pub type Guesses = FxHashMap<(FuncId, Value), Vec<(Symbol, FuncId)>>;

whet_base::index_type! {
    struct Node;
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Object {
    Static(Symbol),
    Instance(DescId),
    Delegate(FuncId, Value),
    Slot(FuncId, Slot),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Pointer {
    object: Object,
    offset: u32,
}

/// Something that holds a set of pointers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holder {
    Value(FuncId, Value),
    Result(FuncId, usize),
    Cell(Pointer),
    /// Holds this pointer alone.
    Only(Pointer),
}

#[derive(Clone, Copy)]
struct Call<'a> {
    caller: FuncId,
    callee: Value,
    arguments: &'a [Value],
    results: Results,
}

/// What happens to each pointer in a set.
#[derive(Clone, Copy)]
#[rustfmt::skip]
enum Use<'a> {
    Move { to: Node },
    Offset { to: Node, offset: i32 },
    Load { to: Node, offset: i32 },
    Store { from: Node, offset: i32 },
    /// It is a descriptor, of which an instance is made.
    Allocate { to: Node },
    /// It is a descriptor, which is asked a query.
    Lookup { to: Node, query: QueryId },
    /// It is the function called. `receiver` replaces the first argument.
    Call { call: Call<'a>, receiver: Option<Node> },
    /// It is the receiver, and so reaches only its own type's method.
    Dispatch { call: Call<'a>, query: QueryId },
    /// It holds both the function and its first argument, which so reaches only that function.
    Invoke { call: Call<'a>, code: i32, target: i32 },
}

#[derive(Default)]
struct NodeData<'a> {
    pointers: Vec<Pointer>,
    /// How many of the pointers have been through all the uses.
    passed: usize,
    uses: Vec<Use<'a>>,
}

struct Solver<'a> {
    world: &'a World,
    bodies: FxHashMap<FuncId, &'a Function>,
    descriptors: FxHashMap<DescId, &'a Descriptor>,
    addresses: FxHashMap<(Symbol, QueryId), Symbol>,
    /// The size of each object, unless it is an array.
    sizes: FxHashMap<Object, u32>,
    holders: FxHashMap<Holder, Node>,
    nodes: Vec<NodeData<'a>>,
    moves: FxHashSet<(Node, Node)>,
    queue: VecDeque<Node>,
    guesses: Guesses,
}

pub fn guess(program: &dyn Program, world: &World, functions: &[(FuncId, Function)]) -> Guesses {
    let mut solver = Solver {
        world,
        bodies: functions.iter().map(|(func, body)| (*func, body)).collect(),
        descriptors: world.descriptors.iter().map(|(id, descriptor)| (*id, descriptor)).collect(),
        addresses: world.queries().iter().flat_map(addresses_given).collect(),
        sizes: FxHashMap::default(),
        holders: FxHashMap::default(),
        nodes: Vec::new(),
        moves: FxHashSet::default(),
        queue: VecDeque::new(),
        guesses: Guesses::default(),
    };
    solver.read_statics();
    for (func, body) in functions {
        working_on("analysing", program, *func, || solver.read_body(*func, body));
    }
    solver.solve();
    solver.guesses
}

/// The answers that are addresses, each by the descriptor that gives it and the query.
fn addresses_given(answers: &Answers) -> impl Iterator<Item = ((Symbol, QueryId), Symbol)> {
    answers.given.iter().filter_map(|&(descriptor, answer)| match answer.into() {
        Constant::Address(symbol) => Some(((descriptor.into(), answers.id), symbol)),
        _ => None,
    })
}

impl Pointer {
    fn to(object: Object) -> Pointer {
        Pointer { object, offset: 0 }
    }

    fn as_symbol(self) -> Option<Symbol> {
        if let Pointer { object: Object::Static(symbol), offset: 0 } = self { Some(symbol) } else { None }
    }
}

/// Turning the program into uses.
impl<'a> Solver<'a> {
    fn read_statics(&mut self) {
        for (id, descriptor) in &self.world.descriptors {
            self.declare(Object::Static((*id).into()), descriptor.header);
            self.declare(Object::Instance(*id), *id);
        }
        for (id, data) in &self.world.data {
            let object = Object::Static((*id).into());
            self.sizes.insert(object, data.size);
            for relocation in &data.relocations {
                let cell = self.node(Holder::Cell(Pointer { object, offset: relocation.offset }));
                self.add(cell, Pointer::to(Object::Static(relocation.target)));
            }
        }
    }

    fn declare(&mut self, object: Object, header: DescId) {
        let descriptor = self.descriptors[&header];
        if descriptor.element_size == 0 {
            self.sizes.insert(object, descriptor.base_size);
        }
        let cell = self.node(Holder::Cell(Pointer::to(object)));
        self.add(cell, Pointer::to(Object::Static(header.into())));
    }

    fn read_body(&mut self, func: FuncId, body: &'a Function) {
        for (index, slot) in body.slots.iter().enumerate() {
            self.sizes.insert(Object::Slot(func, Slot::new(index)), slot.size);
        }
        let definitions: FxHashMap<Value, &Op> =
            body.insts().filter_map(|inst| Some((inst.results.first()?, &inst.op))).collect();
        let holds_code = |inst: &Inst| match inst.op {
            Op::Store { address, value, access, .. } if access.alias == Alias::Immutable => {
                (body.ty(value) == Type::Ptr).then_some(address)
            }
            _ => None,
        };
        let delegates: FxHashSet<Value> = body.insts().filter_map(holds_code).collect();

        for inst in body.insts() {
            self.read_inst(func, inst, &definitions, &delegates);
        }
        for terminator in body.blocks.iter().map(|block| &block.terminator) {
            for edge in terminator.edges() {
                for (&argument, &param) in edge.arguments.iter().zip(&body[edge.block].params) {
                    self.pass(func, argument, Holder::Value(func, param));
                }
            }
            if let Terminator::Return(values) = terminator {
                values
                    .iter()
                    .enumerate()
                    .for_each(|(index, &value)| self.pass(func, value, Holder::Result(func, index)));
            }
        }
    }

    fn read_inst(
        &mut self,
        func: FuncId,
        inst: &'a Inst,
        definitions: &FxHashMap<Value, &Op>,
        delegates: &FxHashSet<Value>,
    ) {
        let body = self.bodies[&func];
        let result = inst.results.first().filter(|&result| body.ty(result) == Type::Ptr);
        match (&inst.op, result.map(|result| (result, self.value(func, result)))) {
            (&Op::Call { callee, ref arguments, convention: Convention::Managed }, _) => {
                self.read_call(Call { caller: func, callee, arguments, results: inst.results }, definitions);
            }
            (&Op::Store { address, offset, value, .. }, _) => self.store(func, address, offset, value),
            (
                &Op::CompareExchange { address, replacement: value, .. } | &Op::Atomic { address, value, .. },
                Some((_, to)),
            ) => {
                self.store(func, address, 0, value);
                self.on(func, address, Use::Load { to, offset: 0 });
            }
            (&Op::Copy { to, from, size }, _) => {
                let size = body.as_bits(size).filter(|&size| size <= MAX_COPY).unwrap_or(WORD.into());
                for offset in (0..size as i32).step_by(WORD as usize) {
                    let word = self.fresh_node();
                    self.on(func, from, Use::Load { to: word, offset });
                    self.on(func, to, Use::Store { from: word, offset });
                }
            }
            (&Op::Load { address, offset, .. }, Some((_, to))) => self.on(func, address, Use::Load { to, offset }),
            (&Op::Offset { base, offset }, Some((_, to))) => self.on(func, base, Use::Offset { to, offset }),
            (&Op::Index { base, .. }, Some((_, to))) => self.on(func, base, Use::Move { to }),
            (&Op::Select { then, otherwise, .. }, Some((_, to))) => {
                self.on(func, then, Use::Move { to });
                self.on(func, otherwise, Use::Move { to });
            }
            (&Op::Lookup { descriptor, query }, Some((_, to))) => self.on(func, descriptor, Use::Lookup { to, query }),
            (&Op::New { descriptor, .. } | &Op::NewArray { descriptor, .. }, Some((result, to))) => {
                match body.as_symbol(descriptor) {
                    Some(Symbol::Descriptor(header)) if delegates.contains(&result) => {
                        self.declare(Object::Delegate(func, result), header);
                        self.add(to, Pointer::to(Object::Delegate(func, result)));
                    }
                    _ => self.on(func, descriptor, Use::Allocate { to }),
                }
            }
            _ => {}
        }
    }

    fn read_call(&mut self, call: Call<'a>, definitions: &FxHashMap<Value, &Op>) {
        let loaded_from = |value: &Value| match definitions.get(value) {
            Some(&&Op::Load { address, offset, .. }) => Some((address, offset)),
            _ => None,
        };
        let first = call.arguments.first();
        let (subject, action) = match (definitions.get(&call.callee), first) {
            (Some(&&Op::Lookup { descriptor, query }), Some(&receiver))
                if loaded_from(&descriptor) == Some((receiver, object::HEADER as i32)) =>
            {
                (receiver, Use::Dispatch { call, query })
            }
            _ => match (loaded_from(&call.callee), first.and_then(loaded_from)) {
                (Some((delegate, code)), Some((same, target))) if delegate == same => {
                    (delegate, Use::Invoke { call, code, target })
                }
                _ => (call.callee, Use::Call { call, receiver: None }),
            },
        };
        self.on(call.caller, subject, action);
    }

    fn store(&mut self, func: FuncId, address: Value, offset: i32, value: Value) {
        if self.bodies[&func].ty(value) == Type::Ptr {
            let from = self.value(func, value);
            self.on(func, address, Use::Store { from, offset });
        }
    }

    fn pass(&mut self, func: FuncId, value: Value, to: Holder) {
        if self.bodies[&func].ty(value) == Type::Ptr {
            let (from, to) = (self.value(func, value), self.node(to));
            self.connect(from, to);
        }
    }

    fn on(&mut self, func: FuncId, value: Value, action: Use<'a>) {
        let node = self.value(func, value);
        self.attach(node, action);
    }

    fn value(&mut self, func: FuncId, value: Value) -> Node {
        self.node(match self.bodies[&func].as_constant(value) {
            Some(Constant::Address(symbol)) => Holder::Only(Pointer::to(Object::Static(symbol))),
            Some(Constant::Slot(slot)) => Holder::Only(Pointer::to(Object::Slot(func, slot))),
            Some(Constant::Bits(_) | Constant::ThreadState) | None => Holder::Value(func, value),
        })
    }
}

/// Running the uses to a fixpoint.
impl<'a> Solver<'a> {
    fn solve(&mut self) {
        while let Some(node) = self.queue.pop_front() {
            while let Some(&pointer) = self.nodes[node.index()].pointers.get(self.nodes[node.index()].passed) {
                self.nodes[node.index()].passed += 1;
                for index in 0..self.nodes[node.index()].uses.len() {
                    self.apply(self.nodes[node.index()].uses[index], pointer);
                }
            }
        }
    }

    fn apply(&mut self, action: Use<'a>, pointer: Pointer) -> Option<()> {
        match action {
            Use::Move { to } => self.add(to, pointer),
            Use::Offset { to, offset } => self.add(to, self.offset(pointer, offset)?),
            Use::Load { to, offset } => self.cell(pointer, offset).map(|cell| self.connect(cell, to))?,
            Use::Store { from, offset } => self.cell(pointer, offset).map(|cell| self.connect(from, cell))?,
            Use::Allocate { to } => {
                let Symbol::Descriptor(descriptor) = pointer.as_symbol()? else { return None };
                self.add(to, Pointer::to(Object::Instance(descriptor)));
            }
            Use::Lookup { to, query } => {
                self.add(to, Pointer::to(Object::Static(self.answer(pointer.as_symbol()?, query)?)));
            }
            Use::Call { call, receiver } => self.bind(call, pointer.as_symbol()?, pointer.as_symbol()?, receiver),
            Use::Dispatch { call, query } => {
                let header = self.node(Holder::Cell(pointer));
                let header = self.nodes[header.index()].pointers.first()?.as_symbol()?;
                let receiver = self.node(Holder::Only(pointer));
                self.bind(call, header, self.answer(header, query)?, Some(receiver));
            }
            Use::Invoke { call, code, target } => {
                let (code, receiver) = (self.cell(pointer, code)?, self.cell(pointer, target));
                self.attach(code, Use::Call { call, receiver });
            }
        }
        Some(())
    }

    /// Records that `key` may take a call to `target`, and lets its arguments and results flow.
    fn bind(&mut self, call: Call, key: Symbol, target: Symbol, receiver: Option<Node>) {
        let Symbol::Func(target) = target else { return };
        let caller = self.bodies[&call.caller];
        let signature = caller.call_signature(call.arguments, call.results);
        let Some(&body) = self.bodies.get(&target).filter(|body| body.signature == signature) else { return };
        if caller.as_constant(call.callee).is_none() {
            let known = self.guesses.entry((call.caller, call.callee)).or_default();
            if !known.contains(&(key, target)) {
                known.push((key, target));
            }
        }

        for (index, (&argument, &param)) in call.arguments.iter().zip(body.params()).enumerate() {
            match receiver.filter(|_| index == 0) {
                Some(receiver) => {
                    let param = self.value(target, param);
                    self.connect(receiver, param);
                }
                None => self.pass(call.caller, argument, Holder::Value(target, param)),
            }
        }
        for (index, result) in call.results.iter().enumerate().filter(|&(_, result)| caller.ty(result) == Type::Ptr) {
            let (from, to) = (self.node(Holder::Result(target, index)), self.value(call.caller, result));
            self.connect(from, to);
        }
    }

    fn answer(&self, descriptor: Symbol, query: QueryId) -> Option<Symbol> {
        self.addresses.get(&(descriptor, query)).copied()
    }

    fn offset(&self, pointer: Pointer, by: i32) -> Option<Pointer> {
        let offset = pointer.offset.checked_add_signed(by)?;
        match self.sizes.get(&pointer.object) {
            Some(&size) => (offset < size).then_some(Pointer { offset, ..pointer }),
            None => Some(Pointer { offset: if offset == 0 { 0 } else { object::ARRAY_ELEMENTS }, ..pointer }),
        }
    }

    fn cell(&mut self, pointer: Pointer, offset: i32) -> Option<Node> {
        Some(self.node(Holder::Cell(self.offset(pointer, offset)?)))
    }

    fn node(&mut self, holder: Holder) -> Node {
        if let Some(&node) = self.holders.get(&holder) {
            return node;
        }
        let node = self.fresh_node();
        self.holders.insert(holder, node);
        if let Holder::Only(pointer) = holder {
            self.add(node, pointer);
        }
        node
    }

    fn fresh_node(&mut self) -> Node {
        self.nodes.push(NodeData::default());
        Node::new(self.nodes.len() - 1)
    }

    fn add(&mut self, node: Node, pointer: Pointer) {
        let data = &mut self.nodes[node.index()];
        if data.pointers.len() < MAX_SET && !data.pointers.contains(&pointer) {
            if data.passed == data.pointers.len() {
                self.queue.push_back(node);
            }
            data.pointers.push(pointer);
        }
    }

    fn connect(&mut self, from: Node, to: Node) {
        if self.moves.insert((from, to)) {
            self.attach(from, Use::Move { to });
        }
    }

    fn attach(&mut self, node: Node, action: Use<'a>) {
        self.nodes[node.index()].uses.push(action);
        for index in 0..self.nodes[node.index()].passed {
            self.apply(action, self.nodes[node.index()].pointers[index]);
        }
    }
}
