//! Guesses which name a misspelt one was meant to be.

use whet_base::Name;

/// The first of the nearest candidates, if a slip of the fingers could explain the difference.
pub fn closest(wanted: Name, candidates: impl Iterator<Item = Name>) -> Option<Name> {
    let written = wanted.as_str().to_lowercase();
    let distance = |name: Name| strsim::osa_distance(&written, &name.as_str().to_lowercase());
    let scored = candidates.filter(|&it| it != wanted).map(|it| (distance(it), it));
    let near = scored.filter(|&(distance, _)| distance * 3 <= written.chars().count());
    near.min_by_key(|&(distance, _)| distance).map(|(_, name)| name)
}
