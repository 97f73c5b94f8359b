//! Parses the body of a function. A value's definition comes before its uses in the text.

use whet_base::{FxHashMap, Span};

use super::program::Names;
use super::scanner::{Parsed, Scanner};
use crate::*;

pub fn parse<'a>(scanner: &mut Scanner<'a>, names: &mut Names, signature: Signature) -> Parsed<Function> {
    let mut function = Function::new(signature);
    function.blocks.clear();
    let mut parser = Parser { scanner, names, function, values: FxHashMap::default() };
    parser.scanner.expect("{")?;
    while numbered('s', parser.scanner.peek()).is_some() {
        parser.slot()?;
    }
    while !parser.scanner.eat("}") {
        parser.block()?;
    }
    Ok(parser.function)
}

fn numbered(prefix: char, token: &str) -> Option<u32> {
    token.strip_prefix(prefix)?.parse().ok()
}

struct Parser<'a, 'p> {
    scanner: &'p mut Scanner<'a>,
    names: &'p mut Names,
    function: Function,
    values: FxHashMap<&'a str, Value>,
}

impl Parser<'_, '_> {
    fn slot(&mut self) -> Parsed<()> {
        let name = self.scanner.next();
        self.scanner.expect("=")?;
        self.scanner.expect("slot")?;
        let size = self.scanner.number()?;
        self.scanner.expect("align")?;
        let slot = self.function.add_slot(size, self.scanner.number()?);
        self.values.insert(name, self.function.constant(Type::Ptr, Constant::Slot(slot)));
        Ok(())
    }

    fn block(&mut self) -> Parsed<()> {
        let block = self.function.add_block();
        self.scanner.expect(&format!("b{}", block.0))?;
        if self.scanner.eat("(") {
            self.function[block].params = self.definitions(")")?.iter().collect();
        }
        self.function[block].cold = self.scanner.eat("cold");
        self.scanner.expect(":")?;
        loop {
            if let Some(terminator) = self.terminator()? {
                self.function[block].terminator = terminator;
                return Ok(());
            }
            let defines = numbered('v', self.scanner.peek()).is_some();
            let results = if defines { self.definitions("=")? } else { Results::NONE };
            let op = self.op()?;
            self.function[block].insts.push(Inst { op, results, span: Span::NONE, site: SiteId::NONE });
        }
    }

    fn definitions(&mut self, close: &str) -> Parsed<Results> {
        let (mut names, mut types) = (Vec::new(), Vec::new());
        while self.scanner.continues(close) {
            names.push(self.scanner.next());
            self.scanner.expect(":")?;
            types.push(self.scanner.ty()?);
        }
        let results = self.function.add_results(types);
        self.values.extend(names.into_iter().zip(results.iter()));
        Ok(results)
    }

    fn op(&mut self) -> Parsed<Op> {
        let word = self.scanner.next();
        Ok(match word {
            _ if let Some(op) = UnaryOp::from_mnemonic(word) => Op::Unary { op, value: self.value()? },
            _ if let Some(op) = Conversion::from_mnemonic(word) => Op::Convert { op, value: self.value()? },
            _ if let Some(op) = BinaryOp::from_mnemonic(word) => {
                Op::Binary { op, left: self.value()?, right: self.value()? }
            }
            _ if let Some(op) = Comparison::from_mnemonic(word) => {
                Op::Compare { op, left: self.value()?, right: self.value()? }
            }
            _ if let Some(op) = OverflowOp::from_mnemonic(word) => {
                Op::Overflows { op, left: self.value()?, right: self.value()? }
            }
            _ if let Some(op) = AtomicOp::from_mnemonic(word) => {
                Op::Atomic { op, address: self.value()?, value: self.value()? }
            }
            _ if let Some(convention) = Convention::from_mnemonic(word) => {
                Op::Call { callee: self.value()?, arguments: self.arguments()?, convention }
            }
            "select" => Op::Select { condition: self.value()?, then: self.value()?, otherwise: self.value()? },
            "fma" => Op::Fma { left: self.value()?, right: self.value()?, addend: self.value()? },
            "lanes" => {
                let (lane, op) = (self.scanner.ty()?, self.scanner.token("is no vector operation", VectorOp::parse)?);
                Op::Vector { op, lane, operands: (0..op.operand_count()).map(|_| self.value()).collect::<Parsed<_>>()? }
            }
            "offset" => Op::Offset { base: self.value()?, offset: self.scanner.number()? },
            "index" => Op::Index { base: self.value()?, index: self.value()?, scale: self.scanner.number()? },
            "load" => Op::Load { address: self.value()?, offset: self.scanner.number()?, access: self.access()? },
            "store" => {
                let (address, offset) = (self.value()?, self.scanner.number()?);
                self.scanner.expect(",")?;
                Op::Store { address, offset, value: self.value()?, access: self.access()? }
            }
            "copy" => Op::Copy { to: self.value()?, from: self.value()?, size: self.value()? },
            "fill" => Op::Fill { to: self.value()?, byte: self.value()?, size: self.value()? },
            "compare_exchange" => {
                Op::CompareExchange { address: self.value()?, expected: self.value()?, replacement: self.value()? }
            }
            "fence" => Op::Fence,
            "stack_alloc" => Op::StackAlloc { size: self.value()? },
            "keep_alive" => Op::KeepAlive { value: self.value()? },
            "check_null" => Op::CheckNull { value: self.value()? },
            "check_bounds" => Op::CheckBounds { index: self.value()?, length: self.value()? },
            "fail_if" => {
                Op::FailIf { condition: self.value()?, fault: self.scanner.token("is no fault", Fault::from_mnemonic)? }
            }
            "new" => Op::New { descriptor: self.value()?, size: self.value()? },
            "new_array" => {
                Op::NewArray { descriptor: self.value()?, length: self.value()?, element_size: self.value()? }
            }
            "write_barrier" => Op::WriteBarrier { address: self.value()?, size: self.value()? },
            "lookup" => Op::Lookup { descriptor: self.value()?, query: self.names.query(self.scanner)? },
            _ => return Err(self.scanner.error(word, "is no instruction")),
        })
    }

    fn access(&mut self) -> Parsed<Access> {
        let scanner = &mut *self.scanner;
        let alias = match () {
            _ if scanner.eat("field") => Alias::Field(scanner.number()?),
            _ if scanner.eat("element") => Alias::Element(scanner.ty()?),
            _ if scanner.eat("immutable") => Alias::Immutable,
            _ if scanner.eat("thread") => Alias::ThreadState,
            _ => Alias::Any,
        };
        Ok(Access { alias, volatile: scanner.eat("volatile"), ordered: scanner.eat("ordered") })
    }

    fn terminator(&mut self) -> Parsed<Option<Terminator>> {
        let start = self.scanner.clone();
        Ok(Some(match self.scanner.next() {
            "jump" => Terminator::Jump(self.edge()?),
            "branch" => Terminator::Branch { condition: self.value()?, then: self.edge()?, otherwise: self.edge()? },
            "switch" => Terminator::Switch { value: self.value()?, cases: self.cases()?, default: self.edge()? },
            "guard" => Terminator::Guard { normal: self.edge()?, thrown: self.edge()? },
            "unwind" => Terminator::Unwind,
            "unreachable" => Terminator::Unreachable,
            "return" => {
                let count = self.function.signature.results.len();
                Terminator::Return((0..count).map(|_| self.value()).collect::<Parsed<_>>()?)
            }
            _ => {
                *self.scanner = start;
                return Ok(None);
            }
        }))
    }

    fn cases(&mut self) -> Parsed<Vec<(i64, Edge)>> {
        let mut cases = Vec::new();
        self.scanner.expect("[")?;
        while self.scanner.continues("]") {
            let case = self.scanner.number()?;
            self.scanner.expect(":")?;
            cases.push((case, self.edge()?));
        }
        self.scanner.expect(",")?;
        Ok(cases)
    }

    /// An edge, and any comma after it.
    fn edge(&mut self) -> Parsed<Edge> {
        let block = Block(self.scanner.token("is no block", |token| numbered('b', token))?);
        let arguments = if self.scanner.peek() == "(" { self.arguments()? } else { Values::new() };
        self.scanner.eat(",");
        Ok(Edge { block, arguments })
    }

    fn arguments(&mut self) -> Parsed<Values> {
        let mut arguments = Values::new();
        self.scanner.expect("(")?;
        while !self.scanner.eat(")") {
            arguments.push(self.value()?);
        }
        Ok(arguments)
    }

    /// A value, and any comma after it.
    fn value(&mut self) -> Parsed<Value> {
        let value = if self.scanner.peek().starts_with(['v', 's']) {
            self.scanner.token("is not defined", |token| self.values.get(token).copied())?
        } else if self.scanner.eat("thread") {
            self.function.constant(Type::Ptr, Constant::ThreadState)
        } else if let Some(symbol) = self.names.symbol(self.scanner)? {
            self.function.address(symbol)
        } else {
            let (ty, bits) = self.scanner.bits()?;
            self.function.bits(ty, bits)
        };
        self.scanner.eat(",");
        Ok(value)
    }
}
