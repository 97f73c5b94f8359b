%token N
%nonassoc '<'
%left '+' '-'
%left '*'
%precedence NEGATE
%right '^'
%%
e : e '<' e | e '+' e | e '-' e | e '*' e | e '^' e | '-' e %prec NEGATE | '(' e ')' | N ;
