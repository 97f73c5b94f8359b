//! Decides how each argument, result and field is converted for native code, by .NET's default rules.

use whet_abi::{Platform, WORD};
use whet_ir::Type as Scalar;
use whet_symbols::{Attribute, Constant, FieldRef, Member, MethodRef, RefKind, Type, TypeDefId, TypeId, WellKnown};

use super::c_abi::{CCall, Shape};
use crate::Instantiator;

/// `CharSet.Unicode` and `StringMarshalling.Utf16`
const CHARSET_UNICODE: i128 = 3;
const MARSHALLING_UTF16: i128 = 2;
/// It means UTF-16 on Windows, and UTF-8 elsewhere.
const CHARSET_AUTO: i128 = 4;
/// A class with sequential layout can contain itself, and then has no native form.
const DEEPEST: u32 = 32;

/// How a value of `ty` appears to native code.
#[derive(Clone, Debug)]
pub(crate) struct Marshalled {
    pub ty: TypeId,
    pub how: How,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub(crate) enum How {
    /// As it is: a number, a pointer, a `ref`, or a struct of such.
    Same,
    /// A `bool` or `char`, as this integer.
    Resized(TypeId),
    /// A pointer to characters that end in a zero.
    Text {
        wide: bool,
    },
    /// A `StringBuilder`, as a buffer that is copied back.
    Builder {
        wide: bool,
    },
    /// The address of the first element.
    Array,
    /// An array of UTF-8 strings.
    Strings,
    Delegate,
    /// A `SafeHandle`, as the number that it holds.
    Handle,
    /// A string or an array in a struct, in place.
    InlineText {
        wide: bool,
    },
    InlineArray {
        length: u32,
    },
    /// A struct or a class, field by field.
    Fields(Vec<(FieldRef, u32, Marshalled)>),
    /// A `ref` or an object, as the address of a converted copy.
    Indirect {
        target: Box<Marshalled>,
        copies_in: bool,
        copies_out: bool,
    },
}

pub(crate) struct NativeSignature {
    pub params: Vec<Marshalled>,
    pub result: Marshalled,
}

impl NativeSignature {
    pub fn call(&self, platform: Platform) -> CCall {
        let params: Vec<Shape> = self.params.iter().map(|param| param.shape.clone()).collect();
        CCall::new(platform, &params, &self.result.shape)
    }
}

/// What surrounds a value: its `[MarshalAs]`, and whether characters are UTF-16 by default.
#[derive(Clone, Copy, Default)]
struct Context<'a> {
    hint: Option<&'a Attribute>,
    wide: bool,
    depth: u32,
}

fn pointer(ty: TypeId, how: How) -> Marshalled {
    Marshalled { ty, how, shape: Shape::of(Scalar::Ptr) }
}

impl Instantiator<'_> {
    /// The `[DllImport]` or `[LibraryImport]` of a method.
    pub(crate) fn import_attribute(&self, method: MethodRef) -> Option<&Attribute> {
        ["DllImport", "LibraryImport"]
            .into_iter()
            .find_map(|name| self.symbols.find_attribute(Member::Method(method.def), name))
    }

    /// For an import, a method that only native code calls, or a delegate's `Invoke`. The error is the type that whet
    /// cannot pass.
    pub(crate) fn native_signature(&self, method: MethodRef) -> Result<NativeSignature, TypeId> {
        let (symbols, import) = (self.symbols, self.import_attribute(method));
        let (signature, wide) = (symbols.signature(method.def), self.is_wide(import));
        let params = signature.params.iter().zip(symbols.param_types(method)).map(|(param, ty)| {
            let find = |name| Attribute::find(&param.attributes, name);
            let value = self.marshalled(symbols.erase(ty), Context { hint: find("MarshalAs"), wide, depth: 0 })?;
            let is_object = self.is_reference(value.ty) && matches!(value.how, How::Fields(_));
            let (copies_in, copies_out) = match param.ref_kind {
                RefKind::None if !is_object => return Ok(value),
                // .NET pins an object whose fields need no conversion, so native code can change it.
                RefKind::None => (true, find("Out").is_some() || value.is_plain()),
                _ if is_object => return Err(value.ty),
                kind if matches!(value.how, How::Handle) && !matches!(kind, RefKind::Out) => return Err(value.ty),
                _ if matches!(value.how, How::Same) => return Ok(pointer(symbols.pointer(value.ty), How::Same)),
                kind => (kind != RefKind::Out, matches!(kind, RefKind::Ref | RefKind::Out)),
            };
            let ty = self.passed_type(param.ref_kind, value.ty);
            Ok(pointer(ty, How::Indirect { target: Box::new(value), copies_in, copies_out }))
        });
        let hint = symbols.attributes(Member::Method(method.def)).iter().find(|it| it.name.as_str() == "MarshalAs");
        let result = self.marshalled(self.prototype(method).result, Context { hint, wide, depth: 0 })?;
        if self.is_reference(result.ty) && !matches!(result.how, How::Text { .. } | How::Delegate | How::Handle) {
            return Err(result.ty);
        }
        Ok(NativeSignature { params: params.collect::<Result<_, _>>()?, result })
    }

    /// The native form of a struct or class by itself.
    pub(crate) fn native_form(&self, ty: TypeId) -> Result<Marshalled, TypeId> {
        let form = self.marshalled(ty, Context::default())?;
        if self.is_reference(ty) && !matches!(form.how, How::Fields(_)) { Err(ty) } else { Ok(form) }
    }

    /// The bits of a value, whatever it holds: what a function pointer passes.
    pub(crate) fn unconverted(&self, ty: TypeId) -> Marshalled {
        Marshalled { ty, how: How::Same, shape: self.shape_of(ty) }
    }

    /// The letter that a `[DllImport]` lets Windows add to a function's name.
    pub(crate) fn name_suffix(&self, import: &Attribute) -> Option<char> {
        let is_exact = import.name.as_str() == "LibraryImport"
            || self.setting(import, "ExactSpelling") == Some(&Constant::Bool(true));
        (self.platform.is_windows() && !is_exact).then(|| if self.is_wide(Some(import)) { 'W' } else { 'A' })
    }

    fn is_safe_handle(&self, ty: TypeId) -> bool {
        self.symbols.self_and_bases(ty).any(|ty| self.symbols.is_well_known(ty, WellKnown::SafeHandle))
    }

    fn is_wide(&self, attribute: Option<&Attribute>) -> bool {
        let setting = |name| self.setting(attribute?, name)?.as_integer();
        setting("CharSet") == Some(CHARSET_UNICODE)
            || setting("CharSet") == Some(CHARSET_AUTO) && self.platform.is_windows()
            || setting("StringMarshalling") == Some(MARSHALLING_UTF16)
    }

    fn marshalled(&self, ty: TypeId, context: Context) -> Result<Marshalled, TypeId> {
        let symbols = self.symbols;
        let hints = context.hint.map(|attribute| symbols.argument_words(attribute, 0)).unwrap_or_default();
        let hinted = |words: &[&str]| hints.iter().any(|hint| words.contains(&hint.as_str()));
        let wide = hinted(&["LPWStr", "U2", "I2"]) || context.wide && !hinted(&["LPStr", "LPUTF8Str", "U1", "I1"]);
        let length =
            || context.hint.and_then(|hint| self.setting(hint, "SizeConst")?.as_integer()?.try_into().ok()).ok_or(ty);
        let resized = |integer| Marshalled { ty, how: How::Resized(integer), shape: self.shape_of(integer) };
        let character = if wide { TypeId::USHORT } else { TypeId::BYTE };
        Ok(match symbols[ty] {
            _ if ty == TypeId::BOOL => resized(if hinted(&["U1", "I1"]) { TypeId::BYTE } else { TypeId::INT }),
            _ if ty == TypeId::CHAR => resized(character),
            _ if self.is_blittable(ty) => self.unconverted(ty),
            _ if ty == TypeId::STRING && hinted(&["ByValTStr"]) => {
                Marshalled { ty, how: How::InlineText { wide }, shape: self.shape_of(character).repeated(length()?) }
            }
            _ if ty == TypeId::STRING => pointer(ty, How::Text { wide }),
            _ if symbols.is_delegate(ty) => pointer(ty, How::Delegate),
            _ if context.depth == 0 && self.is_safe_handle(ty) => pointer(ty, How::Handle),
            Type::Array { element, rank: 1 } if hinted(&["ByValArray"]) && self.is_blittable(element) => Marshalled {
                ty,
                how: How::InlineArray { length: length()? },
                shape: self.shape_of(element).repeated(length()?),
            },
            Type::Named { def, .. } if !self.symbols.is_library(def) && context.depth < DEEPEST => {
                self.by_fields(ty, def, context.depth)?
            }
            _ if context.depth > 0 => return Err(ty),
            _ if symbols.is_well_known(ty, WellKnown::StringBuilder) => pointer(ty, How::Builder { wide }),
            Type::Array { element: TypeId::STRING, rank: 1 } if !wide => pointer(ty, How::Strings),
            Type::Array { element, .. } if self.is_blittable(element) || element == TypeId::CHAR && wide => {
                pointer(ty, How::Array)
            }
            _ => return Err(ty),
        })
    }

    /// Lays the fields out again, in their declared order and native sizes.
    fn by_fields(&self, ty: TypeId, def: TypeDefId, depth: u32) -> Result<Marshalled, TypeId> {
        let symbols = self.symbols;
        let layout = symbols.find_attribute(Member::Type(def), "StructLayout");
        if self.is_reference(ty) && (layout.is_none() || symbols.base_type(ty) != Some(TypeId::OBJECT)) {
            return Err(ty);
        }
        let pack = self.layout_argument(def, "Pack").filter(|&pack| pack > 0).unwrap_or(WORD);
        let (mut shape, mut fields) = (Shape::sized(0, 1), Vec::new());
        for def in self.instance_fields(def) {
            let (field, hint) = (FieldRef { def, owner: ty }, symbols.find_attribute(Member::Field(def), "MarshalAs"));
            let mut part = self
                .marshalled(self.stored_type(field), Context { hint, wide: self.is_wide(layout), depth: depth + 1 })?;
            if self.field_layout(field).size != self.layout(part.ty).size {
                part = Marshalled { shape: self.field_shape(field), ..self.unconverted(part.ty) };
            }
            let align = part.shape.align.min(pack);
            let offset = self.explicit_offset(def).unwrap_or(shape.size.next_multiple_of(align));
            shape.align = shape.align.max(align);
            shape.add(offset, &part.shape);
            fields.push((field, offset, part));
        }
        shape.size =
            shape.size.max(1).next_multiple_of(shape.align).max(self.layout_argument(def, "Size").unwrap_or(0));
        Ok(Marshalled { ty, how: How::Fields(fields), shape })
    }

    /// Whether C lays the type out as whet does. A `bool` or `char` has another size there.
    fn is_blittable(&self, ty: TypeId) -> bool {
        let layout = self.layout(ty);
        let mut fields = layout.fields.iter().map(|&(def, _)| self.stored_type(FieldRef { def, owner: ty }));
        !matches!(ty, TypeId::BOOL | TypeId::CHAR)
            && layout.references.is_empty()
            && fields.all(|field| self.is_blittable(field))
    }

    fn shape_of(&self, ty: TypeId) -> Shape {
        let layout = self.layout(ty);
        let mut shape = Shape::sized(layout.size, layout.align);
        // C sees the fields of a vector.
        let scalars = layout.scalars.as_ref().filter(|all| !all.iter().any(|(_, scalar)| scalar.is_vector()));
        match (scalars, &layout.fields[..]) {
            (Some(scalars), _) if scalars.len() == 1 && self.primitive(ty).is_some() => return Shape::of(scalars[0].1),
            (Some(scalars), _) => scalars.iter().for_each(|&(at, scalar)| shape.add(at, &Shape::of(scalar))),
            // An inline array repeats its one field.
            (None, &[(def, 0)]) if !layout.explicit => {
                let element = self.field_shape(FieldRef { def, owner: ty });
                shape.add(0, &element.repeated(layout.size / element.size));
            }
            (None, fields) => {
                fields.iter().for_each(|&(def, at)| shape.add(at, &self.field_shape(FieldRef { def, owner: ty })))
            }
        }
        shape
    }

    /// A fixed buffer repeats its element.
    fn field_shape(&self, field: FieldRef) -> Shape {
        let element = self.shape_of(self.stored_type(field));
        element.repeated(self.field_layout(field).size / element.size)
    }
}

impl Marshalled {
    fn is_plain(&self) -> bool {
        match &self.how {
            How::Fields(fields) => fields.iter().all(|(_, _, field)| matches!(field.how, How::Same)),
            how => matches!(how, How::Same),
        }
    }
}
