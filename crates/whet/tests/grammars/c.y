/* The phrases of C11. The dangling else is its only conflict. */
%token NAME TYPE_NAME CONSTANT STRING
%token ARROW "->" INCREMENT "++" DECREMENT "--" LEFT "<<" RIGHT ">>" AT_MOST "<=" AT_LEAST ">=" EQUAL "==" UNEQUAL "!="
%token AND "&&" OR "||" ELLIPSIS "..." COMPOUND_ASSIGN
%token ALIGNAS ALIGNOF AUTO BOOL BREAK CASE CHAR COMPLEX CONST CONTINUE DEFAULT DO DOUBLE ELSE ENUM EXTERN FLOAT FOR
%token GENERIC GOTO IF INLINE INT LONG NORETURN REGISTER RESTRICT RETURN SHORT SIGNED SIZEOF STATIC STATIC_ASSERT STRUCT
%token SWITCH THREAD_LOCAL TYPEDEF UNION UNSIGNED VOID VOLATILE WHILE
%%
file : external | file external ;
external : function | declaration ;
function : specifiers declarator declarations block | specifiers declarator block ;
declarations : declaration | declarations declaration ;

declaration : specifiers ';' | specifiers variables ';' | assertion ;
assertion : STATIC_ASSERT '(' constant ',' STRING ')' ';' ;
specifiers : specifier | specifier specifiers ;
specifier : storage | type | qualifier | INLINE | NORETURN | ALIGNAS '(' type_name ')' | ALIGNAS '(' constant ')' ;
storage : TYPEDEF | EXTERN | STATIC | THREAD_LOCAL | AUTO | REGISTER ;
type : VOID | CHAR | SHORT | INT | LONG | FLOAT | DOUBLE | SIGNED | UNSIGNED | BOOL | COMPLEX | TYPE_NAME | record | enum ;
qualifier : CONST | RESTRICT | VOLATILE ;
qualifiers : qualifier | qualifiers qualifier ;
variables : variable | variables ',' variable ;
variable : declarator | declarator '=' initialiser ;

record : record_kind '{' members '}' | record_kind NAME '{' members '}' | record_kind NAME ;
record_kind : STRUCT | UNION ;
members : member | members member ;
member : type_words ';' | type_words fields ';' | assertion ;
type_words : type | qualifier | type type_words | qualifier type_words ;
fields : field | fields ',' field ;
field : declarator | ':' constant | declarator ':' constant ;
enum : ENUM NAME | ENUM enum_body | ENUM NAME enum_body ;
enum_body : '{' enumerators '}' | '{' enumerators ',' '}' ;
enumerators : enumerator | enumerators ',' enumerator ;
enumerator : NAME | NAME '=' constant ;

declarator : direct | pointer direct ;
direct : NAME | '(' declarator ')' | direct dimension | direct '(' ')' | direct '(' prototype ')' | direct '(' names ')' ;
dimension : '[' ']' | '[' '*' ']' | '[' assignment ']' | '[' qualifiers ']' | '[' qualifiers assignment ']'
          | '[' STATIC assignment ']' | '[' STATIC qualifiers assignment ']' | '[' qualifiers STATIC assignment ']' ;
pointer : '*' | '*' qualifiers | '*' pointer | '*' qualifiers pointer ;
prototype : parameters | parameters ',' "..." ;
parameters : parameter | parameters ',' parameter ;
parameter : specifiers | specifiers declarator | specifiers abstract ;
names : NAME | names ',' NAME ;
type_name : type_words | type_words abstract ;
abstract : pointer | direct_abstract | pointer direct_abstract ;
direct_abstract : '(' abstract ')' | dimension | '(' ')' | '(' prototype ')'
                | direct_abstract dimension | direct_abstract '(' ')' | direct_abstract '(' prototype ')' ;
initialiser : assignment | braced ;
braced : '{' initialisers '}' | '{' initialisers ',' '}' ;
initialisers : designated | initialisers ',' designated ;
designated : initialiser | designators '=' initialiser ;
designators : designator | designators designator ;
designator : '[' constant ']' | '.' NAME ;

statement : NAME ':' statement | CASE constant ':' statement | DEFAULT ':' statement | block | effect
          | IF '(' expression ')' statement
          | IF '(' expression ')' statement ELSE statement
          | SWITCH '(' expression ')' statement | WHILE '(' expression ')' statement
          | DO statement WHILE '(' expression ')' ';'
          | FOR '(' start effect ')' statement | FOR '(' start effect expression ')' statement
          | GOTO NAME ';' | CONTINUE ';' | BREAK ';' | RETURN ';' | RETURN expression ';' ;
start : effect | declaration ;
effect : ';' | expression ';' ;
block : '{' '}' | '{' items '}' ;
items : item | items item ;
item : declaration | statement ;

expression : assignment | expression ',' assignment ;
assignment : conditional | unary '=' assignment | unary COMPOUND_ASSIGN assignment ;
constant : conditional ;
conditional : either | either '?' expression ':' conditional ;
either : both | either "||" both ;
both : bit_or | both "&&" bit_or ;
bit_or : bit_xor | bit_or '|' bit_xor ;
bit_xor : bit_and | bit_xor '^' bit_and ;
bit_and : equality | bit_and '&' equality ;
equality : relation | equality "==" relation | equality "!=" relation ;
relation : shift | relation '<' shift | relation '>' shift | relation "<=" shift | relation ">=" shift ;
shift : sum | shift "<<" sum | shift ">>" sum ;
sum : product | sum '+' product | sum '-' product ;
product : cast | product '*' cast | product '/' cast | product '%' cast ;
cast : unary | '(' type_name ')' cast ;
unary : postfix | "++" unary | "--" unary | prefix cast | SIZEOF unary | SIZEOF '(' type_name ')' | ALIGNOF '(' type_name ')' ;
prefix : '&' | '*' | '+' | '-' | '~' | '!' ;
postfix : primary | postfix '[' expression ']' | postfix '(' ')' | postfix '(' arguments ')' | postfix '.' NAME
        | postfix "->" NAME | postfix "++" | postfix "--" | '(' type_name ')' braced ;
arguments : assignment | arguments ',' assignment ;
primary : NAME | CONSTANT | STRING | '(' expression ')' | GENERIC '(' assignment ',' associations ')' ;
associations : association | associations ',' association ;
association : type_name ':' assignment | DEFAULT ':' assignment ;
