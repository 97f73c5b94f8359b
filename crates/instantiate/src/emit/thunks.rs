//! The functions that have no lowered body.

use whet_abi::object;
use whet_symbols::{Member, MethodBody, MethodKind, MethodRef, TypeId, UnitId, WellKnown};

use super::{Emitter, Operand};
use crate::functions::{Code, Prototype};

impl Emitter<'_> {
    pub(super) fn thunk(&mut self, code: Code) {
        let (Code::Method(method)
        | Code::Unboxing(method)
        | Code::IgnoringTarget(method)
        | Code::Multicast(method)
        | Code::NotCompiled(method)) = code
        else {
            return self.entry();
        };
        let Prototype { mut params, result } = self.program.prototype(method);
        if let Code::IgnoringTarget(_) = code {
            params.insert(0, TypeId::OBJECT);
        }
        self.result = result;
        let mut operands = self.parameters(&params);
        let value = match code {
            Code::Unboxing(_) => {
                operands[0] = self.ir.offset(operands[0].scalar(), object::FIELDS as i32).into();
                self.call_direct(method, operands)
            }
            Code::IgnoringTarget(_) => self.call_direct(method, operands.split_off(1)),
            Code::Multicast(_) => self.multicast(method, &params, operands),
            Code::NotCompiled(_) => self.throw("NotCompiledFor", &operands[..1]),
            Code::Method(_) | Code::Entry => self.bodiless(method, operands),
        };
        self.ret(value);
    }

    fn bodiless(&mut self, method: MethodRef, operands: Vec<Operand>) -> Operand {
        let declared = &self.symbols[method.def];
        self.ir.span = declared.span;
        match declared.body {
            _ if declared.kind == MethodKind::DelegateInvoke => self.invoke_delegate(method, operands),
            MethodBody::Extern => {
                self.call_builtin(method, &operands).unwrap_or_else(|| self.unsupported("extern methods", self.result))
            }
            MethodBody::Abstract => self.impossible(self.result),
            _ => self.throw("ExpansionLimit", &[]),
        }
    }

    fn throw(&mut self, helper: &str, operands: &[Operand]) -> Operand {
        self.call_direct(self.program.helper("Throw", helper), operands.to_vec());
        self.impossible(self.result)
    }

    /// Runs the module initialisers, then `Main`, and gives the exit status (§7.1).
    fn entry(&mut self) {
        let symbols = self.symbols;
        for def in symbols.types_of(UnitId::PROGRAM) {
            for &member in symbols.members(def) {
                if let (Member::Method(method), Some(_)) = (member, symbols.find_attribute(member, "ModuleInitializer"))
                {
                    self.call_direct(symbols.method_ref(method), Vec::new());
                }
            }
        }
        let main = symbols.method_ref(self.program.main);
        let Prototype { params, mut result } = self.program.prototype(main);
        let arguments = params.iter().map(|_| self.call_helper("Startup", "MainArguments", &[])).collect();
        let mut value = self.call_direct(main, arguments);
        if symbols.is_well_known(result, WellKnown::Task) {
            (value, result) = (self.call_helper("AsyncMain", "Wait", value.values()), TypeId::VOID);
        } else if symbols.is_well_known(result, WellKnown::TaskOf) {
            value = self.call_helper("AsyncMain", "Result", value.values());
        }
        let status = if result == TypeId::VOID { self.call_helper("Startup", "End", &[]) } else { value };
        self.ret(status);
    }
}
