//! Decides how each argument and result of a native call is converted, by .NET's default rules on Unix.

use whet_base::name;
use whet_symbols::{Attribute, FieldRef, Member, MethodRef, RefKind, Type, TypeId, WellKnown};

use crate::Instantiator;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marshalled {
    /// As it is: a number, a pointer, a `ref`, or a struct of such.
    Same(TypeId),
    /// A `bool` or `char`, as this integer.
    Resized(TypeId, TypeId),
    /// A `ref bool` or `ref char`, through a copy as this integer.
    ResizedVariable(TypeId, TypeId),
    Utf8,
    Utf16,
    /// A `StringBuilder`, as a buffer that is copied back.
    Builder {
        wide: bool,
    },
    /// The address of the first element.
    Array,
    /// An array of UTF-8 strings.
    Strings,
    Delegate(TypeId),
}

pub(crate) struct NativeSignature {
    pub params: Vec<Marshalled>,
    pub result: Marshalled,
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
        const CHARSET_UNICODE: i128 = 3;
        const MARSHALLING_UTF16: i128 = 2;
        let symbols = self.symbols;
        let setting = |name| self.setting(self.import_attribute(method)?, name)?.as_integer();
        let wide =
            setting("CharSet") == Some(CHARSET_UNICODE) || setting("StringMarshalling") == Some(MARSHALLING_UTF16);
        let signature = symbols.signature(method.def);
        let params = signature.params.iter().zip(symbols.param_types(method));
        let params = params.map(|(param, ty)| {
            self.marshalled(ty, param.ref_kind, Attribute::find(&param.attributes, "MarshalAs"), wide)
        });
        let on_result = symbols.attributes(Member::Method(method.def)).iter().find(|it| it.name == name!("MarshalAs"));
        let result = self.marshalled(symbols.return_type(method), signature.return_ref, on_result, wide)?;
        if matches!(
            result,
            Marshalled::Builder { .. } | Marshalled::Array | Marshalled::Strings | Marshalled::ResizedVariable(..)
        ) {
            return Err(symbols.return_type(method));
        }
        Ok(NativeSignature { params: params.collect::<Result<_, _>>()?, result })
    }

    fn marshalled(
        &self,
        ty: TypeId,
        kind: RefKind,
        hint: Option<&Attribute>,
        wide: bool,
    ) -> Result<Marshalled, TypeId> {
        let (symbols, ty) = (self.symbols, self.symbols.erase(ty));
        let hints = hint.map(|attribute| symbols.argument_words(attribute, 0)).unwrap_or_default();
        let hinted = |words: &[&str]| hints.iter().any(|hint| words.contains(&hint.as_str()));
        let wide = hinted(&["LPWStr", "U2", "I2"]) || wide && !hinted(&["LPStr", "LPUTF8Str", "U1", "I1"]);
        let resized = match ty {
            TypeId::BOOL => Some(if hinted(&["U1", "I1"]) { TypeId::BYTE } else { TypeId::INT }),
            TypeId::CHAR => Some(if wide { TypeId::USHORT } else { TypeId::BYTE }),
            _ => None,
        };
        Ok(match (resized, &symbols[ty]) {
            (Some(integer), _) if kind == RefKind::None => Marshalled::Resized(ty, integer),
            (Some(integer), _) => Marshalled::ResizedVariable(ty, integer),
            _ if self.is_blittable(ty) => Marshalled::Same(self.passed_type(kind, ty)),
            _ if kind != RefKind::None => return Err(ty),
            _ if ty == TypeId::STRING && wide => Marshalled::Utf16,
            _ if ty == TypeId::STRING => Marshalled::Utf8,
            _ if symbols.is_well_known(ty, WellKnown::StringBuilder) => Marshalled::Builder { wide },
            _ if symbols.is_delegate(ty) => Marshalled::Delegate(ty),
            (_, &Type::Array { element: TypeId::STRING, rank: 1 }) if !wide => Marshalled::Strings,
            (_, &Type::Array { element, .. }) if self.is_blittable(element) || element == TypeId::CHAR && wide => {
                Marshalled::Array
            }
            _ => return Err(ty),
        })
    }

    /// Whether C lays the type out as whet does. A `bool` or `char` has another size there.
    fn is_blittable(&self, ty: TypeId) -> bool {
        let fields = || self.layout(ty).fields.iter().map(|&(def, _)| self.stored_type(FieldRef { def, owner: ty }));
        !matches!(ty, TypeId::BOOL | TypeId::CHAR)
            && self.layout(ty).references.is_empty()
            && fields().all(|field| self.is_blittable(field))
    }
}

impl Marshalled {
    /// The type that native code sees.
    pub fn native_type(self) -> TypeId {
        match self {
            Marshalled::Same(ty) | Marshalled::Resized(_, ty) => ty,
            _ => TypeId::NINT,
        }
    }
}

impl NativeSignature {
    pub fn native_params(&self) -> Vec<TypeId> {
        self.params.iter().map(|param| param.native_type()).collect()
    }
}
