//! The order of each language's own letters, as a respelling of text that then sorts rightly in the root order.
//!
//! ```text
//! n<ñ     año  →  a n U+FFFF b o      U+FFFF sorts last, so this comes after `anz` and before `ao`
//! y=ü     über →  y U+20D0 b e r      an accent apart from `y`
//! ```
//!
//! This costs a few hundred bytes, where ICU4X's own tailorings come only all together, with those of Chinese.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::RangeInclusive;
use core::sync::atomic::{AtomicPtr, Ordering};

use icu_normalizer::DecomposingNormalizerBorrowed;

use crate::services::unicode::{whet_to_lower, whet_to_upper};

/// Where the alphabet's number sits in `CompareOptions` and `CultureTraits`.
const SHIFT: i32 = 8;
const NUMBERS: i32 = 0x3f;

/// The flag for an alphabet that leaves the order of ASCII text alone.
const KEEPS_ASCII: i32 = 0x4000;

const LAST: char = '\u{ffff}';
const FIRST_MARK: char = '\u{300}';
/// Counts for more than the accents of Latin letters, and combines with none of them.
const ACCENT: char = '\u{20d0}';
const DOT_BELOW: char = '\u{323}';
const DOT_ABOVE: char = '\u{307}';

/// The languages with an alphabet of their own, in the order of `ALPHABETS`. A star marks those that reorder ASCII.
const LANGUAGES: &[u8] =
    b"es fi is pl ro sl sv vi ru bg sr uk el he ar hi bn ta th ko cs* da* et* fil* hr* hu* lt* lv* nb* no* sk* tr*";

const CYRILLIC: RangeInclusive<char> = '\u{400}'..='\u{52f}';
const NORWEGIAN: Alphabet = Alphabet::of("d=đ=ð t<þ y=ü=ű z<æ=ä=ę<ø=ö=ő=œ<å=aa");

static ALPHABETS: [Alphabet; 32] = [
    Alphabet::of("n<ñ"),
    Alphabet::of("y=ü þ<å<ä=æ<ö=ø"),
    Alphabet::of("a<á d=đ<ð e<é i<í o<ó u<ú y<ý þ<æ=ä<ö=ø<å"),
    Alphabet::of("a<ą c<ć e<ę l<ł n<ń o<ó s<ś z<ź<ż"),
    Alphabet::of("a<ă<â i<î s<ș s<ş t<ț t<ţ"),
    Alphabet::of("c<č<ć d<đ s<š z<ž"),
    Alphabet::of("d=đ=ð t<þ y=ü=ű z<å<ä=æ=ę<ö=ø=ő=œ=ô"),
    Alphabet::of("a<ă<â d<đ e<ê o<ô<ơ u<ư"),
    Alphabet::led_by(CYRILLIC),
    Alphabet::led_by(CYRILLIC),
    Alphabet::led_by(CYRILLIC),
    Alphabet { chains: "г<ґ і<ї", ..Alphabet::led_by(CYRILLIC) },
    Alphabet::led_by('\u{386}'..='\u{3ff}'),
    Alphabet::led_by('\u{5d0}'..='\u{5f2}'),
    Alphabet::led_by('\u{621}'..='\u{64a}'),
    Alphabet::led_by('\u{904}'..='\u{963}'),
    Alphabet::led_by('\u{985}'..='\u{9e3}'),
    Alphabet::led_by('\u{b85}'..='\u{bcd}'),
    Alphabet::led_by('\u{e01}'..='\u{e45}'),
    Alphabet::led_by('\u{1100}'..='\u{11ff}'),
    Alphabet::of("c<č h<ch r<ř s<š z<ž"),
    Alphabet { quirk: Quirk::CapitalsFirst, ..Alphabet::of("d=đ=ð t<þ y=ü=ű z<æ=ä<ø=ö=ő<å=aa") },
    Alphabet::of("s<š<z<ž w<õ<ä<ö<ü"),
    Alphabet::of("n<ñ<ng"),
    Alphabet::of("c<č<ć d<dž<đ l<lj n<nj s<š z<ž"),
    Alphabet { quirk: Quirk::Doubling, ..Alphabet::of("c<cs d<dz<dzs g<gy l<ly n<ny o<ö=ő s<sz t<ty u<ü=ű z<zs") },
    Alphabet::of("a=ą c<č e=ę=ė i=į=y s<š u=ų=ū z<ž"),
    Alphabet::of("a<ā c<č e<ē g<ģ i<y<ī k<ķ l<ļ n<ņ o<ō r<ŗ s<š u<ū z<ž"),
    NORWEGIAN,
    NORWEGIAN,
    Alphabet::of("a<ä c<č h<ch o<ô r<ř s<š z<ž"),
    Alphabet { quirk: Quirk::DottedI, ..Alphabet::of("c<ç g<ğ h<ı o<ö s<ş u<ü") },
];

struct Alphabet {
    /// Each chain starts with a letter of the root order. `<` adds a letter after it, and `=` an accented form.
    chains: &'static str,
    /// The script that comes before Latin. A run of it is put just after the digits.
    first_script: Option<RangeInclusive<char>>,
    quirk: Quirk,
}

#[derive(PartialEq)]
enum Quirk {
    None,
    CapitalsFirst,
    /// `ccs` is `cs` twice.
    Doubling,
    /// `İ` is the capital of `i`, and `I` that of `ı`.
    DottedI,
}

impl Alphabet {
    const fn of(chains: &'static str) -> Self {
        Self { chains, first_script: None, quirk: Quirk::None }
    }

    const fn led_by(script: RangeInclusive<char>) -> Self {
        Self { chains: "", first_script: Some(script), quirk: Quirk::None }
    }
}

/// The flags that select the alphabet of the language that `is_language` accepts.
pub(super) fn flags(is_language: impl Fn(&[u8]) -> bool) -> i32 {
    let found = (1..).zip(LANGUAGES.split(|&byte| byte == b' ')).find_map(|(number, listed)| {
        let (language, keeps_ascii) = listed.strip_suffix(b"*").map_or((listed, KEEPS_ASCII), |language| (language, 0));
        is_language(language).then_some(number << SHIFT | keeps_ascii)
    });
    found.unwrap_or(0)
}

/// An alphabet, ready to respell text.
pub(crate) struct Speller {
    alphabet: &'static Alphabet,
    letters: Vec<Letter>,
}

struct Letter {
    /// Decomposed, and in lower case.
    spelling: Vec<char>,
    anchor: char,
    rank: u8,
    accents: usize,
}

impl Speller {
    /// `None` if the flags ask for the root order.
    pub(crate) fn selected_by(flags: i32) -> Option<&'static Self> {
        static MADE: [AtomicPtr<Speller>; ALPHABETS.len()] = [const { AtomicPtr::new(core::ptr::null_mut()) }; _];

        let index = ((flags >> SHIFT & NUMBERS) as usize).checked_sub(1)?;
        if MADE[index].load(Ordering::Acquire).is_null() {
            MADE[index].store(Box::leak(Self::new(&ALPHABETS[index]).into()), Ordering::Release);
        }
        // SAFETY: only leaked spellers are stored, and none is changed afterwards.
        unsafe { MADE[index].load(Ordering::Acquire).as_ref() }
    }

    fn new(alphabet: &'static Alphabet) -> Self {
        let mut letters = Vec::new();
        for chain in alphabet.chains.split(' ') {
            let anchor = chain.chars().next().unwrap_or(LAST);
            for (rank, forms) in (0..).zip(chain.split('<')) {
                let forms = forms.split('=').enumerate().skip((rank == 0).into());
                let letter =
                    |(accents, form): (_, &str)| Letter { spelling: decomposed(form.chars()), anchor, rank, accents };
                letters.extend(forms.map(letter));
            }
        }
        Self { alphabet, letters }
    }

    /// Text whose place in the root order is that of `text` in this alphabet.
    pub(crate) fn respell(&self, text: &[u16]) -> Vec<u16> {
        let mut text = decomposed(char::decode_utf16(text.iter().copied()).map(|unit| unit.unwrap_or('\u{fffd}')));
        let (mut respelled, mut at) = (Vec::with_capacity(text.len() + 8), 0);
        let mut in_first_script = false;
        let mut push = |letter: char| respelled.extend_from_slice(letter.encode_utf16(&mut [0; 2]));
        while at < text.len() {
            let is_capital = lower(text[at]) != text[at];
            self.prepare(&mut text, at);
            let doubled = self.doubled(&text[at..]);
            let letter = doubled.or_else(|| self.letter(&text[at..]));
            let base = letter.map_or(text[at], |letter| letter.anchor);
            if !in_first_script && self.alphabet.first_script.as_ref().is_some_and(|script| script.contains(&base)) {
                in_first_script = true;
                ['9', LAST].into_iter().for_each(&mut push);
            }
            in_first_script &= base >= FIRST_MARK;
            push(match is_capital != (self.alphabet.quirk == Quirk::CapitalsFirst) {
                true if !is_capital || letter.is_some() => upper(base),
                false if is_capital => lower(base),
                _ => base,
            });
            if let Some(letter) = letter {
                [LAST, (b'a' + letter.rank).into()].into_iter().filter(|_| letter.rank > 0).for_each(&mut push);
                core::iter::repeat_n(ACCENT, letter.accents).for_each(&mut push);
            }
            at += letter.filter(|_| doubled.is_none()).map_or(1, |letter| letter.spelling.len());
        }
        respelled
    }

    /// Whether `index` is within a letter that is written with several characters, such as the Czech `ch`.
    pub(crate) fn splits_letter(&self, text: &[u16], index: usize) -> bool {
        (index.saturating_sub(2)..index).any(|start| {
            let near: Vec<char> =
                text[start..].iter().take(3).filter_map(|&unit| char::from_u32(unit.into())).collect();
            self.letter(&near).is_some_and(|letter| start + letter.spelling.len() > index)
        })
    }

    /// Brings the character at `at` and its marks to the form that the chains have.
    fn prepare(&self, text: &mut [char], at: usize) {
        const IGNORED: char = '\0';
        match &mut text[at..] {
            ['I', dot @ DOT_ABOVE, ..] if self.alphabet.quirk == Quirk::DottedI => *dot = IGNORED,
            [capital @ 'I', ..] if self.alphabet.quirk == Quirk::DottedI => *capital = 'ı',
            [_, DOT_BELOW, '\u{302}' | '\u{306}', ..] => text.swap(at + 1, at + 2),
            _ => {}
        }
    }

    /// The longest of the alphabet's letters that starts the text. Its parts after a small one are small too.
    fn letter(&self, text: &[char]) -> Option<&Letter> {
        let starts = |letter: &&Letter| {
            text.get(..letter.spelling.len()).is_some_and(|start| {
                start.iter().map(|&part| lower(part)).eq(letter.spelling.iter().copied())
                    && !start.windows(2).any(|pair| lower(pair[0]) == pair[0] && lower(pair[1]) != pair[1])
            })
        };
        self.letters.iter().filter(starts).max_by_key(|letter| letter.spelling.len())
    }

    fn doubled(&self, text: &[char]) -> Option<&Letter> {
        match text {
            [first, second, ..] if self.alphabet.quirk == Quirk::Doubling && lower(*first) == lower(*second) => {
                self.letter(&text[1..]).filter(|letter| letter.spelling.iter().all(char::is_ascii))
            }
            _ => None,
        }
    }
}

fn decomposed(text: impl Iterator<Item = char>) -> Vec<char> {
    DecomposingNormalizerBorrowed::new_nfd().normalize_iter(text).collect()
}

fn lower(letter: char) -> char {
    char::from_u32(whet_to_lower(letter.into())).unwrap_or(letter)
}

fn upper(letter: char) -> char {
    char::from_u32(whet_to_upper(letter.into())).unwrap_or(letter)
}
