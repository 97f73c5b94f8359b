%top{
using System;
}
%option noyywrap yylineno caseless
%e 1019
%x QUOTED COMMENT
    string pending;
    int nesting;
whole-number  {digit}+   /* uses a later definition */
digit         [0-9]
%%
    /* An indented comment. */
^#.*                 { yylval.text = yytext; return HEADING; };
"#"                  ECHO;
begin                return BEGIN;
[a-z]+$              { yylval.text = $"{yytext} {yyleng} {yylineno}"; return LAST; }
[a-z]+               ;
{whole-number}/".."  |
{whole-number}       if (yytext != "0") {
                         yylval.number = int.Parse(yytext);
                         return NUMBER;
                     }
{digit}+"."{digit}*  Console.WriteLine("real");
".."                 return RANGE;
"!"/{digit}+         Console.WriteLine("bang");
\"                   { pending = ""; BEGIN(QUOTED); }
<QUOTED>{
    \"               { BEGIN INITIAL; yylval.text = pending; return STRING; }
    \\n              pending += "|";
    [^"\\]+          pending += yytext;
}
<INITIAL,COMMENT>"(*"  { nesting++; BEGIN(COMMENT); }
<COMMENT>"*)"        if (--nesting == 0) BEGIN(0);
<COMMENT>.|\n        ;
<<EOF>>              return END;
<COMMENT><<EOF>>     { Console.WriteLine("open comment"); yyterminate(); }
[\40\t\n]            ;
[+;]                 return yytext[0];
