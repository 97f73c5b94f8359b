//! Guesses which name a misspelt one was meant to be.

use whet_base::Name;

/// The first of the nearest candidates, if a slip of the fingers could explain the difference.
pub fn closest(wanted: Name, candidates: impl Iterator<Item = Name>) -> Option<Name> {
    let letters = |name: Name| name.as_str().to_lowercase().chars().collect::<Vec<_>>();
    let written = letters(wanted);
    let scored = candidates.filter(|&it| it != wanted).map(|it| (distance(&written, &letters(it)), it));
    scored.filter(|&(distance, _)| distance * 3 <= written.len()).min_by_key(|&(distance, _)| distance).map(|it| it.1)
}

/// How many insertions, deletions, replacements and swaps of neighbours turn one into the other.
fn distance(a: &[char], b: &[char]) -> usize {
    let mut rows = vec![(0..=b.len()).collect::<Vec<_>>()];
    for i in 0..a.len() {
        let mut row = vec![i + 1];
        for j in 0..b.len() {
            let mut best = (rows[i][j] + usize::from(a[i] != b[j])).min(rows[i][j + 1] + 1).min(row[j] + 1);
            if i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j] {
                best = best.min(rows[i - 1][j - 1] + 1);
            }
            row.push(best);
        }
        rows.push(row);
    }
    rows[a.len()][b.len()]
}
