//! What the attributes that direct the compiler say: `Conditional`, `MethodImpl` and their kin (§22.5).

use whet_base::{FileId, Name};
use whet_symbols::{Attribute, AttributeArgument, Constant, Member, MethodId, Symbols};

use crate::attribute_value;

/// The members of `MethodImplOptions` that whet obeys.
#[derive(Clone, Copy, Debug)]
pub enum ImplOption {
    NoInlining = 8,
    Synchronized = 32,
    AggressiveInlining = 256,
}

/// The constant at `index` among an attribute's arguments, where each element of an array counts as one.
pub(crate) fn attribute_constant(symbols: &Symbols, attribute: &Attribute, index: usize) -> Option<Constant> {
    // Literals spare binding the attribute, and loading its class.
    let mut written = attribute.syntax.arguments.iter().enumerate();
    if written.all(|(at, argument)| argument.name.is_none() && symbols.literal_argument(attribute, at).is_some()) {
        return symbols.literal_argument(attribute, index);
    }
    let mut arguments = attribute_value(symbols, attribute)?.arguments.iter().flat_map(|argument| match argument {
        AttributeArgument::Array { items, .. } => items,
        single => std::slice::from_ref(single),
    });
    if let AttributeArgument::Constant(value, _) = arguments.nth(index)? { Some(value.clone()) } else { None }
}

/// Whether `Conditional` drops the uses, in this file, of a method or an attribute class (§22.5.3).
pub fn is_switched_off(symbols: &Symbols, member: Member, file: FileId) -> bool {
    let attributes = symbols.attributes(member).iter();
    let mut conditions = attributes.filter(|attribute| attribute.name.as_str() == "Conditional").peekable();
    let is_defined = |attribute| {
        let symbol = attribute_constant(symbols, attribute, 0).and_then(|symbol| symbol.as_text());
        symbol.is_none_or(|symbol| symbols.tree(file).directives.is_defined(Name::new(&symbol)))
    };
    conditions.peek().is_some() && !conditions.any(is_defined)
}

pub fn has_impl_option(symbols: &Symbols, method: MethodId, option: ImplOption) -> bool {
    let Some(attribute) = symbols.find_attribute(Member::Method(method), "MethodImpl") else { return false };
    // The class library always names its options, which spares binding them.
    if symbols.is_library(symbols[method].owner) {
        return symbols.argument_words(attribute, 0).iter().any(|word| word.as_str() == option.name());
    }
    let options = attribute_constant(symbols, attribute, 0).and_then(|it| it.as_integer());
    options.is_some_and(|options| options & option as i128 != 0)
}

impl ImplOption {
    fn name(self) -> &'static str {
        match self {
            ImplOption::NoInlining => "NoInlining",
            ImplOption::Synchronized => "Synchronized",
            ImplOption::AggressiveInlining => "AggressiveInlining",
        }
    }
}
