%token N
%precedence '+'
%%
e : e '+' e | N ;
