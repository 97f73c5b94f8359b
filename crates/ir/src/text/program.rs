//! A [`Program`] written in the IR's text, for testing passes and back ends without a front end.

use whet_abi::ThreadState;
use whet_base::{Diagnostic, FxHashMap, Name, Span};

use super::scanner::{Parsed, Scanner};
use crate::*;

/// Its entry is `@main`. The thrower of a fault has the fault's name, such as `@overflow`, and leaves the fault's
/// number, from 1, as the pending exception.
#[derive(Default)]
pub struct TextProgram {
    names: Names,
    declarations: FxHashMap<FuncId, Declaration>,
    bodies: FxHashMap<FuncId, Function>,
    data: FxHashMap<DataId, Data>,
    descriptors: FxHashMap<DescId, Descriptor>,
    answers: FxHashMap<(DescId, QueryId), Answer>,
}

impl TextProgram {
    pub fn parse(text: &str) -> Result<TextProgram, String> {
        let mut program = TextProgram::default();
        for (number, fault) in (1..).zip(Fault::ALL) {
            let (name, pending) = (fault.mnemonic(), ThreadState::PENDING_EXCEPTION);
            let body = format!("b0: store thread, {pending}, {number}:ptr thread unwind");
            program.definitions(&format!("func @{name}() -> () never_returns {{ {body} }}"))?;
        }
        program.definitions(text)?;

        let Names { funcs, data, descriptors, .. } = &program.names;
        funcs.all_defined('@', |index| program.declarations.contains_key(&FuncId(index)))?;
        data.all_defined('$', |index| program.data.contains_key(&DataId(index)))?;
        descriptors.all_defined('%', |index| program.descriptors.contains_key(&DescId(index)))?;
        Ok(program)
    }

    pub fn func(&self, name: &str) -> Option<FuncId> {
        self.names.funcs.find(name).map(FuncId)
    }

    fn definitions(&mut self, text: &str) -> Parsed<()> {
        let scanner = &mut Scanner::new(text);
        while !scanner.eat("") {
            match (scanner.next(), self.names.symbol(scanner)?) {
                (word @ ("func" | "import"), Some(Symbol::Func(func))) => {
                    self.function(scanner, func, word == "func")?
                }
                ("data", Some(Symbol::Data(data))) => self.define_data(scanner, data)?,
                ("type", Some(Symbol::Descriptor(descriptor))) => self.define_type(scanner, descriptor)?,
                (word, _) => return Err(scanner.error(word, "starts no definition")),
            }
        }
        Ok(())
    }

    /// `(TYPES) -> (TYPES) [never_inline | always_inline] [modest] [seldom] [never_returns] [[callback] BODY]`
    fn function(&mut self, scanner: &mut Scanner, func: FuncId, has_body: bool) -> Parsed<()> {
        let params = types(scanner)?;
        scanner.expect("->")?;
        let signature = Signature { params, results: types(scanner)? };
        let inline = match () {
            _ if scanner.eat("never_inline") => Inline::Never,
            _ if scanner.eat("always_inline") => Inline::Always,
            _ => Inline::Default,
        };
        let growth = if scanner.eat("modest") { Growth::Modest } else { Growth::Free };
        let runs_seldom = scanner.eat("seldom");
        let never_returns = scanner.eat("never_returns");
        let linkage = if has_body {
            let linkage = if scanner.eat("callback") { Linkage::Callback } else { Linkage::Managed };
            self.bodies.insert(func, super::body::parse(scanner, &mut self.names, signature.clone())?);
            linkage
        } else {
            Linkage::Import(Name::new(&self.name(func.into())))
        };
        self.declarations.insert(
            func,
            Declaration { signature, linkage, inline, growth, never_returns, runs_seldom, source_size: 0 },
        );
        Ok(())
    }

    /// `[mutable] { CONSTANT, ... }`
    fn define_data(&mut self, scanner: &mut Scanner, id: DataId) -> Parsed<()> {
        let mutable = scanner.eat("mutable");
        let mut data = Data { align: whet_abi::WORD, mutable, is_root: mutable, ..Data::default() };
        scanner.expect("{")?;
        while scanner.continues("}") {
            let (ty, bits) = match self.names.symbol(scanner)? {
                Some(target) => {
                    let is_header = data.size == 0 && matches!(target, Symbol::Descriptor(_));
                    data.relocations.push(Relocation { offset: data.size, target, is_header });
                    (Type::Ptr, 0)
                }
                None => scanner.bits()?,
            };
            data.bytes.extend(&bits.to_le_bytes()[..ty.bytes() as usize]);
            data.size += ty.bytes();
        }
        self.data.insert(id, data);
        Ok(())
    }

    /// `size BYTES [element BYTES] { ?QUERY = ANSWER, ... }`. Its objects hold no references.
    fn define_type(&mut self, scanner: &mut Scanner, id: DescId) -> Parsed<()> {
        scanner.expect("size")?;
        let base_size = scanner.number()?;
        let descriptor = Descriptor {
            header: id,
            base_size,
            element_size: if scanner.eat("element") { scanner.number()? } else { 0 },
            elements_offset: base_size,
            references: Vec::new(),
            element_references: Vec::new(),
            interior_references: false,
        };
        self.descriptors.insert(id, descriptor);
        scanner.expect("{")?;
        while scanner.continues("}") {
            let query = self.names.query(scanner)?;
            scanner.expect("=")?;
            let answer = match self.names.symbol(scanner)? {
                Some(Symbol::Func(func)) => Answer::Func(func),
                Some(Symbol::Data(data)) => Answer::Data(data),
                Some(Symbol::Descriptor(descriptor)) => Answer::Descriptor(descriptor),
                Some(Symbol::Runtime(symbol)) => return Err(scanner.error(symbol.name(), "is no answer")),
                None => Answer::Int(scanner.number()?),
            };
            self.answers.insert((id, query), answer);
        }
        Ok(())
    }
}

fn types(scanner: &mut Scanner) -> Parsed<Vec<Type>> {
    let mut types = Vec::new();
    scanner.expect("(")?;
    while scanner.continues(")") {
        types.push(scanner.ty()?);
    }
    Ok(types)
}

impl Program for TextProgram {
    fn entry(&self) -> FuncId {
        self.func("main").expect("a program that is run defines @main")
    }

    fn name(&self, symbol: Symbol) -> String {
        match symbol {
            Symbol::Func(func) => self.names.funcs.0[func.index()].clone(),
            Symbol::Data(data) => self.names.data.0[data.index()].clone(),
            Symbol::Descriptor(descriptor) => self.names.descriptors.0[descriptor.index()].clone(),
            Symbol::Runtime(symbol) => symbol.name().into(),
        }
    }

    fn query_name(&self, query: QueryId) -> String {
        self.names.queries.0[query.index()].clone()
    }

    fn declaration(&self, func: FuncId) -> &Declaration {
        &self.declarations[&func]
    }

    fn body(&self, func: FuncId) -> Result<Function, Diagnostic> {
        self.bodies.get(&func).cloned().ok_or_else(|| Diagnostic::internal(Span::NONE, "an import has no body"))
    }

    fn data(&self, data: DataId) -> Data {
        self.data[&data].clone()
    }

    fn descriptor(&self, descriptor: DescId) -> Descriptor {
        self.descriptors[&descriptor].clone()
    }

    fn query(&self, query: QueryId) -> Query {
        let calls = self.answers.iter().any(|(key, answer)| key.1 == query && matches!(answer, Answer::Func(_)));
        Query { yields: if calls { Yields::Function } else { Yields::Word }, domain: Domain::Instantiated }
    }

    fn answer(&self, descriptor: DescId, query: QueryId) -> Answer {
        self.answers.get(&(descriptor, query)).copied().unwrap_or(Answer::None)
    }

    fn thrower(&self, fault: Fault) -> FuncId {
        self.func(fault.mnemonic()).expect("parsing defines every thrower")
    }
}

/// The names seen so far, each numbered when first used or defined.
#[derive(Default)]
pub struct Names {
    funcs: Namespace,
    data: Namespace,
    descriptors: Namespace,
    queries: Namespace,
}

impl Names {
    /// The symbol that comes next, if one does.
    pub fn symbol(&mut self, scanner: &mut Scanner) -> Parsed<Option<Symbol>> {
        Ok(Some(match () {
            _ if scanner.eat("@") => FuncId(self.funcs.intern(scanner.name())).into(),
            _ if scanner.eat("$") => DataId(self.data.intern(scanner.name())).into(),
            _ if scanner.eat("%") => DescId(self.descriptors.intern(scanner.name())).into(),
            _ if scanner.eat("!") => {
                let find = |name| RuntimeSymbol::ALL.into_iter().find(|symbol| symbol.name() == name);
                scanner.token("is not in the runtime", find)?.into()
            }
            _ => return Ok(None),
        }))
    }

    pub fn query(&mut self, scanner: &mut Scanner) -> Parsed<QueryId> {
        scanner.expect("?")?;
        Ok(QueryId(self.queries.intern(scanner.name())))
    }
}

#[derive(Default)]
struct Namespace(Vec<String>);

impl Namespace {
    fn find(&self, name: &str) -> Option<u32> {
        self.0.iter().position(|each| each == name).map(|index| index as u32)
    }

    fn intern(&mut self, name: &str) -> u32 {
        self.find(name).unwrap_or_else(|| {
            self.0.push(name.into());
            self.0.len() as u32 - 1
        })
    }

    fn all_defined(&self, sigil: char, is_defined: impl Fn(u32) -> bool) -> Parsed<()> {
        match (0..).zip(&self.0).find(|&(index, _)| !is_defined(index)) {
            Some((_, name)) => Err(format!("`{sigil}{name}` is not defined")),
            None => Ok(()),
        }
    }
}
