//! Writes the IR of one function.
//!
//! Invariant: every local lives in a stack slot, and no IR value outlives its statement. Jumps therefore need no block
//! arguments; the optimiser builds the SSA form.

mod arrays;
mod calls;
mod casts;
mod delegates;
mod expressions;
mod intrinsics;
mod marshal;
mod memory;
mod native;
mod numbers;
mod objects;
mod reflection;
mod regions;
mod statements;
mod thunks;
mod vectors;

use std::cell::Cell;

use whet_base::{Diagnostic, FxHashSet, Span};
use whet_ir::{Block, Constant, FuncId, Function, FunctionBuilder, Program, SiteId, Symbol, Value, Values};
use whet_lowered::{Body, Expr, LocalId};
use whet_symbols::{MethodBody, MethodKind, MethodRef, Substitution, Symbols, TypeId};

use self::memory::Place;
use self::regions::Regions;
use crate::functions::Code;
use crate::{Frame, Instantiator};

/// Back ends address a frame by signed 32-bit offsets.
const MOST_FRAME_BYTES: u64 = 1 << 30;

/// Which variables get a place in the frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Places {
    All,
    /// A parameter that is only read stays a value.
    Needed,
}

pub(crate) fn function(program: &Instantiator, func: FuncId, places: Places) -> Result<Frame, Diagnostic> {
    let (code, signature) = (*program.functions.key(func.0), program.declaration(func).signature.clone());
    let body = match code {
        Code::Method(method) if program.has_lowered_body(method) => Some(program.lowering.body(method.def)?),
        _ => None,
    };
    let empty = Body {
        method: program.main,
        locals: vec![],
        parameters: vec![],
        label_count: 0,
        statements: vec![],
        span: Span::NONE,
        origin: None,
    };
    let mut emitter = Emitter::new(program, FunctionBuilder::new(signature), body.as_deref().unwrap_or(&empty));
    match code {
        Code::Method(method) if body.is_some() => emitter.method(method, places),
        _ => emitter.thunk(code),
    }
    emitter.finish()
}

impl Instantiator<'_> {
    fn has_lowered_body(&self, method: MethodRef) -> bool {
        let declared = &self.symbols[method.def];
        !matches!(declared.body, MethodBody::Extern | MethodBody::Abstract)
            && declared.kind != MethodKind::DelegateInvoke
            && self.budget.admits(self.symbols, method)
    }
}

/// A value of some C# type.
#[derive(Clone, Debug)]
enum Operand {
    Scalars(Values),
    /// The address of a copy that nothing else can change.
    Memory(Value),
}

impl Operand {
    fn void() -> Operand {
        Operand::Scalars(Values::new())
    }

    fn scalar(&self) -> Value {
        self.values()[0]
    }

    /// What a call passes for it.
    fn values(&self) -> &[Value] {
        match self {
            Operand::Scalars(values) => values,
            Operand::Memory(address) => std::slice::from_ref(address),
        }
    }
}

impl From<Value> for Operand {
    fn from(value: Value) -> Operand {
        Operand::Scalars(smallvec::smallvec![value])
    }
}

struct Emitter<'a> {
    program: &'a Instantiator<'a>,
    symbols: &'a Symbols,
    ir: FunctionBuilder,
    body: &'a Body,
    /// The instance being written, unless it is a thunk.
    instance: Option<MethodRef>,
    substitution: Substitution,
    /// A body names the same few types again and again.
    recently_closed: [Cell<(TypeId, TypeId)>; 32],
    result: TypeId,
    /// Each local's home, made on first use so that dead code needs no layouts.
    locals: Vec<Option<Place>>,
    /// By local: the parameters that need no home, since they are only read.
    unchanged: Vec<Option<Value>>,
    /// The slots that must be zero when `start` is reached.
    to_clear: Vec<Place>,
    start: Block,
    regions: Regions<'a>,
    /// For a debugger: the steps that have begun.
    steps: FxHashSet<Span>,
    failure: Option<Diagnostic>,
}

impl<'a> Emitter<'a> {
    fn new(program: &'a Instantiator<'a>, mut ir: FunctionBuilder, body: &'a Body) -> Emitter<'a> {
        let start = ir.block();
        ir.switch_to(start);
        (ir.span, ir.site) = (body.span, program.site_in(body, body.span));
        Emitter {
            program,
            symbols: program.symbols,
            ir,
            body,
            instance: None,
            substitution: Substitution::default(),
            recently_closed: [const { Cell::new((TypeId::VOID, TypeId::VOID)) }; _],
            result: TypeId::VOID,
            locals: vec![None; body.locals.len()],
            unchanged: vec![None; body.locals.len()],
            to_clear: Vec::new(),
            start,
            regions: Regions::of(body),
            steps: FxHashSet::default(),
            failure: None,
        }
    }

    fn method(&mut self, method: MethodRef, places: Places) {
        self.instance = Some(method);
        self.substitution = self.symbols.method_substitution(method);
        let prototype = self.program.prototype(method);
        self.result = prototype.result;
        let arguments = self.parameters(&prototype.params);
        for ((&local, ty), argument) in self.body.parameters.iter().zip(prototype.params).zip(arguments) {
            let is_simple =
                self.program.is_reference(ty) || self.symbols.is_pointer(ty) || self.program.primitive(ty).is_some();
            if self.program.debugging.for_debugger {
                // A debugger looks for every variable in a slot.
                self.locals[local.index()] = Some(self.copied(argument, ty));
            } else if places == Places::Needed && is_simple && !self.body.locals[local.index()].is_exposed {
                self.unchanged[local.index()] = Some(argument.scalar());
            } else {
                self.locals[local.index()] = Some(self.spill(argument, ty));
            }
        }
        self.initialise_on_entry(method);
        self.statements(&self.body.statements);
        if self.result == TypeId::VOID && !self.ir.is_terminated() {
            self.ret(Operand::void());
        }
    }

    fn finish(mut self) -> Result<Frame, Diagnostic> {
        self.ir.switch_to(Function::ENTRY);
        (self.ir.span, self.ir.site) = (self.body.span, SiteId::NONE);
        for place in std::mem::take(&mut self.to_clear) {
            self.clear(place);
        }
        self.ir.jump(self.start);
        let home = |(index, place): (usize, &Option<Place>)| match self.ir.function.as_constant((*place)?.base)? {
            Constant::Slot(slot) => Some((slot, LocalId::new(index), (*place)?.ty)),
            _ => None,
        };
        let homes = self.locals.iter().enumerate().filter_map(home).collect();
        let failure = self.program.size_error(self.body.span).or_else(|| self.frame_error()).or(self.failure);
        failure.map_or(Ok((self.ir.finish(), homes)), Err)
    }

    fn frame_error(&self) -> Option<Diagnostic> {
        let bytes: u64 = self.ir.function.slots.iter().map(|slot| u64::from(slot.size)).sum();
        let message = || format!("the variables of this method pass the limit of {} MB", MOST_FRAME_BYTES >> 20);
        (bytes > MOST_FRAME_BYTES).then(|| Diagnostic::limit(self.body.span, message()))
    }

    /// The function's parameters, gathered into operands of these types.
    fn parameters(&self, types: &[TypeId]) -> Vec<Operand> {
        let mut values = self.ir.function.params().iter().copied();
        let operands = types.iter().map(|&ty| match &self.program.layout(ty).scalars {
            Some(scalars) => Operand::Scalars(values.by_ref().take(scalars.len()).collect()),
            None => Operand::Memory(values.next().expect("a large struct is passed by address")),
        });
        operands.collect()
    }

    fn ret(&mut self, value: Operand) {
        match value {
            Operand::Scalars(values) => self.ir.ret(&values),
            Operand::Memory(address) => {
                let target = self.ir.param(self.ir.function.params().len() - 1);
                self.ir.copy_bytes(target, address, self.program.layout(self.result).size);
                self.ir.ret(&[]);
            }
        }
    }

    fn local(&mut self, local: LocalId) -> Place {
        if let Some(place) = self.locals[local.index()] {
            return place;
        }
        let place = self.temporary(self.closed(self.body.locals[local.index()].ty));
        self.to_clear.push(place);
        *self.locals[local.index()].insert(place)
    }

    /// What a type in the body means in this instance.
    fn closed(&self, ty: TypeId) -> TypeId {
        let recent = &self.recently_closed[ty.index() % self.recently_closed.len()];
        if recent.get().0 != ty {
            recent.set((ty, self.symbols.erase(self.symbols.substitute(ty, &self.substitution))));
        }
        recent.get().1
    }

    fn closed_method(&self, method: MethodRef) -> MethodRef {
        self.symbols.erase_method(self.symbols.substitute_method(method, &self.substitution))
    }

    fn type_of(&self, expr: &Expr) -> TypeId {
        self.closed(expr.ty)
    }

    fn descriptor(&mut self, ty: TypeId) -> Value {
        self.ir.address(Symbol::Descriptor(self.program.descriptor_of(ty)))
    }

    fn size_of(&mut self, ty: TypeId) -> Value {
        self.ir.i64(self.program.layout(ty).size.into())
    }

    /// Runs `then` if the condition holds.
    fn when(&mut self, condition: Value, then: impl FnOnce(&mut Self)) {
        let taken = self.ir.block();
        self.branch_to(condition, taken, then);
    }

    /// Like [`Self::when`], for a condition that seldom holds.
    fn seldom(&mut self, condition: Value, then: impl FnOnce(&mut Self)) {
        let taken = self.ir.cold_block();
        self.branch_to(condition, taken, then);
    }

    fn branch_to(&mut self, condition: Value, taken: Block, then: impl FnOnce(&mut Self)) {
        let after = self.ir.block();
        self.ir.branch(condition, taken, after);
        self.ir.switch_to(taken);
        then(self);
        self.ir.fall_into(after);
    }

    /// The value of `then` if the condition holds, or else the type's default value.
    fn or_default(&mut self, ty: TypeId, condition: Value, then: impl FnOnce(&mut Self) -> Operand) -> Operand {
        let result = self.temporary(ty);
        self.clear(result);
        self.when(condition, |this| {
            let value = then(this);
            this.write(result, value);
        });
        self.read(result)
    }

    /// Ends a path that cannot be taken with these type arguments, giving a value only to keep the IR well formed.
    fn impossible(&mut self, ty: TypeId) -> Operand {
        self.ir.unreachable();
        self.default_value(ty)
    }

    fn unsupported(&mut self, what: &str, ty: TypeId) -> Operand {
        self.failure.get_or_insert(Diagnostic::unsupported(self.ir.span, what));
        self.impossible(ty)
    }
}
