/* Reads JSON into dictionaries, lists, strings and numbers, and lists the path to each leaf. */
%{
using System;
using System.Collections.Generic;
using System.Text;
%}
%define api.parser.class {Json}

%token <string> STRING "a string"
%token <double> NUMBER "a number"
%token TRUE "true" FALSE "false" NULL "null"
%type <object> value
%type <Dictionary<string, object>> members
%type <List<object>> elements

%%

value    : STRING                         { $$ = $1; }
         | NUMBER                         { $$ = $1; }
         | "true"                         { $$ = true; }
         | "false"                        { $$ = false; }
         | "null"                         { $$ = null; }
         | '{' '}'                        { $$ = new Dictionary<string, object>(); }
         | '{' members '}'                { $$ = $2; }
         | '[' ']'                        { $$ = new List<object>(); }
         | '[' elements ']'               { $$ = $2; }
         ;

members  : STRING ':' value               { $$ = new() { [$1] = $3 }; }
         | members ',' STRING ':' value   { $1[$3] = $5; }
         ;

elements : value                          { $$ = [$1]; }
         | elements ',' value             { $1.Add($3); }
         ;

%%

static string Unquote(string literal)
{
    var text = new StringBuilder();
    for (int i = 1; i < literal.Length - 1; i++)
    {
        if (literal[i] != '\\') text.Append(literal[i]);
        else if (literal[++i] != 'u') text.Append("\"\\/\b\f\n\r\t"["\"\\/bfnrt".IndexOf(literal[i])]);
        else text.Append((char)Convert.ToInt32(literal[(i + 1)..((i += 4) + 1)], 16));
    }
    return text.ToString();
}

static void Print(string path, object value)
{
    if (value is Dictionary<string, object> members)
        foreach (var (name, member) in members) Print($"{path}.{name}", member);
    else if (value is List<object> elements)
        for (int i = 0; i < elements.Count; i++) Print($"{path}[{i}]", elements[i]);
    else
        Console.WriteLine($"{path} = {value ?? "null"}");
}

static int Main()
{
    try
    {
        Print("$", new Json().Parse(Console.In.ReadToEnd()));
        return 0;
    }
    catch (SyntaxError error)
    {
        Console.Error.WriteLine(error.Message);
        return 1;
    }
}
