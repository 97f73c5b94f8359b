//! Reads the constant arguments of the attributes that direct layout and native calls.

use whet_symbols::{Attribute, AttributeArgument, Constant, Symbols};

use crate::Instantiator;

impl Instantiator<'_> {
    /// A named argument of an attribute, if it is a constant.
    pub(crate) fn setting<'s>(&'s self, attribute: &'s Attribute, name: &str) -> Option<&'s Constant> {
        setting(self.symbols, attribute, name)
    }

    /// The first argument of an attribute, if it is a constant.
    pub(crate) fn first_argument<'s>(&'s self, attribute: &'s Attribute) -> Option<&'s Constant> {
        constant_of(whet_binder::attribute_value(self.symbols, attribute)?.arguments.first()?)
    }
}

pub(crate) fn setting<'s>(symbols: &'s Symbols, attribute: &'s Attribute, name: &str) -> Option<&'s Constant> {
    let mut assignments = whet_binder::attribute_value(symbols, attribute)?.assignments.iter();
    constant_of(&assignments.find(|&&(member, _)| symbols.header(member).name.as_str() == name)?.1)
}

fn constant_of(argument: &AttributeArgument) -> Option<&Constant> {
    if let AttributeArgument::Constant(constant, _) = argument { Some(constant) } else { None }
}
