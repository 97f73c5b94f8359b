%token IF X
%precedence THEN
%precedence ELSE
%%
s : IF s %prec THEN | IF s ELSE s | X ;
