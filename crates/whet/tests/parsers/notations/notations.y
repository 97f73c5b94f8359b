/* The notations of bison and flex that the examples do not use. */
%union {
    int number, depth; // two fields; one type
    /* text */ string text;
}
%token END 0 "end of file"
%token <number> NUMBER
%token <text> STRING HEADING LAST
%token BEGIN RANGE
%type <number> sum
%left '+'
%%
items : %empty | items item ;
item : sum[total] ';'                      { Console.WriteLine($"sum {$total} at {@total}"); }
     | NUMBER[low] <depth>{ $$ = $low * 10; }[scaled] RANGE NUMBER[high]
                                           { Console.WriteLine($"range {$scaled} {$[high]}"); }
     | STRING                              { Console.WriteLine($"string {$STRING}"); }
     | HEADING                             { Console.WriteLine($"heading {$1}"); }
     | LAST                                { Console.WriteLine($"last {$1}"); }
     | BEGIN                               { Console.WriteLine("begin"); }
     ;
sum[result] : sum[left] '\x2b' sum[right]  { $result = $left + $right; }
            | NUMBER
            ;
%%
static void Main() => new Parser().Parse(Console.In.ReadToEnd());
