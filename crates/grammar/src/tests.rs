use insta::assert_snapshot;
use whet_base::{Diagnostic, Sources};

use crate::{Format, Grammar, Method, View};

const READ: &str = "<read> ::= READ ( <list> )\n<list> ::= id | <list> , id";
const SUMS: &str = "<e> ::= <e> + <t> | <t>\n<t> ::= <t> * <f> | <f>\n<f> ::= ( <e> ) | id";

fn describe(sources: &Sources, diagnostic: &Diagnostic) -> String {
    let position = sources[diagnostic.span.file].position(diagnostic.span.start);
    let notes = diagnostic.labels.iter().map(|label| &label.text).chain(&diagnostic.help);
    format!(
        "{}:{}: {}\n{}",
        position.line,
        position.column,
        diagnostic.message,
        notes.map(|note| format!("{note}\n")).collect::<String>()
    )
}

fn with(text: &str, action: impl FnOnce(&Grammar, &Sources) -> Result<String, Vec<Diagnostic>>) -> String {
    let sources = Sources::default();
    let format = if text.contains("::=") { Format::Bnf } else { Format::Yacc };
    let grammar = crate::read(sources.add("test", text.to_string()), text, format).map_err(|fault| vec![fault]);
    let outcome = grammar.and_then(|(grammar, _)| action(&grammar, &sources));
    outcome.unwrap_or_else(|faults| faults.iter().map(|fault| describe(&sources, fault)).collect())
}

fn check(text: &str) -> String {
    with(text, |grammar, _| Err(crate::check(grammar)))
}

fn show(text: &str, view: View) -> String {
    with(text, |grammar, _| crate::show(grammar, view).map_err(|fault| vec![fault]))
}

fn trace(text: &str, method: Method, input: &str) -> String {
    with(text, |grammar, _| {
        let trace = crate::trace(grammar, method, input).map_err(|fault| vec![fault])?;
        Ok(trace.text + &trace.refusal.unwrap_or_default())
    })
}

fn generation_fault(text: &str, lexer: &'static str) -> String {
    with(text, |grammar, sources| crate::generate(grammar, sources.add("test.l", lexer), lexer).map(|_| String::new()))
}

#[test]
fn the_dangling_else_has_two_trees() {
    assert_snapshot!(check("%token IF ELSE X\n%%\ns : IF s | IF s ELSE s | X ;"), @"
    3:5: shift/reduce conflict on `ELSE` in state 4
    reduce: s → IF s •
    shift: s → IF s • ELSE s
    the grammar is ambiguous; this input has two parse trees: IF IF X • ELSE X
    one, by the shift:
    s
    ├─ IF
    └─ s
       ├─ IF
       ├─ s
       ├─ • ELSE
       └─ s
    the other, by the reduce:
    s
    ├─ IF
    ├─ s
    │  ├─ IF
    │  └─ s
    ├─ • ELSE
    └─ s
    ");
}

#[test]
fn precedence_settles_conflicts() {
    assert_eq!(
        check("%token N\n%nonassoc '<'\n%left '+'\n%right U\n%%\ne : e '<' e | e '+' e | '-' e %prec U | N ;"),
        ""
    );
}

#[test]
fn a_grammar_that_is_lr1_but_not_lalr1_has_no_conflict() {
    assert_eq!(check("<s> ::= a <x> d | b <y> d | a <y> e | b <x> e\n<x> ::= c\n<y> ::= c"), "");
}

#[test]
fn a_conflict_without_ambiguity_gets_an_input_for_each_side() {
    assert_snapshot!(check("<s> ::= <x> b c | <y> b d\n<x> ::= a\n<y> ::= a"), @"
    3:9: reduce/reduce conflict on `b` in state 4
    reduce: <y> → a •
    reduce: <x> → a •
    this input needs to reduce: <x> → a •
    a • b c
    this input needs to reduce: <y> → a •
    a • b d
    no ambiguity was found; the parser may only need to see more than one token
    ");
}

#[test]
fn a_conflict_at_the_end_of_input_is_found() {
    assert_snapshot!(check("<s> ::= <x> | <y>\n<x> ::= a\n<y> ::= a"), @"
    3:9: reduce/reduce conflict on `$end` in state 4
    reduce: <y> → a •
    reduce: <x> → a •
    the grammar is ambiguous; this input has two parse trees: a • $end
    one, by the reduce:
    $accept
    ├─ <s>
    │  └─ <x>
    │     └─ a
    └─ • $end
    the other, by the reduce:
    $accept
    ├─ <s>
    │  └─ <y>
    │     └─ a
    └─ • $end
    ");
}

#[test]
fn first_and_follow() {
    let grammar = "<s> ::= <a> <b> c\n<a> ::= a | ε\n<b> ::= b |";
    assert_snapshot!(show(grammar, View::First) + &show(grammar, View::Follow), @"
    FIRST(<s>) = { c a b }
    FIRST(<a>) = { a ε }
    FIRST(<b>) = { b ε }
    FOLLOW(<s>) = { $end }
    FOLLOW(<a>) = { c b }
    FOLLOW(<b>) = { c }
    ");
}

#[test]
fn rewriting_removes_indirect_left_recursion_and_factors() {
    assert_snapshot!(show("<s> ::= <a> x | y z | y w\n<a> ::= <s> p | q", View::Rewritten), @"
    <s> → <a> x | y <s'>
    <s'> → z | w
    <a> → y <a''> | q <a'>
    <a''> → z p <a'> | w p <a'>
    <a'> → x p <a'> | ε
    ");
}

#[test]
fn the_tables_of_sums() {
    assert_snapshot!(show(SUMS, View::Ll) + &show(SUMS, View::Precedence), @"
    1  <e> → <t> <e'>
    2  <e'> → + <t> <e'>
    3  <e'> → ε
    4  <t> → <f> <t'>
    5  <t'> → * <f> <t'>
    6  <t'> → ε
    7  <f> → ( <e> )
    8  <f> → id

          +  *  (  )  id  $end
    <e>         1     1
    <e'>  2        3      3
    <t>         4     4
    <t'>  6  5     6      6
    <f>         7     8
          +  *  (  )  id  $end
    +     >  <  <  >  <   >
    *     >  >  <  >  <   >
    (     <  <  <  =  <
    )     >  >     >      >
    id    >  >     >      >
    $end  <  <  <     <
    ");
}

#[test]
fn the_automaton_lists_items_and_actions() {
    assert_snapshot!(show("<s> ::= ( <s> ) | x", View::Lr), @"
    state 0
      $accept → • <s> $end
      <s> → • ( <s> )       [ $end ]
      <s> → • x             [ $end ]

      (    shift, go to 2
      x    shift, go to 3
      <s>  go to 1

    state 1
      $accept → <s> • $end

      $end  accept

    state 2
      <s> → • ( <s> )  [ ) ]
      <s> → ( • <s> )  [ $end ) ]
      <s> → • x        [ ) ]

      (    shift, go to 2
      x    shift, go to 3
      <s>  go to 5

    state 3
      <s> → x •  [ $end ) ]

      $end  reduce <s> → x
      )     reduce <s> → x

    state 4
      $accept → <s> $end •

    state 5
      <s> → ( <s> • )  [ $end ) ]

      )  shift, go to 6

    state 6
      <s> → ( <s> ) •  [ $end ) ]

      $end  reduce <s> → ( <s> )
      )     reduce <s> → ( <s> )
    ");
}

#[test]
fn each_method_parses_a_read_statement() {
    let traces = [Method::Lr, Method::Ll, Method::Precedence].map(|method| trace(READ, method, "READ ( id , id )"));
    assert_snapshot!(traces.join("\n"), @"
    stack                           input                  action
    0                               READ ( id , id ) $end  shift, go to 2
    0 READ 2                        ( id , id ) $end       shift, go to 4
    0 READ 2 ( 4                    id , id ) $end         shift, go to 6
    0 READ 2 ( 4 id 6               , id ) $end            reduce <list> → id
    0 READ 2 ( 4 <list> 5           , id ) $end            shift, go to 8
    0 READ 2 ( 4 <list> 5 , 8       id ) $end              shift, go to 9
    0 READ 2 ( 4 <list> 5 , 8 id 9  ) $end                 reduce <list> → <list> , id
    0 READ 2 ( 4 <list> 5           ) $end                 shift, go to 7
    0 READ 2 ( 4 <list> 5 ) 7       $end                   reduce <read> → READ ( <list> )
    0 <read> 1                      $end                   accept

    <read>
    ├─ READ
    ├─ (
    ├─ <list>
    │  ├─ <list>
    │  │  └─ id
    │  ├─ ,
    │  └─ id
    └─ )

    stack                 input                  action
    $end <read>           READ ( id , id ) $end  expand <read> → READ ( <list> )
    $end ) <list> ( READ  READ ( id , id ) $end  match READ
    $end ) <list> (       ( id , id ) $end       match (
    $end ) <list>         id , id ) $end         expand <list> → id <list'>
    $end ) <list'> id     id , id ) $end         match id
    $end ) <list'>        , id ) $end            expand <list'> → , id <list'>
    $end ) <list'> id ,   , id ) $end            match ,
    $end ) <list'> id     id ) $end              match id
    $end ) <list'>        ) $end                 expand <list'> → ε
    $end )                ) $end                 match )
    $end                  $end                   accept

    <read>
    ├─ READ
    ├─ (
    ├─ <list>
    │  ├─ id
    │  └─ <list'>
    │     ├─ ,
    │     ├─ id
    │     └─ <list'>
    │        └─ ε
    └─ )

    stack                    input                  action
    $end                     READ ( id , id ) $end  $end < READ: shift
    $end READ                ( id , id ) $end       READ = (: shift
    $end READ (              id , id ) $end         ( < id: shift
    $end READ ( id           , id ) $end            id > ,: reduce <list> → id
    $end READ ( <list>       , id ) $end            ( < ,: shift
    $end READ ( <list> ,     id ) $end              , = id: shift
    $end READ ( <list> , id  ) $end                 id > ): reduce <list> → <list> , id
    $end READ ( <list>       ) $end                 ( = ): shift
    $end READ ( <list> )     $end                   ) > $end: reduce <read> → READ ( <list> )
    $end <read>              $end                   accept

    <read>
    ├─ READ
    ├─ (
    ├─ <list>
    │  ├─ <list>
    │  │  └─ id
    │  ├─ ,
    │  └─ id
    └─ )
    ");
}

#[test]
fn refusals_give_their_reason() {
    let inputs = [
        (Method::Lr, "id id"),
        (Method::Ll, "id+*"),
        (Method::Precedence, "id id"),
        (Method::Precedence, "id + * id"),
        (Method::Lr, "id - id"),
    ];
    let reasons = inputs.map(|(method, input)| trace(SUMS, method, input).lines().last().unwrap().to_string());
    assert_snapshot!(reasons.join("\n"), @"
    the table entry for state 5 and `id` is blank; it expects: + * ) $end
    the table entry for `<t>` and `*` is blank
    the matrix entry for `id` and `id` is blank
    no rule matches the handle `* <f>`
    `-` is not a token of this grammar, whose tokens are: + * ( ) id
    ");
}

#[test]
fn malformed_grammars_have_positions() {
    let grammars = [
        "%%\ns : t ;",
        "%%\ns 'a' ;",
        "%tokn A\n%%",
        "%%\ns : 'a' { {  ;",
        "%%\ns : s 'a' ;",
        "%token A",
        "%%",
        "<s> ::= <t a",
        "s ::= a",
    ];
    assert_snapshot!(grammars.map(check).concat() + &show("<s> ::= <s> <s> | a", View::Precedence), @"
    2:5: `t` has no rules
    if it is a token, declare it: `%token t`
    2:3: expected `:`, found `'`
    1:1: unknown directive `%tokn`
    2:9: this `{` has no `}`
    2:1: `s` derives no sentence
    give it a rule that does not lead back to it
    1:9: expected a declaration, or `%%` before the rules, found the end of the file
    1:3: the grammar has no rules
    1:9: this `<` has no `>`
    1:1: expected a rule, such as `<list> ::= id`, found `s`
    1:9: this is not an operator grammar: this rule has two nonterminals side by side
    operator precedence needs a token in every gap; the LR method does not
    ");
}

#[test]
fn mistakes_in_actions_and_lexers_have_positions() {
    let typed = "%token <int> N\n%type <int> s\n%%\n";
    let faults = [
        generation_fault(&format!("{typed}s : N {{ $$ = $2; }} ;"), "%%\nx ;"),
        generation_fault(&format!("{typed}s : 'x' {{ Write($\"{{$1}}\"); }} ;"), "%%\nx ;"),
        generation_fault(&format!("{typed}s : 'x' ;"), "%%\nx ;"),
        generation_fault(&format!("{typed}s : N ;"), "%%\n{DIGIT}+ ;"),
        generation_fault(&format!("{typed}s : N ;"), "%%\n(x ;"),
        generation_fault(&format!("{typed}s : N ;"), "%%\nx \"M\""),
    ];
    assert_snapshot!(faults.concat(), @"
    4:14: only 1 symbols come before this action
    4:20: `'x'` has no declared type
    declare one: `%token <string> 'x'`
    4:5: `s` has type `int`, but `'x'` does not
    add an action that sets `$$`
    2:1: `DIGIT` is not defined
    2:1: this pattern is malformed: unclosed group
    2:3: the grammar has no token `M`
    ");
}

#[test]
fn the_search_for_an_ambiguity_ends_though_empty_rules_deepen_the_stack() {
    assert!(check("%token X\n%left X\n%%\ns : a X X ;\na : a a X | ;").contains("reduce conflict"));
}

#[test]
fn two_bars_are_a_token_in_bnf() {
    assert_snapshot!(show("<c> ::= a || b | | c \"||\"", View::Rewritten), @"<c> → a || b | ε | c ||");
}

#[test]
fn the_notations_of_bison_are_read() {
    let grammar = "%pure_parser\n%glr-parser\n%term A 0x101 _(\"a\")\n%%
        s[all] : \"a\"[first] <int>{ }[middle] t %dprec 1 %merge <f>
        t[rest] : 'A' | '\\x41' '\\101' %expect 0";
    assert_snapshot!(show(grammar, View::Rewritten), @"
    $@1 → ε
    s → A $@1 t
    t → 'A' t'
    t' → ε | 'A'
    ");
}

#[test]
fn mistakes_in_names_and_conditions_have_positions() {
    let plain = "%token N\n%%\ns : N ;";
    let faults = [
        generation_fault("%token <int> N\n%%\ns : N N { F($N); } ;", "%%\nx ;"),
        generation_fault("%token <int> N\n%%\ns : N[n] { F(@class, $N); } ;", "%%\nx ;"),
        generation_fault(plain, "%%\n<TEXT>x ;"),
        generation_fault(plain, "%x N\n%%\nx ;"),
        generation_fault(plain, "%x A\n%%\n<A>{\nx ;"),
        generation_fault(plain, "A {B}\nB {A}\n%%\n{A} ;"),
        generation_fault(plain, "%%\nx*$ ;"),
        generation_fault(plain, "%%\nx+/y+ ;"),
    ];
    assert_snapshot!(faults.concat(), @"
    3:13: more than one symbol here is called `N`
    give each its own name, as in `N[left]`
    3:22: this action sees no symbol called `N`
    2:2: there is no start condition `TEXT`
    declare it with `%x TEXT`; to match `<` itself, put it in quotes
    1:4: `N` is both a token and a start condition
    4:4: expected `}`, found the end of the file
    2:3: `A` is defined by itself, or through more than 100 others
    2:1: what comes before `/` or `$` must match at least one character
    2:1: whet does not support trailing context where both parts vary in length
    ");
}
