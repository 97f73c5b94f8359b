//! Patterns as Boolean formulas over numbered atoms, and what the outcome of one atom says about the others.

use std::ops::Index;
use std::rc::Rc;

use whet_base::FxHashMap;
use whet_bound::{self as bound, BinaryOp, EvaluationId, LocalId, Pattern, PlaceholderId};
use whet_symbols::{Constant, Symbols, TypeId, TypeKind};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AtomId(usize);

/// A test, or an action that counts as true once it is done.
pub enum Atom<'a> {
    IsNull(PlaceholderId),
    IsType(PlaceholderId, TypeId),
    Compare {
        subject: PlaceholderId,
        op: BinaryOp,
        value: &'a Constant,
        test: Option<&'a bound::Expr>,
    },
    /// Copies the first to the second, whose type it has been shown to have.
    Narrow(PlaceholderId, PlaceholderId),
    Evaluate(EvaluationId),
    Assign(LocalId, PlaceholderId),
}

/// What makes two atoms the same.
#[derive(PartialEq, Eq, Hash)]
enum Key<'a> {
    IsNull(PlaceholderId),
    IsType(PlaceholderId, TypeId),
    Compare(PlaceholderId, BinaryOp, &'a Constant),
    Narrow(PlaceholderId, PlaceholderId),
    Evaluate(EvaluationId),
    Assign(LocalId, PlaceholderId),
}

impl<'a> Atom<'a> {
    fn key(&self) -> Key<'a> {
        match *self {
            Atom::IsNull(subject) => Key::IsNull(subject),
            Atom::IsType(subject, ty) => Key::IsType(subject, ty),
            Atom::Compare { subject, op, value, .. } => Key::Compare(subject, op, value),
            Atom::Narrow(subject, narrowed) => Key::Narrow(subject, narrowed),
            Atom::Evaluate(evaluation) => Key::Evaluate(evaluation),
            Atom::Assign(local, value) => Key::Assign(local, value),
        }
    }

    /// What a test examines. An action examines nothing.
    pub fn subject(&self) -> Option<PlaceholderId> {
        match *self {
            Atom::IsNull(subject) | Atom::IsType(subject, _) | Atom::Compare { subject, .. } => Some(subject),
            Atom::Narrow(..) | Atom::Evaluate(_) | Atom::Assign(..) => None,
        }
    }
}

/// `Known` occurs only as a whole formula, never as a part of one.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Formula {
    Known(bool),
    Atom(AtomId),
    Not(Rc<Formula>),
    /// Goes from left to right until a part is `decisive`: false for `and`, true for `or`.
    Chain {
        decisive: bool,
        parts: Rc<[Formula]>,
    },
}

impl Formula {
    fn not(self) -> Formula {
        match self {
            Formula::Known(value) => Formula::Known(!value),
            _ => Formula::Not(Rc::new(self)),
        }
    }

    fn chain(decisive: bool, parts: impl IntoIterator<Item = Formula>) -> Formula {
        let mut open = Vec::new();
        for part in parts {
            match part {
                Formula::Known(value) if value == decisive => return part,
                Formula::Known(_) => {}
                _ => open.push(part),
            }
        }
        match open.len() {
            0 => Formula::Known(!decisive),
            1 => open.remove(0),
            _ => Formula::Chain { decisive, parts: open.into() },
        }
    }

    /// What is left once the atoms that `known` answers for are replaced.
    pub fn given(&self, known: &impl Fn(AtomId) -> Option<bool>) -> Formula {
        match self {
            Formula::Known(_) => self.clone(),
            Formula::Atom(atom) => known(*atom).map_or(Formula::Atom(*atom), Formula::Known),
            Formula::Not(negated) => negated.given(known).not(),
            Formula::Chain { decisive, parts } => Formula::chain(*decisive, parts.iter().map(|it| it.given(known))),
        }
    }

    /// The atom to try next.
    pub fn first_atom(&self) -> Option<AtomId> {
        match self {
            Formula::Known(_) => None,
            Formula::Atom(atom) => Some(*atom),
            Formula::Not(negated) => negated.first_atom(),
            Formula::Chain { parts, .. } => parts[0].first_atom(),
        }
    }

    pub fn each_atom(&self, visit: &mut impl FnMut(AtomId)) {
        match self {
            Formula::Known(_) => {}
            Formula::Atom(atom) => visit(*atom),
            Formula::Not(negated) => negated.each_atom(visit),
            Formula::Chain { parts, .. } => parts.iter().for_each(|part| part.each_atom(visit)),
        }
    }
}

/// The atoms of one `is` or `switch`.
pub struct Atoms<'a> {
    symbols: &'a Symbols,
    body: &'a bound::Body,
    atoms: Vec<Atom<'a>>,
    ids: FxHashMap<Key<'a>, AtomId>,
}

impl<'a> Index<AtomId> for Atoms<'a> {
    type Output = Atom<'a>;

    fn index(&self, atom: AtomId) -> &Atom<'a> {
        &self.atoms[atom.0]
    }
}

impl<'a> Atoms<'a> {
    pub fn new(symbols: &'a Symbols, body: &'a bound::Body) -> Atoms<'a> {
        Atoms { symbols, body, atoms: Vec::new(), ids: FxHashMap::default() }
    }

    pub fn count(&self) -> usize {
        self.atoms.len()
    }

    pub fn formula(&mut self, pattern: &'a Pattern) -> Formula {
        match pattern {
            Pattern::All(parts) => Formula::chain(false, parts.iter().map(|part| self.formula(part))),
            Pattern::Any(parts) => Formula::chain(true, parts.iter().map(|part| self.formula(part))),
            Pattern::Not(negated) => self.formula(negated).not(),
            Pattern::IsNull(subject) => self.is_null(*subject),
            Pattern::IsType { subject, ty, narrowed } => {
                let declared = self.symbols.strip_nullable(self.body[*subject]);
                let test = if self.symbols.is_subtype(declared, *ty) {
                    self.is_null(*subject).not()
                } else {
                    self.atom(Atom::IsType(*subject, *ty))
                };
                if subject == narrowed {
                    return test;
                }
                Formula::chain(false, [test, self.atom(Atom::Narrow(*subject, *narrowed))])
            }
            Pattern::Compare { subject, op, value, test } => {
                self.atom(Atom::Compare { subject: *subject, op: *op, value, test: test.as_deref() })
            }
            Pattern::Evaluate(evaluation) => self.atom(Atom::Evaluate(*evaluation)),
            Pattern::Assign(local, value) => self.atom(Atom::Assign(*local, *value)),
        }
    }

    fn is_null(&mut self, subject: PlaceholderId) -> Formula {
        if !self.symbols.can_be_null(self.body[subject]) {
            return Formula::Known(false);
        }
        self.atom(Atom::IsNull(subject))
    }

    fn atom(&mut self, atom: Atom<'a>) -> Formula {
        Formula::Atom(*self.ids.entry(atom.key()).or_insert_with(|| {
            self.atoms.push(atom);
            AtomId(self.atoms.len() - 1)
        }))
    }

    /// The subject and constant of a test for equality that a jump table can make.
    pub fn as_table_case(&self, atom: AtomId) -> Option<(PlaceholderId, &'a Constant)> {
        let Atom::Compare { subject, op: BinaryOp::Equal, value, .. } = self[atom] else { return None };
        let fits = match value {
            Constant::String(_) => self.body[subject] == TypeId::STRING,
            _ => value.as_integer().is_some(),
        };
        fits.then_some((subject, value))
    }

    /// What must come of `other`, if anything must, once `tested` has had this outcome.
    pub fn implication(&self, tested: AtomId, outcome: bool, other: AtomId) -> Option<bool> {
        if tested == other {
            return Some(outcome);
        }
        if self[tested].subject()? != self[other].subject()? {
            return None;
        }
        match (&self[tested], outcome, &self[other]) {
            (Atom::IsNull(_), true, Atom::IsType(..) | Atom::Compare { op: BinaryOp::Equal, .. })
            | (Atom::IsType(..) | Atom::Compare { op: BinaryOp::Equal, .. }, true, Atom::IsNull(_)) => Some(false),
            (&Atom::IsType(_, known), true, &Atom::IsType(_, asked)) => self.is_also(known, asked),
            (&Atom::IsType(_, known), false, &Atom::IsType(_, asked)) => {
                self.symbols.is_subtype(asked, known).then_some(false)
            }
            (&Atom::Compare { op, value, .. }, _, &Atom::Compare { op: asked_op, value: asked, .. }) => {
                compare_implication((op, value), outcome, (asked_op, asked))
            }
            _ => None,
        }
    }

    /// Whether every value of one type, or none, has another. Variance and type arguments can blur that.
    fn is_also(&self, known: TypeId, asked: TypeId) -> Option<bool> {
        let is_plain = |ty| {
            !self.symbols.is_open(ty)
                && matches!(self.symbols.kind_of(ty), Some(TypeKind::Class | TypeKind::Struct | TypeKind::Enum))
        };
        if self.symbols.is_subtype(known, asked) {
            return Some(true);
        }
        (is_plain(known) && is_plain(asked) && !self.symbols.is_subtype(asked, known)).then_some(false)
    }
}

type Comparison<'a> = (BinaryOp, &'a Constant);

fn compare_implication(tested: Comparison, outcome: bool, asked: Comparison) -> Option<bool> {
    match (tested, asked) {
        ((BinaryOp::Equal, Constant::String(_)), (BinaryOp::Equal, Constant::String(_))) => outcome.then_some(false),
        ((BinaryOp::Equal, Constant::Bool(_)), (BinaryOp::Equal, Constant::Bool(_))) => Some(!outcome),
        _ => {
            let (low, high) = integers_where(tested, outcome)?;
            let (asked_low, asked_high) = integers_where(asked, true)?;
            if high < asked_low || asked_high < low {
                return Some(false);
            }
            (asked_low <= low && high <= asked_high).then_some(true)
        }
    }
}

/// The bounds of the integers for which a comparison has this outcome, if they form one range.
fn integers_where((op, value): Comparison, outcome: bool) -> Option<(i128, i128)> {
    let value = value.as_integer()?;
    Some(match (op, outcome) {
        (BinaryOp::Equal, true) | (BinaryOp::NotEqual, false) => (value, value),
        (BinaryOp::Less, true) | (BinaryOp::GreaterOrEqual, false) => (i128::MIN, value - 1),
        (BinaryOp::LessOrEqual, true) | (BinaryOp::Greater, false) => (i128::MIN, value),
        (BinaryOp::Greater, true) | (BinaryOp::LessOrEqual, false) => (value + 1, i128::MAX),
        (BinaryOp::GreaterOrEqual, true) | (BinaryOp::Less, false) => (value, i128::MAX),
        _ => return None,
    })
}
