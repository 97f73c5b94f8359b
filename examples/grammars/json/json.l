INTEGER   -?(0|[1-9][0-9]*)
ESCAPE    \\(["\\/bfnrt]|u[0-9a-fA-F]{4})

%%

\"([^"\\\x00-\x1F]|{ESCAPE})*\"          { yylval = Unquote(yytext); return STRING; }
{INTEGER}(\.[0-9]+)?([eE][-+]?[0-9]+)?   { yylval = double.Parse(yytext); return NUMBER; }
true                                     "true"
false                                    "false"
null                                     "null"
[][{}:,]                                 return yytext[0];
[ \t\r\n]+                               ;
