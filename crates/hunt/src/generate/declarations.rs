//! Types, fields and functions.

use super::{Context, Form, Generator, Passing, Routine, Type};
use crate::code::{Code, code};

impl Generator {
    pub(super) fn program(&mut self, seed: u64) -> Code {
        let mut members = Vec::new();
        for _ in 0..self.rng.u8(..3) {
            members.push(self.struct_declaration());
        }
        if self.rng.bool() {
            members.push(self.classes());
        }
        for _ in 0..self.rng.u8(1..4) {
            let (name, ty) = (self.fresh("g"), self.random_type());
            members.push(code![format!("static {ty} {name} = "), self.value(&ty, 0), ";\n"].optional());
            self.declare(&name, &ty, true, false);
        }
        if self.one_in(3) {
            members.push(self.class_with_static_constructor());
        }
        for _ in 0..self.rng.u8(1..4) {
            let is_generic = self.one_in(4);
            members.push(code!["static ", self.named_function("M", None, is_generic, 2)].optional());
        }
        let (run, _) = self.function(Context::default(), |it| {
            let steps: Vec<_> = (0..5).map(|step| if step < 2 { it.local() } else { it.guarded() }).collect();
            let calls: Vec<_> = it.routines.clone().iter().map(|routine| it.logged_call(routine)).collect();
            code![steps, calls, it.log_variables(0)]
        });
        code![format!("static class P{seed} {{\n"), members, "public static void Run() {\n", run, "}\n}\n"]
    }

    fn struct_declaration(&mut self) -> Code {
        let fields: Vec<Type> = (0..self.rng.u8(1..6)).map(|_| self.random_type()).collect();
        let (ty, declared) = (Type::Struct(self.structs.len()), self.fields(&fields));
        self.structs.push(fields.clone());
        let method = self.named_function("Change", Some((&ty, &fields)), false, 1);
        code![format!("struct {ty} : IDigest {{\n"), declared, code!["public ", method].optional(), "}\n"].optional()
    }

    /// `Node`, and two subclasses that override its method.
    fn classes(&mut self) -> Code {
        let fields: Vec<Type> = (0..self.rng.u8(1..4)).map(|_| self.random_type()).collect();
        let declared = self.fields(&fields);
        self.class_fields = Some(fields.clone());
        let mut routine = self.signature("Act", Some(Type::Class), false);
        let [base, left, right] = [(); 3].map(|()| self.body(&mut routine, &fields, false, 1));
        self.routines.push(routine);
        code![
            code!["class Node : IDigest {\n", declared, code!["public virtual ", base].optional(), "}\n"].optional(),
            code!["class Left : Node {\n", code!["public override ", left].optional(), "}\n"].optional(),
            code!["sealed class Right : Left {\n", code!["public override ", right].optional(), "}\n"].optional(),
        ]
    }

    /// The log shows when its constructor runs.
    fn class_with_static_constructor(&mut self) -> Code {
        let (name, ty) = (self.fresh("Late"), self.random_type());
        let header = format!("static class {name} {{\npublic static {ty} Value;\nstatic {name}() {{\nLog.Put(6);\n");
        let value = self.value(&ty, 0);
        self.declare(&format!("{name}.Value"), &ty, true, false);
        code![header, "Value = ", value, ";\n}\n}\n"].optional()
    }

    /// Digests leave out what could lead back to the same object.
    fn fields(&mut self, fields: &[Type]) -> Code {
        let declare = |(index, ty)| Code::from(format!("public {ty} F{index};\n")).optional();
        let numbers = fields.iter().enumerate().filter(|(_, ty)| matches!(ty, Type::Number(_) | Type::Struct(_)));
        let digests: Vec<_> = numbers.map(|(index, ty)| self.log(format!("F{index}").into(), ty)).collect();
        let declared: Vec<_> = fields.iter().enumerate().map(declare).collect();
        code![declared, "public void Digest() {\n", digests, "}\n"]
    }

    /// A method or local function, from its result type on. It can be called afterwards.
    pub(super) fn named_function(
        &mut self,
        prefix: &str,
        receiver: Option<(&Type, &[Type])>,
        is_generic: bool,
        depth: u32,
    ) -> Code {
        let mut routine = self.signature(prefix, receiver.map(|it| it.0.clone()), is_generic);
        let code = self.body(&mut routine, receiver.map_or(&[], |it| it.1), is_generic, depth);
        self.routines.push(routine);
        code
    }

    fn signature(&mut self, prefix: &str, receiver: Option<Type>, is_generic: bool) -> Routine {
        let mut params = Vec::from_iter(is_generic.then_some((Passing::Value, Type::Parameter)));
        let outer = std::mem::replace(&mut self.context.is_generic, is_generic);
        let form =
            if receiver.is_some() { Form::PLAIN } else { Form { awaits: self.one_in(8), yields: self.one_in(6) } };
        // Some take more than the registers hold.
        let most = if self.one_in(12) { 18 } else { 3 };
        for _ in 0..self.rng.u8(..=most) {
            let by_reference = [Passing::Ref, Passing::In].get(self.rng.usize(..7)).filter(|_| form == Form::PLAIN);
            params.push((by_reference.copied().unwrap_or(Passing::Value), self.random_type()));
        }
        let result = self.random_type();
        self.context.is_generic = outer;
        Routine { name: self.fresh(prefix), receiver, params, result, form, work: 0 }
    }

    fn body(&mut self, routine: &mut Routine, fields: &[Type], is_generic: bool, depth: u32) -> Code {
        let (result, form) = (&routine.result, routine.form);
        let context = Context {
            result: Some(result.clone()),
            form,
            may: form,
            is_generic: is_generic || self.context.is_generic,
            ..Context::default()
        };
        let (code, work) = self.function(context, |it| {
            let outer = it.variables.len();
            for (index, ty) in fields.iter().enumerate() {
                it.declare(&format!("F{index}"), ty, true, routine.receiver != Some(Type::Class));
            }
            let mut params = Vec::new();
            for (passing, ty) in &routine.params {
                let name = it.fresh("p");
                params.push(format!("{}{ty} {name}", passing.keyword()));
                it.declare(&name, ty, *passing != Passing::In, *passing != Passing::Value);
            }
            let generic = if is_generic { "<T>" } else { "" };
            let declared = match form {
                Form::PLAIN => result.to_string(),
                Form { yields: false, .. } => format!("async Task<{result}>"),
                Form { awaits: false, .. } => format!("IEnumerable<{result}>"),
                _ => format!("async IAsyncEnumerable<{result}>"),
            };
            let header = format!("{declared} {}{generic}({}) {{\n", routine.name, params.join(", "));
            let ending = if form.yields { "yield return " } else { "return " };
            code![header, it.statements(depth), it.log_variables(outer), ending, it.value(result, 2), ";\n}\n"]
        });
        routine.work = routine.work.max(work);
        code
    }
}

impl Passing {
    pub(super) fn keyword(self) -> &'static str {
        match self {
            Passing::Value => "",
            Passing::Ref => "ref ",
            Passing::In => "in ",
        }
    }
}
