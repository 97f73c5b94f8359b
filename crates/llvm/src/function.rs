//! One function: its header, its blocks and the edges between them.
//!
//! Value `n` is `%vn`, or `%cn` as an `i1`, and block `n` is `%bn`. Block parameters become phis. An edge with
//! arguments gets a block of its own if it may share both ends with another, because a phi cannot tell those apart.

use std::collections::BTreeSet;
use std::fmt::{self, Display};

use whet_ir::*;

use crate::conditions::Conditions;
use crate::dwarf::Lines;
use crate::metadata::{FIRST_IS_COLD, ROLLED, SECOND_IS_COLD};
use crate::module::{Module, THREAD};
use crate::recursion;
use crate::syntax::{self, emit, list};

pub struct FunctionWriter<'a> {
    pub module: &'a Module<'a>,
    func: FuncId,
    pub body: &'a Function,
    pub conditions: Conditions,
    pub text: String,
    /// The declarations of the intrinsics that it calls.
    pub intrinsics: BTreeSet<String>,
    /// The name by which the function calls itself.
    recursion: String,
    temporaries: u32,
    pub lines: Option<Lines<'a>>,
}

/// A value without its type.
#[derive(Clone, Copy)]
pub struct Operand<'a> {
    module: &'a Module<'a>,
    pub ty: Type,
    kind: OperandKind,
}

#[derive(Clone, Copy)]
enum OperandKind {
    Constant(Constant),
    Value(Value),
}

#[derive(Clone, Copy)]
pub struct Temporary(u32);

/// The LLVM block from which an edge enters its target.
#[derive(Clone, Copy)]
struct Source {
    block: Block,
    /// The edge's position in its terminator, if it has a block of its own.
    own: Option<usize>,
}

impl<'a> FunctionWriter<'a> {
    /// The function's definition, and the declarations that it needs.
    pub fn write(
        module: &'a Module<'a>,
        func: FuncId,
        body: &'a Function,
        linkage: &str,
    ) -> (String, BTreeSet<String>) {
        let (text, intrinsics, name) = (String::new(), BTreeSet::new(), module.name(func));
        let subprogram = module.dwarf.subprogram(func);
        let lines = subprogram.zip(module.catalogue.program.debug_info()).map(|(it, info)| Lines::new(it, info));
        let (conditions, recursion) = (Conditions::new(body), name.into());
        let mut writer = Self { module, func, body, conditions, text, intrinsics, recursion, temporaries: 0, lines };
        let declaration = module.catalogue.program.declaration(func);
        let attributes = match declaration.inline {
            _ if let Some(subprogram) = subprogram => &subprogram.attributes(),
            // Endless recursion must overflow the stack, not become an endless loop.
            _ if recursion::is_endless(func, body) => r#" "disable-tail-calls"="true""#,
            _ if declaration.never_returns => " cold noinline optsize",
            Inline::Never => " noinline",
            Inline::Default | Inline::Always if recursion::is_worth_unrolling(func, body) => {
                let copy = format!("{} again\"", name.trim_end_matches('"'));
                writer.definition("internal", &copy, " alwaysinline");
                writer.recursion = copy;
                " noinline"
            }
            Inline::Default if declaration.growth == Growth::Compact => " minsize optsize",
            Inline::Default => "",
            Inline::Always => " inlinehint",
        };
        writer.definition(linkage, name, attributes);
        (writer.text, writer.intrinsics)
    }

    fn definition(&mut self, linkage: &str, name: &str, attributes: &str) {
        let body = self.body;
        let convention = syntax::convention(self.convention());
        let result = syntax::return_type(&body.signature.results);
        let params = self.parameters(body.params(), self.convention() == Convention::C);
        emit!(self.text, "\ndefine {linkage} {convention}{result} {name}({params}) #0{attributes} {{");

        let order = reverse_postorder(body);
        let mut incoming: Vec<Vec<(Source, &Edge)>> = vec![Vec::new(); body.blocks.len()];
        for (source, edge) in order.iter().flat_map(|&block| edges(body, block)) {
            incoming[edge.block.index()].push((source, edge));
        }
        for &block in &order {
            self.block(block, &incoming[block.index()]);
        }
        self.text.push_str("}\n");
    }

    /// The parameters of a definition, or the arguments of a call. See [`Convention::C`] for `is_marshalled`.
    pub fn parameters(&self, values: &[Value], is_marshalled: bool) -> String {
        let has_result_register = is_marshalled && self.module.catalogue.machine.platform.is_arm64();
        list(values.iter().map(|&value| self.operand(value)).enumerate().map(|(index, operand)| {
            match (index, operand.ty) {
                (0, Type::Ptr) if has_result_register => format!("ptr sret([0 x i8]) {operand}"),
                _ => operand.typed().to_string(),
            }
        }))
    }

    fn convention(&self) -> Convention {
        self.module.catalogue.program.declaration(self.func).convention()
    }

    /// What a call of `callee` names.
    pub fn callee(&self, callee: Value) -> String {
        if self.body.as_func(callee) == Some(self.func) {
            self.recursion.clone()
        } else {
            self.operand(callee).to_string()
        }
    }

    fn block(&mut self, block: Block, incoming: &[(Source, &Edge)]) {
        let data = &self.body[block];
        emit!(self.text, "b{}:", block.0);
        if block == Function::ENTRY {
            for (index, SlotData { size, align }) in self.body.slots.iter().enumerate() {
                emit!(self.text, "  %s{index} = alloca [{} x i8], align {}", size.max(&1), align.max(&1));
            }
            self.text.extend(self.lines.as_ref().map(|lines| lines.subprogram.declarations.as_str()));
        } else {
            for (index, &param) in data.params.iter().enumerate() {
                let choice = |(source, edge): &(Source, &Edge)| {
                    format!("[ {}, %{source} ]", self.operand(edge.arguments[index]))
                };
                let choices = list(incoming.iter().map(choice));
                self.define(param, format_args!("phi {} {choices}", syntax::ty(self.body.ty(param))));
            }
        }
        self.lines.iter_mut().for_each(Lines::start_block);
        data.insts.iter().for_each(|inst| self.placed(inst.site, |this| this.instruction(inst, data.cold)));
        self.lines.iter_mut().filter(|_| block == Function::ENTRY).for_each(Lines::end_prologue);
        self.placed(SiteId::NONE, |this| this.terminator(block));
        for (source, edge) in edges(self.body, block).filter(|(source, _)| source.own.is_some()) {
            emit!(self.text, "{source}:\n  br label %b{}", edge.block.0);
        }
    }

    /// Tells a debugger the line of what `write` writes.
    fn placed(&mut self, site: SiteId, write: impl FnOnce(&mut Self)) {
        let start = self.text.len();
        write(self);
        self.lines.iter_mut().for_each(|lines| lines.attach(&mut self.text, start, site));
    }

    fn terminator(&mut self, block: Block) {
        let body = self.body;
        let label = |(source, edge): (Source, &Edge)| match source.own {
            Some(_) => format!("label %{source}"),
            None => format!("label %b{}", edge.block.0),
        };
        let labels: Vec<String> = edges(body, block).map(label).collect();
        // In the class library, loops are mostly short, and those that are not are vectorised.
        let leads_back = body[block].terminator.edges().any(|edge| edge.block <= block);
        let is_library = self.module.catalogue.program.declaration(self.func).growth != Growth::Free;
        let hint = if leads_back && (is_library || body[block].cold) {
            format!(", !llvm.loop {ROLLED}")
        } else {
            String::new()
        };
        match &body[block].terminator {
            Terminator::Jump(_) => emit!(self.text, "  br {}{hint}", labels[0]),
            Terminator::Branch { condition, then, otherwise } => {
                let condition = self.condition(*condition);
                let weights = match (body[then.block].cold, body[otherwise.block].cold) {
                    (true, false) => format!(", !prof {FIRST_IS_COLD}"),
                    (false, true) => format!(", !prof {SECOND_IS_COLD}"),
                    _ => String::new(),
                };
                emit!(self.text, "  br i1 {condition}, {}, {}{weights}{hint}", labels[0], labels[1]);
            }
            Terminator::Switch { value, cases, .. } => {
                let value = self.operand(*value);
                emit!(self.text, "  switch {}, {} [", value.typed(), labels[cases.len()]);
                for ((case, _), label) in cases.iter().zip(&labels) {
                    emit!(self.text, "    {} {case}, {label}", syntax::ty(value.ty));
                }
                emit!(self.text, "  ]");
            }
            Terminator::Return(values) => {
                let values: Vec<_> = values.iter().map(|&value| self.operand(value).typed().to_string()).collect();
                self.return_(&values);
            }
            Terminator::Unwind if self.convention() == Convention::Managed => {
                let results = body.signature.results.split_last().map_or(&[][..], |(_thrown, results)| results);
                let undefined = results.iter().map(|&ty| format!("{} undef", syntax::ty(ty)));
                self.return_(&undefined.chain(["i8 1".into()]).collect::<Vec<_>>());
            }
            Terminator::Unwind | Terminator::Unreachable => emit!(self.text, "  unreachable"),
            Terminator::Guard { .. } => unreachable!("expansion removes guards"),
        }
    }

    fn return_(&mut self, typed_values: &[String]) {
        match typed_values {
            [] => return emit!(self.text, "  ret void"),
            [only] => return emit!(self.text, "  ret {only}"),
            _ => {}
        }
        let ty = syntax::return_type(&self.body.signature.results);
        let mut aggregate = String::from("undef");
        for (index, value) in typed_values.iter().enumerate() {
            aggregate = self.temporary(format_args!("insertvalue {ty} {aggregate}, {value}, {index}")).to_string();
        }
        emit!(self.text, "  ret {ty} {aggregate}");
    }

    pub fn operand(&self, value: Value) -> Operand<'a> {
        let kind = self.body.as_constant(value).map_or(OperandKind::Value(value), OperandKind::Constant);
        Operand { module: self.module, ty: self.body.ty(value), kind }
    }

    /// Whether a value is other than zero, as an `i1`.
    pub fn condition(&mut self, value: Value) -> String {
        if self.conditions.is_comparison(value) {
            return format!("%c{}", value.0);
        }
        let value = self.operand(value);
        self.temporary(format_args!("icmp ne {}, {}", value.typed(), syntax::bits(value.ty, 0))).to_string()
    }

    pub fn define(&mut self, value: Value, instruction: impl Display) {
        emit!(self.text, "  %v{} = {instruction}", value.0);
    }

    pub fn temporary(&mut self, instruction: impl Display) -> Temporary {
        self.temporaries += 1;
        emit!(self.text, "  {} = {instruction}", Temporary(self.temporaries));
        Temporary(self.temporaries)
    }
}

fn edges(body: &Function, block: Block) -> impl Iterator<Item = (Source, &Edge)> {
    let terminator = &body[block].terminator;
    let may_repeat = match terminator {
        Terminator::Branch { then, otherwise, .. } => then.block == otherwise.block,
        other => matches!(other, Terminator::Switch { .. }),
    };
    terminator.edges().enumerate().map(move |(position, edge)| {
        let needs_block = may_repeat && !edge.arguments.is_empty();
        (Source { block, own: needs_block.then_some(position) }, edge)
    })
}

impl<'a> Operand<'a> {
    pub fn typed(self) -> impl Display + use<'a> {
        fmt::from_fn(move |f| write!(f, "{} {self}", syntax::ty(self.ty)))
    }
}

impl Display for Operand<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind {
            OperandKind::Value(value) => write!(f, "%v{}", value.0),
            OperandKind::Constant(Constant::Bits(bits)) => syntax::bits(self.ty, bits).fmt(f),
            OperandKind::Constant(Constant::Slot(slot)) => write!(f, "%s{}", slot.0),
            OperandKind::Constant(Constant::ThreadState) => f.write_str(THREAD),
            OperandKind::Constant(Constant::Address(symbol)) => match self.ty {
                Type::Ptr => f.write_str(self.module.name(symbol)),
                ty => write!(f, "ptrtoint (ptr {} to {})", self.module.name(symbol), syntax::ty(ty)),
            },
        }
    }
}

impl Display for Temporary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "%t{}", self.0)
    }
}

impl Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "b{}", self.block.0)?;
        self.own.map_or(Ok(()), |position| write!(f, ".{position}"))
    }
}
