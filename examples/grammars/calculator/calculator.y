/* A desk calculator with variables. An error costs only its own line. */
%{
using System;
using System.Collections.Generic;
%}
%define api.parser.class {Calculator}

%token <double> NUMBER "a number"
%token <string> NAME "a name"
%token NEWLINE "the end of the line"
%type <double> expression

%left '+' '-'
%left '*' '/'
%precedence NEGATE
%right '^'

%%

lines      : %empty
           | lines line
           ;

line       : NEWLINE
           | expression NEWLINE           { Console.WriteLine($1); }
           | NAME '=' expression NEWLINE  { variables[$1] = $3; }
           | error NEWLINE                { yyerrok; }
           ;

expression : NUMBER
           | NAME
             {
                 if (!variables.TryGetValue($1, out $$))
                 {
                     yyerror(@1, $"{$1} has no value");
                     YYERROR;
                 }
             }
           | expression '+' expression    { $$ = $1 + $3; }
           | expression '-' expression    { $$ = $1 - $3; }
           | expression '*' expression    { $$ = $1 * $3; }
           | expression '/' expression    { $$ = $1 / $3; }
           | expression '^' expression    { $$ = Math.Pow($1, $3); }
           | '-' expression %prec NEGATE  { $$ = -$2; }
           | '(' expression ')'           { $$ = $2; }
           ;

%%

readonly Dictionary<string, double> variables = new() { ["pi"] = Math.PI };

partial void OnError(SyntaxError error) => Console.WriteLine(error.Message);

static void Main() => new Calculator().Parse(Console.In.ReadToEnd() + "\n");
