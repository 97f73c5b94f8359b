//! Writes a view down.

mod dot;
pub(crate) mod json;
mod text;

pub use dot::dot;
pub use json::json;
pub use text::text;
