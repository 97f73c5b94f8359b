//! Parse trees, and the shortest ones that a grammar allows.

use std::rc::Rc;

use crate::grammar::{Grammar, RuleId, SymbolId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Tree {
    /// A token, or a nonterminal that is not expanded.
    Leaf(SymbolId),
    /// The token at which a parser cannot decide.
    Marked(SymbolId),
    Node(SymbolId, Rc<[Tree]>),
}

impl Tree {
    pub fn symbol(&self) -> SymbolId {
        let (Tree::Leaf(symbol) | Tree::Marked(symbol) | Tree::Node(symbol, _)) = *self;
        symbol
    }

    fn label(&self, grammar: &Grammar) -> String {
        format!("{}{}", if let Tree::Marked(_) = self { "• " } else { "" }, grammar[self.symbol()].name)
    }

    /// The leaves, from left to right.
    pub fn frontier(&self, grammar: &Grammar) -> Vec<String> {
        match self {
            Tree::Leaf(SymbolId::END) => Vec::new(),
            Tree::Leaf(_) | Tree::Marked(_) => vec![self.label(grammar)],
            Tree::Node(_, children) => children.iter().flat_map(|child| child.frontier(grammar)).collect(),
        }
    }

    pub fn draw(&self, grammar: &Grammar) -> String {
        let mut text = String::new();
        self.draw_under(grammar, "", &mut text);
        text
    }

    fn draw_under(&self, grammar: &Grammar, indent: &str, text: &mut String) {
        *text += &(self.label(grammar) + "\n");
        let Tree::Node(_, children) = self else { return };
        if children.is_empty() {
            *text += &format!("{indent}└─ ε\n");
        }
        for (position, child) in (1..).zip(children.iter()) {
            let (branch, stem) = if position == children.len() { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            *text += &format!("{indent}{branch}");
            child.draw_under(grammar, &format!("{indent}{stem}"), text);
        }
    }
}

/// For each nonterminal that derives a sentence, the rule that starts its smallest tree, and the size of that tree.
pub(crate) fn shortest_rules(grammar: &Grammar) -> Vec<Option<(RuleId, u64)>> {
    let mut best: Vec<Option<(RuleId, u64)>> = vec![None; grammar.symbols.len()];
    loop {
        let mut changed = false;
        for rule in grammar.rule_ids() {
            let left = grammar[rule].left.index();
            if let Some(size) = size_of(grammar, &best, &grammar[rule].right)
                .filter(|&size| best[left].is_none_or(|(_, old)| size < old))
            {
                (best[left], changed) = (Some((rule, size)), true);
            }
        }
        if !changed {
            return best;
        }
    }
}

/// A token weighs far more than an inner node, so short sentences win first.
fn size_of(grammar: &Grammar, best: &[Option<(RuleId, u64)>], symbols: &[SymbolId]) -> Option<u64> {
    const TOKEN: u64 = 1 << 10;
    let size = |symbol: SymbolId| match symbol {
        SymbolId::ERROR => Some(TOKEN * TOKEN),
        _ if grammar[symbol].is_terminal => Some(TOKEN),
        _ => Some(best[symbol.index()]?.1),
    };
    symbols.iter().try_fold(1, |total: u64, &symbol| Some(total.saturating_add(size(symbol)?)))
}

/// Completes fragments of trees to whole sentences, as briefly as it can.
pub(crate) struct Completer<'g> {
    grammar: &'g Grammar,
    shortest: Vec<Option<(RuleId, u64)>>,
    /// For each symbol, the place in a rule by which the start reaches it with least around it.
    parents: Vec<Option<(RuleId, usize)>>,
}

impl<'g> Completer<'g> {
    /// A symbol whose smallest tree weighs more than this is shown by its name.
    const LARGEST_SHOWN: u64 = 1 << 24;

    pub fn new(grammar: &'g Grammar) -> Completer<'g> {
        let shortest = shortest_rules(grammar);
        let mut parents = vec![None; grammar.symbols.len()];
        let mut around = vec![None; grammar.symbols.len()];
        around[SymbolId::ACCEPT.index()] = Some(0u64);
        let mut pending = std::collections::VecDeque::from([SymbolId::ACCEPT]);
        while let Some(left) = pending.pop_front() {
            for rule in grammar.rules_of(left) {
                let right = &grammar[rule].right;
                for (position, &symbol) in right.iter().enumerate() {
                    let sides =
                        [&right[..position], &right[position + 1..]].map(|side| size_of(grammar, &shortest, side));
                    let size = sides.into_iter().chain([around[left.index()]]).flatten().fold(0, u64::saturating_add);
                    if around[symbol.index()].is_none_or(|old| size < old) {
                        (around[symbol.index()], parents[symbol.index()]) = (Some(size), Some((rule, position)));
                        pending.push_back(symbol);
                    }
                }
            }
        }
        Completer { grammar, shortest, parents }
    }

    /// A sentence that has the tree as a part.
    pub fn sentence(&self, tree: &Tree) -> String {
        let mut tree = tree.clone();
        while let Some((rule, position)) = self.parents[tree.symbol().index()] {
            let mut children: Vec<Tree> = self.grammar[rule].right.iter().copied().map(Tree::Leaf).collect();
            children[position] = tree;
            tree = Tree::Node(self.grammar[rule].left, children.into());
        }
        self.expanded(&tree).frontier(self.grammar).join(" ")
    }

    fn expanded(&self, tree: &Tree) -> Tree {
        match tree {
            Tree::Node(symbol, children) => {
                Tree::Node(*symbol, children.iter().map(|child| self.expanded(child)).collect())
            }
            &Tree::Leaf(symbol) => match self.shortest[symbol.index()] {
                Some((rule, ..=Self::LARGEST_SHOWN)) => Tree::Node(
                    symbol,
                    self.grammar[rule].right.iter().map(|&part| self.expanded(&Tree::Leaf(part))).collect(),
                ),
                _ => tree.clone(),
            },
            Tree::Marked(_) => tree.clone(),
        }
    }
}
