//! One DFA over UTF-8 for all of a lexer's patterns, as tables.
//!
//! Each pattern is preceded by a marker that names the situations in which it applies: a start condition, and whether a
//! line starts. The state after a marker is where the lexer starts in that situation.

use regex_automata::dfa::{Automaton, StartKind, dense};
use regex_automata::util::primitives::StateID;
use regex_automata::util::start;
use regex_automata::{Anchored, MatchKind};
use whet_base::{Diagnostic, FxHashMap, Span};

use super::array;
use super::lex::{LexRule, Lexer, Pattern};
use crate::error;

const LARGEST: usize = 32 << 20;

/// State 0 is dead. A state accepts the first rule that matches there, or -1.
pub(super) fn tables(lexer: &Lexer) -> Result<String, Diagnostic> {
    let rules = &lexer.rules;
    let kept = rules.iter().map(kept_length).collect::<Result<Vec<_>, _>>()?;
    let limit = Some(LARGEST);
    let config = dense::Config::new().match_kind(MatchKind::All).start_kind(StartKind::Anchored);
    let patterns: Vec<String> = rules.iter().map(marked).collect();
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
    let mut states = vec![StateID::ZERO];
    let mut numbers = FxHashMap::from_iter([(StateID::ZERO, 0)]);
    let mut number = |states: &mut Vec<StateID>, state| {
        *numbers.entry(state).or_insert_with(|| {
            states.push(state);
            states.len() - 1
        })
    };
    let markers =
        (0..lexer.conditions.len()).flat_map(|condition| [false, true].map(|starts| marker(condition, starts)));
    let after = |marker: char| marker.to_string().bytes().fold(start, |state, byte| dfa.next_state(state, byte));
    let starts: Vec<usize> = markers.map(|marker| number(&mut states, after(marker))).collect();
    let mut moves: Vec<usize> = Vec::new();
    while let Some(&state) = states.get(moves.len() / samples.len()) {
        for target in samples.iter().map(|&byte| dfa.next_state(state, byte)) {
            let only_reports =
                accepted(target) < 0 && samples.iter().all(|&byte| dfa.is_dead_state(dfa.next_state(target, byte)));
            moves.push(if only_reports { 0 } else { number(&mut states, target) });
        }
    }
    Ok([
        format!("\n    const int yyClassCount = {};\n", samples.len()),
        array("byte", "yyClasses", (0..=u8::MAX).map(|byte| classes.get(byte))),
        array("int", "yyStarts", starts),
        array("int", "yyEndRules", (0..lexer.conditions.len()).map(|condition| end_rule(rules, condition))),
        array("int", "yyKept", kept),
        array("int", "yyMoves", moves),
        array("int", "yyAccepted", states.into_iter().map(accepted)),
    ]
    .concat())
}

fn marker(condition: usize, starts_line: bool) -> char {
    char::from_u32(2 * condition as u32 + u32::from(starts_line)).expect("conditions are few")
}

fn marked(rule: &LexRule) -> String {
    const NOTHING: &str = "[a&&b]";
    let Some(Pattern { starts_line, text, context }) = &rule.pattern else { return NOTHING.into() };
    let markers =
        rule.conditions.iter().flat_map(|&condition| [marker(condition, *starts_line), marker(condition, true)]);
    let markers: String = markers.map(|marker| format!("\\x{{{:x}}}", u32::from(marker))).collect();
    format!("[{markers}](?:{text}){context}")
}

/// The `<<EOF>>` rule of a condition, or -1. The one that names the fewest conditions wins.
fn end_rule(rules: &[LexRule], condition: usize) -> i64 {
    let candidates =
        rules.iter().zip(0..).filter(|(rule, _)| rule.pattern.is_none() && rule.conditions.contains(&condition));
    candidates.min_by_key(|(rule, _)| rule.conditions.len()).map_or(-1, |(_, number)| number)
}

/// How many bytes of a match are the token: this many if positive, or else all but this many.
fn kept_length(rule: &LexRule) -> Result<i64, Diagnostic> {
    let Some(pattern) = &rule.pattern else { return Ok(0) };
    match (lengths(&pattern.text, rule.span)?, lengths(&pattern.context, rule.span)?) {
        (_, (_, Some(0))) => Ok(0),
        ((0, _), _) => Err(error(rule.span, "what comes before `/` or `$` must match at least one character")),
        (_, (least, most)) if most == Some(least) => Ok(-(least as i64)),
        ((least, most), _) if most == Some(least) => Ok(least as i64),
        _ => Err(Diagnostic::unsupported(rule.span, "trailing context where both parts vary in length")),
    }
}

/// The least and the most bytes that a regular expression matches.
fn lengths(regex: &str, span: Span) -> Result<(usize, Option<usize>), Diagnostic> {
    let reason = match regex_syntax::parse(regex) {
        Ok(parsed) => return Ok((parsed.properties().minimum_len().unwrap_or(0), parsed.properties().maximum_len())),
        Err(regex_syntax::Error::Parse(fault)) => fault.kind().to_string(),
        Err(regex_syntax::Error::Translate(fault)) => fault.kind().to_string(),
        Err(fault) => fault.to_string(),
    };
    Err(error(span, format!("this pattern is malformed: {reason}")))
}
