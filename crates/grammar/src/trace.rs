//! What the three parsing methods share: their input, and the record of their steps.

use crate::grammar::{Grammar, SymbolId};
use crate::text::columns;
use crate::tree::Tree;

/// Each step shows the whole stack and input, so a trace grows as the square of this.
const MOST_TOKENS: usize = 2_000;
/// A grammar in which a symbol derives itself can keep a parser busy without consuming input.
const MOST_STEPS: usize = 100_000;

pub struct Trace {
    /// The steps and, if the input was accepted, its tree.
    pub text: String,
    pub refusal: Option<String>,
}

/// The tokens that the input names, then `$end`. Spaces between them may be left out.
pub(crate) fn tokens(grammar: &Grammar, input: &str) -> Result<Vec<SymbolId>, String> {
    let terminals = grammar.terminals();
    let spellings = terminals.iter().filter(|&&token| token != SymbolId::END).flat_map(|&token| {
        let texts = [Some(&grammar[token].name), grammar[token].spelling.as_ref()].into_iter().flatten();
        texts.filter(|text| !text.is_empty()).map(move |text| (text, token))
    });
    let (mut tokens, mut rest) = (Vec::new(), input.trim_start_matches(' '));
    while !rest.trim().is_empty() {
        match spellings.clone().filter(|(text, _)| rest.starts_with(*text)).max_by_key(|(text, _)| text.len()) {
            Some((text, token)) => {
                tokens.push(token);
                rest = &rest[text.len()..];
            }
            None if rest.starts_with(char::is_whitespace) => rest = rest.trim_start(),
            None => {
                let word = rest.split_whitespace().next().unwrap_or_default();
                let known = grammar.names(terminals[..terminals.len() - 1].iter().copied());
                return Err(format!("`{word}` is not a token of this grammar, whose tokens are: {known}"));
            }
        }
    }
    if tokens.len() > MOST_TOKENS {
        return Err(format!("a trace takes at most {MOST_TOKENS} tokens"));
    }
    tokens.push(SymbolId::END);
    Ok(tokens)
}

pub(crate) struct Tracer<'a> {
    grammar: &'a Grammar,
    /// What is not yet consumed.
    pub input: &'a [SymbolId],
    rows: Vec<Vec<String>>,
}

impl<'a> Tracer<'a> {
    /// Runs a parser, which gives the tree or its reason for refusing the input.
    pub fn run(
        grammar: &'a Grammar,
        input: &'a [SymbolId],
        parse: impl FnOnce(&mut Self) -> Result<Tree, String>,
    ) -> Trace {
        let mut tracer = Tracer { grammar, input, rows: vec![["stack", "input", "action"].map(String::from).into()] };
        let outcome = parse(&mut tracer);
        let steps = columns(&tracer.rows);
        match outcome {
            Ok(tree) => Trace { text: format!("{steps}\n{}", tree.draw(grammar)), refusal: None },
            Err(reason) => Trace { text: steps, refusal: Some(reason) },
        }
    }

    pub fn next(&self) -> SymbolId {
        self.input[0]
    }

    pub fn consume(&mut self) -> Tree {
        Tree::Leaf(*self.input.split_off_first().expect("no parser consumes `$end`"))
    }

    pub fn step(&mut self, stack: String, action: String) -> Result<(), String> {
        self.rows.push(vec![stack, self.grammar.names(self.input.iter().copied()), action]);
        if self.rows.len() > MOST_STEPS {
            Err(format!("the parser made no progress in {MOST_STEPS} steps"))
        } else {
            Ok(())
        }
    }

    /// Records the step at which the parser is stuck.
    pub fn refuse<T>(&mut self, stack: String, reason: String) -> Result<T, String> {
        self.step(stack, "error".into()).and(Err(reason))
    }
}
