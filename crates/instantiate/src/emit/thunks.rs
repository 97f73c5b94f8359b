//! The functions that have no lowered body.

use whet_abi::object;
use whet_ir::{Alias, Convention, Fault, Program, RuntimeSymbol, Type as Scalar};
use whet_symbols::{Member, MethodBody, MethodKind, MethodRef, TypeId, WellKnown};

use super::{Emitter, Operand};
use crate::functions::{Code, Prototype};

impl Emitter<'_> {
    pub(super) fn thunk(&mut self, code: Code) {
        let value = match code {
            Code::Method(method) => {
                let operands = self.take_over(method, &[]);
                self.bodiless(method, operands)
            }
            Code::Unboxing(method) => {
                let mut operands = self.take_over(method, &[]);
                operands[0] = self.ir.offset(operands[0].scalar(), object::FIELDS as i32).into();
                self.call_direct(method, operands)
            }
            Code::IgnoringTarget(method) => {
                let operands = self.take_over(method, &[TypeId::OBJECT]).split_off(1);
                self.call_direct(method, operands)
            }
            Code::Multicast(invoke) => {
                let operands = self.take_over(invoke, &[]);
                self.multicast(invoke, operands)
            }
            Code::NotCompiled(method) => {
                let operands = self.take_over(method, &[]);
                self.throw("NotCompiledFor", &operands[..1])
            }
            Code::Callback(method, slot) => self.callback(method, slot),
            Code::CallingNative(invoke) => {
                let mut operands = self.take_over(invoke, &[]);
                let code = self.ir.load(Scalar::Ptr, operands.remove(0).scalar(), object::FIELDS as i32, Alias::Any);
                self.marshalled_call(invoke, code, operands, false)
            }
            Code::Forwarding(invoke) => {
                let operands = self.take_over(invoke, &[]);
                self.forward(invoke, operands)
            }
            Code::Invoker(owner, member, args) => self.invoker(owner, member, args).into(),
            Code::AttributeArguments(placement) => self.attribute_arguments(placement),
            Code::Thrower(fault) => return self.thrower(fault),
            Code::Attribute(placement) => self.attribute(self.program.attribute_at(placement)),
            Code::AssemblyAttribute(unit, number) => {
                self.attribute(&self.symbols.assembly_attributes(unit)[number as usize])
            }
            Code::Entry => {
                let program = self.code_address(Code::Program);
                self.call_helper("Startup", "Run", &[program])
            }
            Code::Program => self.whole_program(),
        };
        self.ret(value);
    }

    /// The parameters of a function that takes `leading` ones, and then stands in for the method.
    fn take_over(&mut self, method: MethodRef, leading: &[TypeId]) -> Vec<Operand> {
        let Prototype { params, result } = self.program.prototype(method);
        self.result = result;
        self.parameters(&[leading, &params].concat())
    }

    fn bodiless(&mut self, method: MethodRef, operands: Vec<Operand>) -> Operand {
        let declared = &self.symbols[method.def];
        self.ir.span = declared.span;
        match declared.body {
            _ if declared.kind == MethodKind::DelegateInvoke => self.invoke_delegate(method, operands),
            MethodBody::Extern => {
                let result = self.call_builtin(method, &operands).or_else(|| self.import(method, operands));
                result.unwrap_or_else(|| self.unsupported("`extern` methods without `[DllImport]`", self.result))
            }
            MethodBody::Abstract => self.impossible(self.result),
            _ => self.throw("ExpansionLimit", &[]),
        }
    }

    fn throw(&mut self, helper: &str, operands: &[Operand]) -> Operand {
        self.call_direct(self.program.helper("Throw", helper), operands.to_vec());
        self.impossible(self.result)
    }

    fn thrower(&mut self, fault: Fault) {
        let (thrower, thrown) = (self.program.thrower(fault), self.ir.cold_block());
        self.ir.handler = Some(thrown);
        self.ir.call(thrower, self.program.declaration(thrower), &[]);
        self.ir.handler = None;
        self.ir.switch_to(thrown);
        let (trace, site) = (self.ir.address(RuntimeSymbol::Trace), self.ir.param(0));
        self.ir.call_indirect(trace, Convention::C, &[site], &[]);
        self.ir.unwind();
    }

    pub(super) fn run_module_initialisers(&mut self) {
        let symbols = self.symbols;
        for def in symbols.user_units().rev().flat_map(|unit| symbols.types_of(unit)) {
            for &member in symbols.members(def) {
                if let (Member::Method(method), Some(_)) = (member, symbols.find_attribute(member, "ModuleInitializer"))
                {
                    self.call_direct(symbols.method_ref(method), Vec::new());
                }
            }
        }
    }

    /// Runs the module initialisers, then `Main`, and gives the exit status (§7.1).
    fn whole_program(&mut self) -> Operand {
        self.run_module_initialisers();
        let symbols = self.symbols;
        let main = symbols.method_ref(self.program.main);
        let Prototype { params, mut result } = self.program.prototype(main);
        let arguments = params.iter().map(|_| self.call_helper("Startup", "MainArguments", &[])).collect();
        let mut value = self.call_direct(main, arguments);
        if symbols.is_well_known(result, WellKnown::Task) {
            (value, result) = (self.call_helper("AsyncMain", "Wait", value.values()), TypeId::VOID);
        } else if symbols.is_well_known(result, WellKnown::TaskOf) {
            value = self.call_helper("AsyncMain", "Result", value.values());
        }
        self.call_helper("Startup", "AwaitThreads", &[]);
        if result == TypeId::VOID { self.call_helper("Startup", "End", &[]) } else { value }
    }
}
