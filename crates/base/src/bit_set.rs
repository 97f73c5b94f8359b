//! A set of small indices, for analyses that copy their state at every branch.

use smallvec::SmallVec;

/// The first 128 need no allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BitSet(SmallVec<[u64; 2]>);

impl BitSet {
    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.0.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 != 0)
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        if self.0.len() <= index / 64 {
            self.0.resize(index / 64 + 1, 0);
        }
        self.0[index / 64] |= 1 << (index % 64);
    }

    /// Keeps what both have, and says whether that lost anything.
    #[inline]
    pub fn intersect(&mut self, other: &BitSet) -> bool {
        let mut lost = 0;
        for (ours, theirs) in self.0.iter_mut().zip(other.0.iter().chain(std::iter::repeat(&0))) {
            lost |= *ours & !theirs;
            *ours &= theirs;
        }
        self.0.truncate(other.0.len());
        lost != 0
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len() * 64).filter(|&index| self.contains(index))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(indices: &[usize]) -> BitSet {
        let mut set = BitSet::default();
        indices.iter().for_each(|&index| set.insert(index));
        set
    }

    #[test]
    fn sets_of_different_lengths_intersect() {
        let (mut long, mut short) = (set(&[1, 63, 200]), set(&[1, 63]));
        assert!(!short.intersect(&long));
        assert!(long.intersect(&short));
        assert_eq!(long.iter().collect::<Vec<_>>(), [1, 63]);
    }
}
