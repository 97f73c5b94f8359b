//! Declares a library's exports in C, with the structs and enums that they mention.
//!
//! Invariant: C lays each struct out as whet does, and the header asserts its size.

use whet_base::{Diagnostic, FxHashMap, FxHashSet};
use whet_symbols::{FieldKind, FieldRef, RefKind, Special, Type, TypeId};

use super::exports::Export;
use super::marshalling::{How, Marshalled};
use crate::Instantiator;

/// The first line of every header.
pub const HEADER_MARK: &str = "/* Written by whet. */";

/// Of C and C++, with the macros that the header's own includes define.
const KEYWORDS: &str = "\
    alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char class compl concept const \
    const_cast consteval constexpr constinit continue co_await co_return co_yield decltype default delete do double \
    dynamic_cast else enum explicit export extern false float for friend goto if inline int linux long mutable \
    namespace new noexcept not not_eq NULL nullptr operator or or_eq private protected public register \
    reinterpret_cast requires restrict return short signed sizeof static static_assert static_cast struct switch \
    template this thread_local throw true try typedef typeid typename typeof union unix unsigned using virtual void \
    volatile wchar_t while xor xor_eq";

pub(crate) fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| !c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && !KEYWORDS.split(' ').any(|keyword| keyword == name)
}

struct Header<'a> {
    program: &'a Instantiator<'a>,
    /// The structs and enums, each after those that it holds.
    types: Vec<TypeId>,
    names: FxHashMap<TypeId, String>,
    /// The names of functions and types.
    taken: FxHashSet<String>,
}

/// A field of a struct, or a run of them.
struct Field {
    name: String,
    ty: TypeId,
    offset: u32,
    size: u32,
    is_array: bool,
}

impl Instantiator<'_> {
    pub fn c_header(&self) -> Result<String, Diagnostic> {
        self.exports.iter().try_for_each(|&export| self.check_export(export))?;
        let taken = self.exports.iter().map(|export| export.name.to_string()).collect();
        let mut header = Header { program: self, types: Vec::new(), names: FxHashMap::default(), taken };
        let mut mentioned: Vec<_> = self.exports.iter().flat_map(|&export| header.passed_types(export)).rev().collect();
        while let Some(ty) = mentioned.pop() {
            header.collect(ty, &mut mentioned);
        }

        let mut text = format!("{HEADER_MARK}\n#pragma once\n\n");
        text += "#include <assert.h>\n#include <stdbool.h>\n#include <stdint.h>\n\n";
        text += "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n";
        text.extend(header.types.iter().map(|&ty| header.type_name(ty)));
        text.extend(header.types.iter().map(|&ty| header.definition(ty)));
        text += if header.types.is_empty() { "" } else { "\n" };
        text.extend(self.exports.iter().map(|&export| header.prototype(export)));
        Ok(text + "\n#ifdef __cplusplus\n}\n#endif\n")
    }
}

impl Header<'_> {
    /// Those of the parameters, then of the result.
    fn passed_types(&self, export: Export) -> Vec<TypeId> {
        let signature = self.program.native_signature(self.program.symbols.method_ref(export.method));
        let passed = |form: Marshalled| if let How::Resized(integer) = form.how { integer } else { form.ty };
        signature.into_iter().flat_map(|it| it.params.into_iter().chain([it.result])).map(passed).collect()
    }

    /// Names the type and those that it holds. What they point to is left in `mentioned`.
    fn collect(&mut self, ty: TypeId, mentioned: &mut Vec<TypeId>) {
        let symbols = self.program.symbols;
        match &symbols[ty] {
            &Type::Pointer(target) => mentioned.push(target),
            Type::FunctionPointer(shape) if shape.unmanaged => {
                mentioned.extend(shape.params.iter().map(|&(_, ty)| ty).chain([shape.return_type]));
            }
            Type::Named { .. } if self.is_declared(ty) && !self.names.contains_key(&ty) => {
                let name = self.identifier(&symbols.display(ty).to_string());
                self.taken.insert(name.clone());
                self.names.insert(ty, name);
                self.fields(ty).iter().for_each(|field| self.collect(field.ty, mentioned));
                self.types.push(ty);
            }
            _ => {}
        }
    }

    /// Whether it is a struct or enum that C can have.
    fn is_declared(&self, ty: TypeId) -> bool {
        /// A generic struct can point to ever larger instances of itself.
        const LONGEST_NAME: usize = 200;
        primitive_name(ty).is_none()
            && self.program.layout(ty).references.is_empty()
            && self.program.symbols.display(ty).to_string().len() <= LONGEST_NAME
    }

    /// A name that C accepts, and that no function or type has.
    fn identifier(&self, name: &str) -> String {
        let words = name.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty());
        let mut name = words.collect::<Vec<_>>().join("_");
        if !name.starts_with(|c: char| !c.is_ascii_digit()) {
            name.insert(0, '_');
        }
        while !is_identifier(&name) || self.taken.contains(&name) {
            name.push('_');
        }
        name
    }

    /// Identifiers for the names, which all differ.
    fn identifiers<'n>(&self, names: impl Iterator<Item = &'n str>) -> Vec<String> {
        let mut all = Vec::new();
        for name in names {
            let mut name = self.identifier(name);
            while all.contains(&name) {
                name = self.identifier(&(name + "_"));
            }
            all.push(name);
        }
        all
    }

    /// In order of offset.
    fn fields(&self, owner: TypeId) -> Vec<Field> {
        let (program, symbols, layout) = (self.program, self.program.symbols, self.program.layout(owner));
        let is_inline_array = symbols.type_attribute(owner, "InlineArray").is_some();
        // A field that the compiler made is named `<Property>` and more.
        let names =
            layout.fields.iter().map(|&(def, _)| symbols[def].name.as_str().split('>').next().unwrap_or_default());
        let field = |(&(def, offset), name)| {
            let field = FieldRef { def, owner };
            let size = if is_inline_array { layout.size } else { program.field_layout(field).size };
            let is_array = is_inline_array || matches!(symbols[def].kind, FieldKind::FixedBuffer { .. });
            Field { name, ty: program.stored_type(field), offset, size, is_array }
        };
        let mut fields: Vec<_> = layout.fields.iter().zip(self.identifiers(names)).map(field).collect();
        fields.sort_by_key(|field| field.offset);
        fields
    }

    fn type_name(&self, ty: TypeId) -> String {
        let name = &self.names[&ty];
        match self.program.symbols.enum_underlying(ty) {
            Some(integer) => format!("typedef {};\n", self.declaration(integer, name)),
            None => format!("typedef {} {name} {name};\n", keyword(&self.fields(ty))),
        }
    }

    fn definition(&self, ty: TypeId) -> String {
        let (program, name) = (self.program, &self.names[&ty]);
        if let Some(members) = program.enum_members(ty) {
            let value = |bits: u64| if program.is_signed(ty) { (bits as i64).to_string() } else { format!("{bits}u") };
            let names = members.iter().map(|(_, member)| format!("{name}_{member}")).collect::<Vec<_>>();
            let define = |(&(bits, _), member)| format!("#define {member} (({name}){})\n", value(bits));
            let names = self.identifiers(names.iter().map(String::as_str));
            return format!("\n{}", members.iter().zip(names).map(define).collect::<String>());
        }
        let (layout, fields) = (program.layout(ty), self.fields(ty));
        let align = |field: &Field| program.layout(field.ty).align;
        let is_aligned = fields.iter().all(|field| field.offset.is_multiple_of(align(field).min(layout.align)));
        let pack = if is_aligned && layout.size.is_multiple_of(layout.align) { layout.align } else { 1 };

        let (is_union, mut end) = (keyword(&fields) == "union", 0u32);
        let mut text = format!("{} {name} {{\n", keyword(&fields));
        for field in &fields {
            let count = field.size / program.layout(field.ty).size;
            let declarator = if field.is_array { format!("{}[{count}]", field.name) } else { field.name.clone() };
            let (member, start) = (self.declaration(field.ty, &declarator), if is_union { 0 } else { end });
            let padding = format!("uint8_t _before_{}[{}];", field.name, field.offset - start);
            text += &match start.next_multiple_of(align(field).min(pack)) == field.offset {
                true => format!("    {member};\n"),
                false if is_union => format!("    struct {{ {padding} {member}; }};\n"),
                false => format!("    {padding}\n    {member};\n"),
            };
            end = end.max(field.offset + field.size);
        }
        if end.next_multiple_of(pack) < layout.size {
            text += &format!("    uint8_t _padding[{}];\n", layout.size - if is_union { 0 } else { end });
        }
        text += "};\n";
        if fields.iter().any(|field| align(field) > pack) {
            text = format!("#pragma pack(push, {pack})\n{text}#pragma pack(pop)\n");
        }
        format!("\n{text}static_assert(sizeof({name}) == {}, \"as in C#\");\n", layout.size)
    }

    fn prototype(&self, export: Export) -> String {
        let (mut types, params) = (self.passed_types(export), &self.program.symbols.signature(export.method).params);
        let (result, names) =
            (types.pop().unwrap_or(TypeId::VOID), self.identifiers(params.iter().map(|it| it.name.as_str())));
        let params = types.iter().zip(names).map(|(&ty, name)| self.declaration(ty, &name));
        self.declaration(result, &format!("{}({})", export.name, parameter_list(params))) + ";\n"
    }

    /// C wraps the `declarator` in its type, from the inside out.
    fn declaration(&self, ty: TypeId, declarator: &str) -> String {
        let passed = |kind: RefKind, ty| self.program.passed_type(kind, ty);
        match &self.program.symbols[ty] {
            &Type::Pointer(target) => self.declaration(target, &format!("*{declarator}")),
            Type::FunctionPointer(shape) if shape.unmanaged => {
                let params = shape.params.iter().map(|&(kind, ty)| self.declaration(passed(kind, ty), ""));
                self.declaration(
                    passed(shape.return_ref, shape.return_type),
                    &format!("(*{declarator})({})", parameter_list(params)),
                )
            }
            Type::FunctionPointer(_) => format!("void *{declarator}"),
            _ => {
                let name = primitive_name(ty).or(self.names.get(&ty).map(String::as_str)).unwrap_or("void");
                format!("{name} {declarator}").trim_end().into()
            }
        }
    }
}

fn keyword(fields: &[Field]) -> &'static str {
    if fields.windows(2).any(|pair| pair[0].offset + pair[0].size > pair[1].offset) { "union" } else { "struct" }
}

fn parameter_list(params: impl Iterator<Item = String>) -> String {
    params.reduce(|all, next| all + ", " + &next).unwrap_or("void".into())
}

fn primitive_name(ty: TypeId) -> Option<&'static str> {
    Some(match ty.special()? {
        Special::Bool => "bool",
        Special::SByte => "int8_t",
        Special::Byte => "uint8_t",
        Special::Short => "int16_t",
        Special::UShort | Special::Char => "uint16_t",
        Special::Int => "int32_t",
        Special::UInt => "uint32_t",
        Special::Long => "int64_t",
        Special::ULong => "uint64_t",
        Special::NInt => "intptr_t",
        Special::NUInt => "uintptr_t",
        Special::Float => "float",
        Special::Double => "double",
        _ => return None,
    })
}
