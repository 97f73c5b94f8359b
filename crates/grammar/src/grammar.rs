//! A context-free grammar.
//!
//! Invariant: rule 0 is `$accept → start $end`, and every rule can take part in the derivation of some sentence.

use std::fmt;

use whet_base::{Span, index_type};

index_type! {
    pub struct SymbolId;
    pub struct RuleId;
}

impl SymbolId {
    pub const END: SymbolId = SymbolId(0);
    /// The token that yacc's error recovery shifts.
    pub const ERROR: SymbolId = SymbolId(1);
    pub const ACCEPT: SymbolId = SymbolId(2);
}

#[derive(Clone, Debug)]
pub struct Grammar {
    pub(crate) symbols: Vec<Symbol>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) code: HostCode,
}

#[derive(Clone, Debug)]
pub struct Symbol {
    /// As written: `NUMBER`, `'+'` or `<list>`.
    pub name: String,
    /// The text that a literal or an alias stands for.
    pub spelling: Option<String>,
    pub is_terminal: bool,
    pub precedence: Option<Precedence>,
    /// What was declared in angle brackets: a C# type, or a field of `%union`.
    pub tag: Option<String>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Precedence {
    pub level: u32,
    pub associativity: Associativity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Associativity {
    Left,
    Right,
    Forbidden,
    /// `%precedence`
    Undeclared,
}

/// Which of two neighbouring operators takes the operand between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    Earlier,
    Later,
    Neither,
}

impl Precedence {
    pub fn against(self, later: Precedence) -> Option<Winner> {
        Some(match later.associativity {
            _ if self.level > later.level => Winner::Earlier,
            _ if self.level < later.level => Winner::Later,
            Associativity::Left => Winner::Earlier,
            Associativity::Right => Winner::Later,
            Associativity::Forbidden => Winner::Neither,
            Associativity::Undeclared => return None,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub left: SymbolId,
    pub right: Vec<SymbolId>,
    /// The token named by `%prec`.
    pub precedence_of: Option<SymbolId>,
    pub action: Option<Action>,
    pub span: Span,
}

impl Rule {
    pub fn new(left: SymbolId, right: Vec<SymbolId>, span: Span) -> Rule {
        Rule { left, right, precedence_of: None, action: None, span }
    }
}

#[derive(Clone, Debug)]
pub struct Action {
    pub code: Code,
    /// The symbols that `$1`, `$2`… stand for: all before the action, which may be in the middle of a rule.
    pub sees: Vec<SymbolId>,
    /// What `$name` may stand for: the left side, unless the action is in the middle, and then each of `sees`.
    pub names: Vec<Option<String>>,
}

/// C# that the user wrote.
#[derive(Clone, Debug)]
pub struct Code {
    pub text: String,
    pub span: Span,
}

/// What a grammar file says about the class to generate.
#[derive(Clone, Debug, Default)]
pub struct HostCode {
    /// The token that was given the number 0, if no rule uses it: the lexer's name for the end of the input.
    pub end_token: Option<SymbolId>,
    pub prologue: String,
    pub members: String,
    pub union: Option<String>,
    pub class: Option<String>,
    pub namespace: Option<String>,
}

impl Grammar {
    pub(crate) fn symbol_ids(&self) -> impl Iterator<Item = SymbolId> + use<> {
        (0..self.symbols.len()).map(SymbolId::new)
    }

    pub(crate) fn rule_ids(&self) -> impl Iterator<Item = RuleId> + use<> {
        (0..self.rules.len()).map(RuleId::new)
    }

    pub(crate) fn start(&self) -> SymbolId {
        self.rules[0].right[0]
    }

    /// The terminals that some rule uses, with `$end` last.
    pub(crate) fn terminals(&self) -> Vec<SymbolId> {
        let used = |&id: &SymbolId| self[id].is_terminal && self.rules[1..].iter().any(|rule| rule.right.contains(&id));
        self.symbol_ids().filter(used).chain([SymbolId::END]).collect()
    }

    /// In the order of their first rules, without `$accept`.
    pub(crate) fn nonterminals(&self) -> Vec<SymbolId> {
        let mut seen = vec![false; self.symbols.len()];
        let lefts = self.rules[1..].iter().map(|rule| rule.left);
        lefts.filter(|left| !std::mem::replace(&mut seen[left.index()], true)).collect()
    }

    pub(crate) fn rules_of(&self, left: SymbolId) -> impl Iterator<Item = RuleId> {
        self.rule_ids().filter(move |&rule| self[rule].left == left)
    }

    /// That of the token named by `%prec`, or else of the rule's last token.
    pub(crate) fn precedence(&self, rule: RuleId) -> Option<Precedence> {
        let last = || self[rule].right.iter().copied().rfind(|&symbol| self[symbol].is_terminal);
        self[self[rule].precedence_of.or_else(last)?].precedence
    }

    pub(crate) fn names(&self, symbols: impl IntoIterator<Item = SymbolId>) -> String {
        symbols.into_iter().map(|symbol| self[symbol].name.as_str()).collect::<Vec<_>>().join(" ")
    }

    fn right_text(&self, rule: RuleId) -> String {
        if self[rule].right.is_empty() { "ε".into() } else { self.names(self[rule].right.iter().copied()) }
    }

    pub(crate) fn rule_text(&self, rule: RuleId) -> String {
        format!("{} → {}", self[self[rule].left].name, self.right_text(rule))
    }

    /// The rule with a dot before its symbol at this index.
    pub(crate) fn item_text(&self, rule: RuleId, dot: usize) -> String {
        let mut names: Vec<&str> = self[rule].right.iter().map(|&symbol| self[symbol].name.as_str()).collect();
        names.insert(dot, "•");
        format!("{} → {}", self[self[rule].left].name, names.join(" "))
    }
}

impl fmt::Display for Grammar {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for left in self.nonterminals() {
            let alternatives: Vec<String> = self.rules_of(left).map(|rule| self.right_text(rule)).collect();
            writeln!(f, "{} → {}", self[left].name, alternatives.join(" | "))?;
        }
        Ok(())
    }
}

impl std::ops::Index<SymbolId> for Grammar {
    type Output = Symbol;

    fn index(&self, id: SymbolId) -> &Symbol {
        &self.symbols[id.index()]
    }
}

impl std::ops::Index<RuleId> for Grammar {
    type Output = Rule;

    fn index(&self, id: RuleId) -> &Rule {
        &self.rules[id.index()]
    }
}
