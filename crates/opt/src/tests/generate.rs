//! Turns a list of choices into a program that ends, in the style of the front end: every local is in a slot.

use whet_abi::{ThreadState, object};
use whet_ir::*;

const DECLARATIONS: &str = "
type %Pair size 24 {}  type %Ints size 16 element 4 {}  data $statics mutable { 0:i64, 0:i64 }  import @log(i32) -> ()
func @f0(i32, ptr) -> (i32) { b0(v0: i32, v1: ptr): return v0 }
func @f1(i32, ptr) -> (i32) { b0(v0: i32, v1: ptr): return v0 }
";
const NUMBERS: [i32; 10] = [0, 1, 2, 3, -1, 4, 7, 255, i32::MAX, i32::MIN];

pub fn program(choices: &[u8]) -> String {
    let names = TextProgram::parse(DECLARATIONS).unwrap();
    let mut text = DECLARATIONS.to_owned();
    for (callees, name) in ["f0", "f1", "main"].into_iter().enumerate() {
        let mut builder =
            FunctionBuilder::new(Signature { params: vec![Type::I32, Type::Ptr], results: vec![Type::I32] });
        let slots = [16, 16, 16, 8, 8].map(|size| {
            let slot = builder.slot(size, 8);
            builder.zero_bytes(slot, size);
            slot
        });
        let [first, second, objects, array, pointer] = slots;
        let choices = &mut choices.iter().skip(callees).step_by(3).copied();
        let structs = [first, second];
        let generator = Generator {
            builder,
            names: &names,
            choices,
            callees,
            structs,
            objects,
            array,
            pointer,
            counters: Vec::new(),
        };
        // A later definition replaces an earlier one.
        text += &format!("func @{name}{}", print(&generator.function(), &names));
    }
    text
}

struct Generator<'a> {
    builder: FunctionBuilder,
    names: &'a TextProgram,
    choices: &'a mut dyn Iterator<Item = u8>,
    callees: usize,
    /// Of four `i32` each.
    structs: [Value; 2],
    /// Two references.
    objects: Value,
    array: Value,
    /// The address of some `i32`.
    pointer: Value,
    counters: Vec<Value>,
}

impl Generator<'_> {
    fn function(mut self) -> Function {
        self.builder.store(self.structs[0], 0, self.builder.param(0), Alias::Any);
        self.builder.store(self.pointer, 0, self.builder.param(1), Alias::Any);
        self.new_object(0);
        self.new_array();
        (0..8).for_each(|_| self.statement(3));
        let result = self.number(2);
        self.builder.ret(&[result]);
        // The text needs definitions before uses.
        crate::edit::sort_blocks(&mut self.builder.function);
        self.builder.finish()
    }

    fn choose(&mut self, count: usize) -> usize {
        usize::from(self.choices.next().unwrap_or(0)) % count
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.choose(items.len())]
    }

    fn statement(&mut self, depth: u32) {
        match self.choose(if depth == 0 { 9 } else { 16 }) {
            0 | 1 => {
                let value = self.number(2);
                self.call("log", &[value]);
            }
            2..=4 => {
                let (value, (address, alias)) = (self.number(2), self.place());
                self.builder.store(address, 0, value, alias);
            }
            5 => {
                let [to, from] = [(); 2].map(|()| (self.pick(&self.structs.clone()), self.pick(&[0, 4, 8])));
                let [to, from] = [to, from].map(|(slot, offset)| self.builder.offset(slot, offset));
                let size = self.pick(&[8, 4, 6]);
                self.builder.copy_bytes(to, from, size);
            }
            6 => match self.choose(4) {
                0 => self.new_array(),
                1 => self.builder.copy_bytes(self.structs[1], self.structs[0], 16),
                offset => self.new_object(offset as i32 % 2 * 8),
            },
            7 => {
                let (from, to) = self.pick(&[(0, 8), (8, 0)]);
                let object = self.builder.load(Type::Ptr, self.objects, from, Alias::Any);
                self.builder.store(self.objects, to, object, Alias::Any);
            }
            8 => {
                let (address, _) = self.place();
                self.builder.store(self.pointer, 0, address, Alias::Any);
            }
            9 | 10 => self.conditional(depth - 1),
            11 | 12 => self.counted_loop(depth - 1),
            13 => self.try_catch(depth - 1),
            14 => self.switch(depth - 1),
            _ => self.loop_with_two_entrances(depth - 1),
        }
    }

    fn statements(&mut self, block: Block, depth: u32, next: Block) {
        self.builder.switch_to(block);
        (0..=self.choose(3)).for_each(|_| self.statement(depth));
        self.builder.jump(next);
    }

    fn conditional(&mut self, depth: u32) {
        let [then, otherwise, done] = [(); 3].map(|()| self.builder.block());
        let condition = self.condition(2);
        self.builder.branch(condition, then, otherwise);
        [then, otherwise].into_iter().for_each(|arm| self.statements(arm, depth, done));
        self.builder.switch_to(done);
    }

    fn switch(&mut self, depth: u32) {
        let [zero, two, done] = [(); 3].map(|()| self.builder.block());
        let value = self.number(1);
        self.builder.switch(value, [(0, zero), (2, two), (3, two)], done);
        self.statements(zero, depth, two);
        self.statements(two, depth, done);
        self.builder.switch_to(done);
    }

    /// Leaves for `done` on the fifth pass through here.
    fn limit_turns(&mut self, turns: Value, done: Block) {
        let (turn, next) = (self.advance(turns, 1), self.builder.block());
        let is_last = self.builder.compare_with(Comparison::SGe, turn, 5);
        self.builder.branch(is_last, done, next);
        self.builder.switch_to(next);
    }

    fn advance(&mut self, slot: Value, step: i64) -> Value {
        let old = self.builder.load(Type::I32, slot, 0, Alias::Any);
        let new = self.builder.binary_with(BinaryOp::Add, old, step);
        self.builder.store(slot, 0, new, Alias::Any);
        new
    }

    fn local(&mut self, value: Value) -> Value {
        let slot = self.builder.slot(4, 4);
        self.builder.store(slot, 0, value, Alias::Any);
        slot
    }

    fn counted_loop(&mut self, depth: u32) {
        let [head, body, step, done] = [(); 4].map(|()| self.builder.block());
        let [counter, turns] = [self.number(1), self.builder.i32(0)].map(|start| self.local(start));
        self.builder.fall_into(head);
        let (count, bound) = (self.builder.load(Type::I32, counter, 0, Alias::Any), self.number(1));
        let op = self.pick(&Comparison::ALL[..10]);
        let continues = self.builder.compare(op, count, bound);
        self.builder.branch(continues, body, done);
        self.counters.push(counter);
        self.statements(body, depth, step);
        self.counters.pop();
        self.builder.switch_to(step);
        let by = self.pick(&[1, -1, 2]);
        self.advance(counter, by);
        self.limit_turns(turns, done);
        self.builder.jump(head);
        self.builder.switch_to(done);
    }

    fn loop_with_two_entrances(&mut self, depth: u32) {
        let [first, second, step, done] = [(); 4].map(|()| self.builder.block());
        let zero = self.builder.i32(0);
        let (turns, condition) = (self.local(zero), self.condition(1));
        self.builder.branch(condition, first, second);
        self.statements(first, depth, second);
        self.statements(second, depth, step);
        self.builder.switch_to(step);
        self.limit_turns(turns, done);
        self.builder.jump(first);
        self.builder.switch_to(done);
    }

    fn try_catch(&mut self, depth: u32) {
        let [body, handler, rest, done] = [(); 4].map(|()| self.builder.block());
        self.builder.jump(body);
        let outer = self.builder.handler.replace(handler);
        self.statements(body, depth, done);
        self.builder.handler = outer;
        self.builder.switch_to(handler);
        let (thread, null) = (self.builder.thread_state(), self.builder.null());
        let pending = self.builder.load(Type::I32, thread, ThreadState::PENDING_EXCEPTION as i32, Alias::ThreadState);
        self.builder.store(thread, ThreadState::PENDING_EXCEPTION as i32, null, Alias::ThreadState);
        self.call("log", &[pending]);
        self.builder.jump(rest);
        self.statements(rest, depth, done);
        self.builder.switch_to(done);
    }

    fn new_object(&mut self, offset: i32) {
        let (descriptor, size) = (self.builder.address(DescId(0)), self.builder.i64(24));
        let object = self.builder.new_object(descriptor, size);
        self.builder.store(self.objects, offset, object, Alias::Any);
    }

    fn new_array(&mut self) {
        let number = self.number(0);
        let length = self.builder.binary_with(BinaryOp::And, number, 7);
        let length = self.builder.binary_with(BinaryOp::Xor, length, 4);
        let (descriptor, size) = (self.builder.address(DescId(1)), self.builder.i64(4));
        let array = self.builder.new_array(descriptor, length, size);
        self.builder.store(self.array, 0, array, Alias::Any);
    }

    fn call(&mut self, name: &str, arguments: &[Value]) -> Values {
        let func = self.names.func(name).unwrap();
        self.builder.call(func, self.names.declaration(func), arguments)
    }

    /// The address of an `i32`.
    fn place(&mut self) -> (Value, Alias) {
        match self.choose(8) {
            0..=2 => {
                let (slot, offset) = (self.pick(&self.structs.clone()), self.pick(&[0, 4, 8, 12]));
                (self.builder.offset(slot, offset), Alias::Any)
            }
            4 => {
                let (which, field) = (self.pick(&[0, 0, 0, 8]), self.pick(&[8, 16]));
                let object = self.builder.load(Type::Ptr, self.objects, which, Alias::Any);
                self.builder.check_null(object);
                (self.builder.offset(object, field), Alias::Field(field as u32))
            }
            3 | 5 => {
                let (index, (array, length)) = (self.number(0), self.array());
                let shift = self.pick(&[0, 1, -1]);
                let index = self.builder.binary_with(BinaryOp::Add, index, shift);
                self.builder.check_bounds(index, length);
                let index = self.builder.resize(index, Type::I64, false);
                let first = self.builder.offset(array, object::ARRAY_ELEMENTS as i32);
                (self.builder.index(first, index, 4), Alias::Element(Type::I32))
            }
            6 => (self.builder.address(DataId(0)), Alias::Field(0)),
            _ => (self.builder.load(Type::Ptr, self.pointer, 0, Alias::Any), Alias::Any),
        }
    }

    fn array(&mut self) -> (Value, Value) {
        let array = self.builder.load(Type::Ptr, self.array, 0, Alias::Any);
        self.builder.check_null(array);
        (array, self.builder.load(Type::I32, array, object::LENGTH as i32, Alias::Immutable))
    }

    fn number(&mut self, depth: u32) -> Value {
        match self.choose(if depth == 0 { 4 } else { 12 }) {
            0 => self.builder.load(Type::I32, self.structs[0], 0, Alias::Any),
            1 if !self.counters.is_empty() => {
                let counter = self.pick(&self.counters.clone());
                self.builder.load(Type::I32, counter, 0, Alias::Any)
            }
            1 => self.builder.param(0),
            2 | 3 => {
                let number = self.pick(&NUMBERS);
                self.builder.i32(number)
            }
            4 | 5 => {
                let (address, alias) = self.place();
                self.builder.load(Type::I32, address, 0, alias)
            }
            6 if self.choose(2) == 0 => self.array().1,
            6 => {
                let (left, right) = (self.number(0), self.number(0));
                self.builder.binary(BinaryOp::Mul, left, right)
            }
            7 if self.callees > 0 => {
                let (callee, arguments) = (self.choose(self.callees), [self.number(depth - 1), self.place().0]);
                self.call(&format!("f{callee}"), &arguments)[0]
            }
            8 => {
                let (value, ty, signed) =
                    (self.number(depth - 1), self.pick(&[Type::I8, Type::I64]), self.choose(2) == 0);
                let resized = self.builder.resize(value, ty, signed);
                self.builder.resize(resized, Type::I32, signed)
            }
            9 => {
                let (op, left, right) = (self.pick(OverflowOp::ALL), self.number(depth - 1), self.number(0));
                self.builder.checked(op, left, right)
            }
            _ => {
                let (op, left, right) =
                    (self.pick(&BinaryOp::ALL[..17]), self.number(depth - 1), self.number(depth - 1));
                if op.is_division() {
                    let is_unsuitable = self.builder.compare_with(Comparison::SLe, right, 0);
                    self.builder.fail_if(is_unsuitable, Fault::DivideByZero);
                }
                self.builder.binary(op, left, right)
            }
        }
    }

    fn condition(&mut self, depth: u32) -> Value {
        if depth == 0 || self.choose(2) == 0 {
            let (op, left, right) = (self.pick(&Comparison::ALL[..10]), self.number(1), self.number(0));
            return self.builder.compare(op, left, right);
        }
        // `!(left && right)`
        let [second, done] = [(); 2].map(|()| self.builder.block());
        let (result, left, no) =
            (self.builder.block_param(done, Type::I8), self.condition(depth - 1), self.builder.bool(false));
        self.builder.branch(left, second, Edge::new(done, &[no]));
        self.builder.switch_to(second);
        let right = self.condition(depth - 1);
        self.builder.jump(Edge::new(done, &[right]));
        self.builder.switch_to(done);
        self.builder.is_zero(result)
    }
}
