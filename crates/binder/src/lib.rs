//! Binds C# syntax to the bound tree.
//!
//! Invariant: binding one body reads declarations but no other body, so bodies bind in any order and in parallel. A
//! mistake is reported once and gives the error type, which silences what follows from it.
//!
//! | Subject | Modules |
//! | --- | --- |
//! | where to start | `bodies` for a member; `constants`, `attributes` and `captures` for declarations |
//! | state | `context`, `scopes`; `operand` for an expression that has no type yet |
//! | statements | `statements`, `functions`, `locals`, `foreach`, `resources` |
//! | what a name means | `names`, `members`, `lookup`, `receivers`, `variables` |
//! | calls | `invocation`, `overloads`, `inference`, `lambdas` |
//! | types and constants | `conversions`, `operators`, `folding` |
//! | other expressions | `expressions` sends each kind to the module that is named for it |
//! | checks of a finished tree | `escape`, `addresses`, `suspension` |
//! | for an editor | `survey`, `spelling` |

mod addresses;
mod assignment;
mod attribute_usage;
mod attributes;
mod awaits;
mod bodies;
mod captures;
mod collections;
mod conditional;
mod constants;
mod context;
mod conversions;
mod creation;
mod directing;
mod elements;
mod escape;
mod expressions;
mod folding;
mod foreach;
mod functions;
mod inference;
mod interpolation;
mod invocation;
mod lambdas;
mod locals;
mod lookup;
mod members;
mod names;
mod operand;
mod operators;
mod overloads;
mod patterns;
mod pointers;
mod queries;
mod receivers;
mod resources;
mod scopes;
mod spelling;
mod statements;
mod survey;
mod suspension;
mod tuples;
mod variables;

pub use attributes::attribute_value;
pub use bodies::{bind_body, has_body};
pub use captures::resolve_captures;
pub use constants::{check_type, constant_value, default_argument};
pub use directing::{ImplOption, has_impl_option, is_switched_off};
pub use spelling::closest;
pub use survey::{Code, Entity, Survey, Variable};
pub use whet_bound::LocalKind;
