%token NAME
%%
rules : rule | rules rule ;
rule : NAME ':' names ;
names : %empty | names NAME ;
