//! One DFA over UTF-8 for all of a lexer's patterns, as tables.

use regex_automata::dfa::{Automaton, StartKind, dense};
use regex_automata::util::primitives::StateID;
use regex_automata::util::start;
use regex_automata::{Anchored, MatchKind};
use whet_base::{Diagnostic, FxHashMap};

use super::array;
use super::lex::LexRule;
use crate::error;

const LARGEST: usize = 32 << 20;

/// State 0 is dead, and state 1 is the start. A state accepts the first rule that matches there, or -1.
pub(super) fn tables(rules: &[LexRule]) -> Result<String, Diagnostic> {
    rules.iter().try_for_each(check)?;
    let limit = Some(LARGEST);
    let config = dense::Config::new().match_kind(MatchKind::All).start_kind(StartKind::Anchored);
    let patterns: Vec<&str> = rules.iter().map(|rule| rule.regex.as_str()).collect();
    let dfa = dense::Builder::new()
        .configure(config.dfa_size_limit(limit).determinize_size_limit(limit))
        .build_many(&patterns);
    let too_large =
        || Diagnostic::limit(rules[0].span, format!("the lexer's automaton would pass {} MB", LARGEST >> 20));
    let dfa = dfa.map_err(|_| too_large())?;

    let classes = dfa.byte_classes();
    let samples: Vec<u8> = classes.representatives(..).filter_map(|unit| unit.as_u8()).collect();
    let accepted = |state| {
        // The library reports a match one step late.
        let end = dfa.next_eoi_state(state);
        let matches = if dfa.is_match_state(end) { dfa.match_len(end) } else { 0 };
        (0..matches).map(|index| dfa.match_pattern(end, index).as_i32()).min().unwrap_or(-1)
    };
    let start = dfa.start_state(&start::Config::new().anchored(Anchored::Yes)).expect("the DFA is anchored");
    let mut states = vec![StateID::ZERO, start];
    let mut numbers = FxHashMap::from_iter(states.iter().copied().zip(0..));
    let mut moves: Vec<usize> = Vec::new();
    while let Some(&state) = states.get(moves.len() / samples.len()) {
        for target in samples.iter().map(|&byte| dfa.next_state(state, byte)) {
            let only_reports =
                accepted(target) < 0 && samples.iter().all(|&byte| dfa.is_dead_state(dfa.next_state(target, byte)));
            moves.push(if only_reports {
                0
            } else {
                *numbers.entry(target).or_insert_with(|| {
                    states.push(target);
                    states.len() - 1
                })
            });
        }
    }
    Ok([
        format!("\n    const int yyClassCount = {};\n", samples.len()),
        array("byte", "yyClasses", (0..=u8::MAX).map(|byte| classes.get(byte))),
        array("int", "yyMoves", moves),
        array("int", "yyAccepted", states.into_iter().map(accepted)),
    ]
    .concat())
}

fn check(rule: &LexRule) -> Result<(), Diagnostic> {
    let reason = match regex_syntax::parse(&rule.regex) {
        Ok(_) => return Ok(()),
        Err(regex_syntax::Error::Parse(fault)) => fault.kind().to_string(),
        Err(regex_syntax::Error::Translate(fault)) => fault.kind().to_string(),
        Err(fault) => fault.to_string(),
    };
    Err(error(rule.span, format!("this pattern is malformed: {reason}")))
}
