//! The arguments that the standard attributes accept.
//!
//! Invariant: the binder has bound them. One that it found a mistake in has no value, and is passed over.

use whet_symbols::{Attribute, AttributeArgument, Constant, Member, Param, TypeId, TypeKind};

use crate::Checker;

/// `AttributeTargets.All`
const ALL_TARGETS: i128 = 0x7FFF;
/// The bits of `MethodImplOptions` that belong to `MethodCodeType`.
const CODE_TYPE: i128 = 3;

impl<'a> Checker<'a> {
    pub fn attribute_arguments(&mut self, member: Member) {
        let symbols = self.symbols;
        for attribute in symbols.attributes(member) {
            let name = attribute.name.as_str();
            if self.standard(std::slice::from_ref(attribute), name).is_none() {
                continue;
            }
            let number_is = |test: fn(i128) -> bool| integer(attribute, 0).is_none_or(test);
            let text_is = |index, test: fn(&str) -> bool| {
                constant(attribute, index).is_none_or(|it| it.as_text().is_some_and(|text| test(&text)))
            };
            let setting_is = |name, test: fn(i128) -> bool| self.setting(attribute, name).is_none_or(test);
            let rules: &[(bool, u16, &str)] = match name {
                "AttributeUsage" => &[(number_is(|targets| targets & ALL_TARGETS != 0), 591, "at least one target")],
                "CollectionBuilder" => &[
                    (self.names_a_builder(attribute), 9185, "a class or struct that is not generic"),
                    (text_is(1, |name| !name.is_empty()), 9186, "the name of a method"),
                ],
                "Conditional" | "IndexerName" => &[(text_is(0, is_identifier), 633, "an identifier")],
                "DllImport" => &[(text_is(0, |name| !name.is_empty()), 591, "the name of a library")],
                "FieldOffset" => &[(number_is(|offset| offset >= 0), 591, "an offset that is not negative")],
                "Guid" => &[(text_is(0, is_guid), 591, "hexadecimal digits in groups of 8, 4, 4, 4 and 12")],
                "MethodImpl" => &[(number_is(|options| options & CODE_TYPE == 0), 591, "`MethodImplOptions`")],
                "StructLayout" => &[
                    (number_is(|kind| matches!(kind, 0 | 2 | 3)), 591, "a `LayoutKind`"),
                    (setting_is("Pack", is_packing), 599, "a `Pack` that is 0, or a power of two up to 128"),
                    (setting_is("Size", |size| size >= 0), 599, "a `Size` that is not negative"),
                ],
                _ => &[],
            };
            if let Some(&(_, number, needed)) = rules.iter().find(|(holds, ..)| !holds) {
                self.error(number, attribute.span, format!("`[{name}]` needs {needed}"));
            }
        }
    }

    fn setting(&self, attribute: &Attribute, name: &str) -> Option<i128> {
        let assignments = &attribute.value.get()?.as_ref()?.assignments;
        match assignments.iter().find(|&&(member, _)| self.symbols.header(member).name.as_str() == name)? {
            (_, AttributeArgument::Constant(value, _)) => value.as_integer(),
            _ => None,
        }
    }

    fn names_a_builder(&self, attribute: &Attribute) -> bool {
        let Some(&AttributeArgument::TypeOf(ty)) = argument(attribute, 0) else { return true };
        let builder = self.symbols.def_of(ty).map(|def| &self.symbols[def]);
        builder.is_some_and(|it| matches!(it.kind, TypeKind::Class | TypeKind::Struct) && !it.is_generic())
    }

    pub fn default_parameter_value(&mut self, param: &'a Param) {
        let symbols = self.symbols;
        let Some(attribute) = self.standard(&param.attributes, "DefaultParameterValue") else { return };
        let ty = symbols.strip_nullable(param.ty);
        let is_number = |ty| symbols.enum_underlying(ty).unwrap_or(ty).special().is_some_and(|it| it.is_numeric());
        match argument(attribute, 0) {
            None | Some(AttributeArgument::Constant(Constant::Null, _)) => {}
            Some(&AttributeArgument::Constant(_, given)) => {
                if !(symbols.is_subtype(given, ty) || is_number(given) && is_number(ty) || ty == TypeId::ERROR) {
                    let message = format!("this default is not of the parameter's type `{}`", symbols.display(ty));
                    self.error(1908, attribute.span, message);
                }
            }
            Some(_) => self.error(1910, attribute.span, "a default cannot be a type or an array"),
        }
    }

    /// `[InterpolatedStringHandlerArgument]` names what else a handler's constructor gets. `""` is the receiver.
    pub fn handler_arguments(&mut self, member: Member, param: &'a Param, all: &[Param]) {
        let symbols = self.symbols;
        let Some(attribute) = self.standard(&param.attributes, "InterpolatedStringHandlerArgument") else { return };
        let names = match argument(attribute, 0) {
            Some(AttributeArgument::Array { items, .. }) => items,
            single => single.map_or(&[][..], std::slice::from_ref),
        };
        let names = names
            .iter()
            .filter_map(|it| if let AttributeArgument::Constant(name, _) = it { name.as_text() } else { None });
        let names: Vec<String> = names.collect();
        let has_receiver = !symbols.header(member).is_static() || symbols.is_extension_member(member);
        let is_known = |name: &String| name.is_empty() || all.iter().any(|it| it.name.as_str() == name);
        let rules = [
            (!symbols.is_interpolation_handler(param.ty), 8946, "is for a parameter whose type is a handler"),
            (names.iter().any(|name| name == param.name.as_str()), 8948, "cannot name its own parameter"),
            (!has_receiver && names.iter().any(String::is_empty), 8944, "names a receiver, but there is none"),
            (!names.iter().all(is_known), 8945, "names a parameter that does not exist"),
        ];
        if let Some(&(_, number, problem)) = rules.iter().find(|rule| rule.0 && param.ty != TypeId::ERROR) {
            self.error(number, attribute.span, format!("`[InterpolatedStringHandlerArgument]` {problem}"));
        }
    }
}

fn argument(attribute: &Attribute, index: usize) -> Option<&AttributeArgument> {
    attribute.value.get()?.as_ref()?.arguments.get(index)
}

fn constant(attribute: &Attribute, index: usize) -> Option<&Constant> {
    if let AttributeArgument::Constant(value, _) = argument(attribute, index)? { Some(value) } else { None }
}

pub fn integer(attribute: &Attribute, index: usize) -> Option<i128> {
    constant(attribute, index)?.as_integer()
}

fn is_identifier(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_numeric()) && text.chars().all(|c| c.is_alphanumeric() || c == '_')
}

fn is_guid(text: &str) -> bool {
    text.split('-').map(str::len).eq([8, 4, 4, 4, 12]) && text.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
}

fn is_packing(size: i128) -> bool {
    (0..=128).contains(&size) && size.count_ones() <= 1
}
