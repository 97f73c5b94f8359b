//! Writes a lexer and an LR(1) parser as one C# class that depends on nothing.

mod actions;
mod dfa;
mod lex;

use whet_base::{Diagnostic, FileId};

use self::actions::Values;
use crate::grammar::{Grammar, SymbolId};
use crate::lr::{self, Automaton, State, Step};
use crate::read::cursor::Cursor;

const TEMPLATE: &str = include_str!("Parser.cs.in");

/// The C# source, or what is wrong with the lexer's file, the actions or the grammar. A conflict is an error.
pub fn generate(grammar: &Grammar, lexer_file: FileId, lexer_text: &str) -> Result<String, Vec<Diagnostic>> {
    let automaton = Automaton::of(grammar);
    let conflicts = lr::explain_conflicts(&automaton);
    if !conflicts.is_empty() {
        return Err(conflicts);
    }
    source(&automaton, Cursor::new(lexer_file, lexer_text)).map_err(|diagnostic| vec![diagnostic])
}

fn source(automaton: &Automaton, lexer: Cursor) -> Result<String, Diagnostic> {
    let grammar = automaton.grammar;
    let lexer = lex::read(lexer)?;
    let (values, code) = (Values::of(grammar)?, &grammar.code);
    let (result_type, result) = values.result();
    let fields = [
        ("PROLOGUE", [code.prologue.trim(), lexer.prologue.trim()].join("\n").trim().to_string()),
        ("NAMESPACE", code.namespace.as_ref().map(|name| format!("namespace {name};\n")).unwrap_or_default()),
        ("CLASS", code.class.clone().unwrap_or("Parser".into())),
        ("RESULT_TYPE", result_type),
        ("RESULT", result),
        ("VALUE_FIELDS", values.fields()),
        ("TOKENS", token_constants(grammar) + &condition_constants(grammar, &lexer)?),
        ("LEXER_ENTRY", lexer.entry.clone()),
        ("LEXER_ACTIONS", values.lexer_actions(&lexer.rules)?),
        ("PARSER_ACTIONS", values.parser_actions()?),
        ("TABLES", dfa::tables(&lexer)? + &parser_tables(automaton)),
        ("MEMBERS", [code.members.trim(), lexer.members.trim()].join("\n").trim().to_string()),
    ];
    // One pass over the template, so that the user's own text is never searched for holes.
    let parts =
        TEMPLATE.split("@@").enumerate().map(|(index, part)| match fields.iter().find(|(name, _)| *name == part) {
            Some((_, text)) if index % 2 == 1 => text,
            _ => part,
        });
    Ok(parts.collect())
}

/// What a lexer's action returns for a token. A character stands for itself, as in yacc.
fn token_code(grammar: &Grammar, token: SymbolId) -> i64 {
    let symbol = &grammar[token];
    let units: Vec<u16> =
        symbol.spelling.iter().filter(|_| symbol.name.starts_with('\'')).flat_map(|text| text.encode_utf16()).collect();
    match units[..] {
        _ if token == SymbolId::END || Some(token) == grammar.code.end_token => 0,
        [character] => character.into(),
        _ => 0x10000 + i64::from(token.0),
    }
}

fn token_constants(grammar: &Grammar) -> String {
    let is_named = |&id: &SymbolId| {
        let name = &grammar[id].name;
        id > SymbolId::ACCEPT && grammar[id].is_terminal && Cursor::new(FileId(0), name).identifier() == Some(name)
    };
    let constant = |id: SymbolId| format!("    const int @{} = {};\n", grammar[id].name, token_code(grammar, id));
    grammar.symbol_ids().filter(is_named).map(constant).collect()
}

fn condition_constants(grammar: &Grammar, lexer: &lex::Lexer) -> Result<String, Diagnostic> {
    let mut constants = String::new();
    for (number, lex::Condition { name, span, .. }) in lexer.conditions.iter().enumerate() {
        if !grammar.symbols.iter().any(|symbol| symbol.is_terminal && symbol.name == *name) {
            constants += &format!("    const int @{name} = {number};\n");
        } else if lexer.conditions.len() > 1 {
            return Err(crate::error(*span, format!("`{name}` is both a token and a start condition")));
        }
    }
    Ok(constants)
}

/// Each state has a row of symbols with their moves: a state to enter, or the complement of a rule to reduce by.
fn parser_tables(automaton: &Automaton) -> String {
    let grammar = automaton.grammar;
    let (mut starts, mut symbols, mut moves) = (vec![0], Vec::new(), Vec::new());
    for state in &automaton.states {
        let gotos = state
            .edges
            .iter()
            .filter(|&(&symbol, _)| !grammar[symbol].is_terminal)
            .map(|(symbol, &target)| (symbol, Step::Shift(target)));
        let actions = state
            .actions
            .iter()
            .filter(|_| only_reduction(state) == 0)
            .filter_map(|(token, steps)| Some((token, *steps.first()?)));
        let mut row: Vec<_> = gotos.chain(actions).collect();
        row.sort();
        symbols.extend(row.iter().map(|(symbol, _)| i64::from(symbol.0)));
        moves.extend(row.iter().map(|&(_, step)| match step {
            Step::Shift(target) => i64::from(target.0),
            Step::Reduce(rule) => !i64::from(rule.0),
        }));
        starts.push(symbols.len() as i64);
    }
    let code = |id: SymbolId| if grammar[id].is_terminal { token_code(grammar, id) } else { -1 };
    let name = |id: SymbolId| match &grammar[id] {
        _ if id == SymbolId::END => string_literal("end of input"),
        symbol if symbol.is_terminal => string_literal(
            symbol.spelling.as_ref().filter(|_| !symbol.name.starts_with(['\'', '"'])).unwrap_or(&symbol.name),
        ),
        _ => "null".into(),
    };
    [
        array("int", "yyRowStarts", starts),
        array("int", "yyRowSymbols", symbols),
        array("int", "yyRowMoves", moves),
        array("int", "yyOnlyReduction", automaton.states.iter().map(only_reduction)),
        array("int", "yyRuleLeft", grammar.rules.iter().map(|rule| rule.left.0)),
        array("int", "yyRuleLength", grammar.rules.iter().map(|rule| rule.right.len())),
        array("int", "yyTokenCodes", grammar.symbol_ids().map(code)),
        array("string", "yyTokenNames", grammar.symbol_ids().map(name)),
    ]
    .concat()
}

/// The rule that a state reduces by without looking ahead, or 0.
fn only_reduction(state: &State) -> u32 {
    let mut all = state.actions.values();
    match all.next().map(Vec::as_slice) {
        Some(first @ &[Step::Reduce(rule)]) if all.all(|steps| steps == first) => rule.0,
        _ => 0,
    }
}

fn array(element: &str, name: &str, values: impl IntoIterator<Item = impl ToString>) -> String {
    let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
    let lines: String = values.chunks(20).map(|line| format!("        {},\n", line.join(", "))).collect();
    format!("\n    static readonly {element}[] {name} =\n    {{\n{lines}    }};\n")
}

fn string_literal(text: &str) -> String {
    let escape = |unit: u16| match char::from_u32(unit.into()) {
        Some(character @ ('"' | '\\')) => format!("\\{character}"),
        Some(character @ ' '..='~') => character.into(),
        _ => format!("\\u{unit:04X}"),
    };
    format!("\"{}\"", text.encode_utf16().map(escape).collect::<String>())
}
