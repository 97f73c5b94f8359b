/* LALR(1), but not SLR(1). */
%token NAME
%%
s : place '=' value | value ;
place : '*' value | NAME ;
value : place ;
