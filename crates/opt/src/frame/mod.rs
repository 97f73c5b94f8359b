//! Moves values out of memory: objects into the frame, and the pieces of stack slots into SSA values.

mod areas;
mod buffers;
mod escape;
mod lanes;
mod split;
mod ssa;

pub use buffers::fix_buffers;
pub use escape::{known_size, move_objects};
use whet_ir::Function;

use self::areas::Areas;

/// Splits what is left of the small copies and fills of private slots into words, once no inlining is to come.
pub fn split_remains(function: &mut Function) -> bool {
    !function.slots.is_empty() && {
        let mut areas = Areas::of_slots(function);
        split::run(function, &mut areas, true)
    }
}

/// Says whether anything changed. A slot whose address was kept in another slot waits for the next turn.
pub fn promote(function: &mut Function) -> bool {
    let mut changed = false;
    while !function.slots.is_empty() {
        let mut areas = Areas::of_slots(function);
        if !areas.any_private() {
            break;
        }
        changed |= lanes::run(function, &areas);
        if split::run(function, &mut areas, false) {
            // The pieces of a copy may be parts of a vector.
            lanes::run(function, &areas);
            changed = true;
        }
        let promoted = ssa::run(function, &areas);
        changed |= promoted.any;
        if !promoted.addresses {
            break;
        }
    }
    changed
}
