DIGITS  [0-9]+

%%

{DIGITS}(\.{DIGITS})?   { yylval = double.Parse(yytext); return NUMBER; }
\p{L}\w*                { yylval = yytext; return NAME; }
[-+*/^=()]              return yytext[0];
\n                      return NEWLINE;
[ \t\r]+|#.*            ;
