//! Collects symbols and rules, and checks that they make a grammar.

use whet_base::{Diagnostic, FxHashMap, Severity, Span};

use crate::error;
use crate::grammar::{Grammar, HostCode, Rule, Symbol, SymbolId};
use crate::tree::shortest_rules;

/// LR(1) construction takes more than linear time.
const MOST_RULES: usize = 10_000;

pub(super) struct Builder {
    pub grammar: Grammar,
    pub start: Option<SymbolId>,
    /// Where to report a file without rules.
    pub end: Span,
    names: FxHashMap<String, SymbolId>,
}

impl Builder {
    pub fn new(start_of_file: Span) -> Builder {
        let accept = Rule::new(SymbolId::ACCEPT, Vec::new(), start_of_file);
        let grammar = Grammar { symbols: Vec::new(), rules: vec![accept], code: HostCode::default() };
        let mut builder = Builder { grammar, start: None, end: start_of_file, names: FxHashMap::default() };
        builder.terminal("$end", start_of_file);
        builder.terminal("error", start_of_file);
        builder.symbol("$accept", start_of_file);
        builder
    }

    /// The symbol of this name; a new one is a nonterminal.
    pub fn symbol(&mut self, name: &str, span: Span) -> SymbolId {
        let symbols = &mut self.grammar.symbols;
        *self.names.entry(name.into()).or_insert_with(|| {
            symbols.push(Symbol {
                name: name.into(),
                spelling: None,
                is_terminal: false,
                precedence: None,
                tag: None,
                span,
            });
            SymbolId::new(symbols.len() - 1)
        })
    }

    pub fn terminal(&mut self, name: &str, span: Span) -> SymbolId {
        let symbol = self.symbol(name, span);
        self.get(symbol).is_terminal = true;
        symbol
    }

    pub fn literal(&mut self, name: &str, spelling: String, span: Span) -> SymbolId {
        let symbol = self.terminal(name, span);
        self.get(symbol).spelling = Some(spelling);
        symbol
    }

    pub fn alias(&mut self, name: &str, symbol: SymbolId) {
        self.names.insert(name.into(), symbol);
    }

    pub fn get(&mut self, symbol: SymbolId) -> &mut Symbol {
        &mut self.grammar.symbols[symbol.index()]
    }

    pub fn finish(self) -> Result<(Grammar, Vec<Diagnostic>), Diagnostic> {
        let mut grammar = self.grammar;
        let start = self.start.ok_or_else(|| error(self.end, "the grammar has no rules"))?;
        if let Some(rule) = grammar.rules.get(MOST_RULES + 1) {
            return Err(Diagnostic::limit(rule.span, format!("a grammar may have at most {MOST_RULES} rules")));
        }
        grammar.rules[0].right = vec![start, SymbolId::END];
        check_definitions(&grammar)?;

        let shortest = shortest_rules(&grammar);
        let productive: Vec<bool> =
            grammar.symbol_ids().map(|id| grammar[id].is_terminal || shortest[id.index()].is_some()).collect();
        if !productive[start.index()] {
            let message = format!("`{}` derives no sentence", grammar[start].name);
            return Err(error(grammar[start].span, message).help("give it a rule that does not lead back to it"));
        }
        let declared = grammar.nonterminals();
        grammar.rules.retain(|rule| rule.right.iter().all(|symbol| productive[symbol.index()]));
        let reachable = reachable(&grammar);
        grammar.rules.retain(|rule| reachable[rule.left.index()]);

        let useless = declared.into_iter().filter(|symbol| !reachable[symbol.index()]).map(|symbol| {
            let reason =
                if productive[symbol.index()] { "is never reached from the start" } else { "derives no sentence" };
            let message = format!("`{}` {reason}, so its rules are left out", grammar[symbol].name);
            Diagnostic { severity: Severity::Warning, ..error(grammar[symbol].span, message) }
        });
        let warnings = useless.collect();
        Ok((grammar, warnings))
    }
}

fn check_definitions(grammar: &Grammar) -> Result<(), Diagnostic> {
    let mut has_rules = vec![false; grammar.symbols.len()];
    for rule in &grammar.rules {
        if grammar[rule.left].is_terminal {
            return Err(error(rule.span, format!("`{}` is a token, so it cannot have rules", grammar[rule.left].name)));
        }
        has_rules[rule.left.index()] = true;
    }
    let mut used = grammar.rules.iter().flat_map(|rule| &rule.right);
    match used.find(|&&symbol| !grammar[symbol].is_terminal && !has_rules[symbol.index()]) {
        Some(&symbol) => {
            let Symbol { name, span, .. } = &grammar[symbol];
            let undefined = error(*span, format!("`{name}` has no rules"));
            Err(if name.starts_with('<') {
                undefined
            } else {
                undefined.help(format!("if it is a token, declare it: `%token {name}`"))
            })
        }
        None if grammar[grammar.start()].is_terminal => {
            Err(error(grammar[grammar.start()].span, "the start symbol is a token"))
        }
        None => Ok(()),
    }
}

fn reachable(grammar: &Grammar) -> Vec<bool> {
    let (mut reached, mut pending) = (vec![false; grammar.symbols.len()], vec![SymbolId::ACCEPT]);
    while let Some(symbol) = pending.pop() {
        if !std::mem::replace(&mut reached[symbol.index()], true) {
            pending.extend(grammar.rules_of(symbol).flat_map(|rule| &grammar[rule].right));
        }
    }
    reached
}
