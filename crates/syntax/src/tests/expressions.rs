use insta::assert_snapshot;

use super::{annotated, expression_shapes, valid, variant};

#[test]
fn operators_bind_by_precedence() {
    assert_snapshot!(expression_shapes("
        a - b - c * -d
        a ?? b ?? throw c
        a ? b : c ? d : e = f
        a >> b >>> c > d
        a >>>= b >>= c
        1..^2 switch { _ => 3 } + 4
        a with { B = 1 } == b is T
        await a.b()! + c++
    "), @"
    Binary‹Binary‹a - b› - Binary‹c * Unary‹-d›››
    Coalesce‹a ?? Coalesce‹b ?? Throw‹throw c›››
    Conditional‹a ? b : Conditional‹c ? d : Assign‹e = f›››
    Binary‹Binary‹Binary‹a >> b› >>> c› > d›
    CompoundAssign‹a >>>= CompoundAssign‹b >>= c››
    Binary‹Switch‹Range‹1..FromEnd‹^2›› switch { _ => 3 }› + 4›
    Binary‹With‹a with { B = 1 }› == Is‹b is T››
    Binary‹Await‹await NullForgiving‹Call‹Member‹a.b›()›!›› + Increment‹c++››
    ");
}

#[test]
fn angle_brackets_are_type_arguments_only_before_certain_tokens() {
    assert_snapshot!(expression_shapes("
        F(G<A, B>(7))
        F(G < A, B > 7)
        F(a < b, c >> d)
        A<B<C>>.D == E<F>
        (A<B, C> d, e) = (a < b, c > d)
        F(out A<B> c, out var d)
        nameof(List<>)
    "), @"
    Call‹F(Call‹G<A, B>(7)›)›
    Call‹F(Binary‹G < A›, Binary‹B > 7›)›
    Call‹F(Binary‹a < b›, Binary‹c >> d›)›
    Binary‹Member‹A<B<C>>.D› == E<F>›
    Assign‹Tuple‹(Declaration‹A<B, C> d›, e)› = Tuple‹(Binary‹a < b›, Binary‹c > d›)››
    Call‹F(out Declaration‹A<B> c›, out Declaration‹var d›)›
    Call‹nameof(List<>)›
    ");
}

#[test]
fn parentheses_are_a_cast_only_before_an_operand() {
    assert_snapshot!(expression_shapes("
        (A)(b) + (A)-b + (int)-b
        (A)!b && (a)!.b
        (a)[0] + (A<B>)[c] + (A?)d
        (a * b) + (A*)b
        ((A, B))c ?? (a) with { }
    "), @"
    Binary‹Binary‹Binary‹Cast‹(A)Parenthesized‹(b)›› + Parenthesized‹(A)››-b› + Cast‹(int)Unary‹-b›››
    Binary‹Cast‹(A)Unary‹!b›› && Member‹NullForgiving‹Parenthesized‹(a)›!›.b››
    Binary‹Binary‹Index‹Parenthesized‹(a)›[0]› + Cast‹(A<B>)Collection‹[c]››› + Cast‹(A?)d››
    Binary‹Parenthesized‹(Binary‹a * b›)› + Cast‹(A*)b››
    Coalesce‹Cast‹((A, B))c› ?? With‹Parenthesized‹(a)› with { }››
    ");
}

#[test]
fn question_marks() {
    assert_snapshot!(expression_shapes("
        a?.b.c()?[0]!.d + 1
        a?.b = c ?? d
        a ? [1] : [2]
        a ? b?[0] : c
        a ? b ? [0] : c : d
        a?.5:1
        a is T ? b : c
        a is T ? [] : c
        a as int? ?? 0
        a is int?[] b
        a ? (b) => c : d
        T? (b) => c
    "), @"
    Binary‹ConditionalAccess‹ConditionalAccess‹Member‹NullForgiving‹Index‹Call‹Member‹Member‹a?.b›.c›()›?[0]›!›.d››› + 1›
    ConditionalAccess‹Assign‹Member‹a?.b› = Coalesce‹c ?? d›››
    Conditional‹a ? Collection‹[1]› : Collection‹[2]››
    Conditional‹a ? ConditionalAccess‹Index‹b?[0]›› : c›
    Conditional‹a ? Conditional‹b ? Collection‹[0]› : c› : d›
    Conditional‹a?.5:1›
    Conditional‹Is‹a is T› ? b : c›
    Conditional‹Is‹a is T› ? Collection‹[]› : c›
    Coalesce‹As‹a as int?› ?? 0›
    Is‹a is int?[] b›
    Conditional‹a ? Lambda‹(b) => c› : d›
    Lambda‹T? (b) => c›
    ");
}

#[test]
fn lambdas_queries_and_creations() {
    assert_snapshot!(expression_shapes(r#"
        async x => async => static async (a, ref b) => await a
        [A] ref int (ref int a = 1) => ref a
        async delegate { } + delegate (int a) { }
        from A a in b join c in d on (e) equals f into g orderby h descending, i select (j) into k group k by l
        new (A, B)[1][] { null } ?? new(a, b) { [0] = { 1 }, C = { { 2, 3 } } }
        new int?[2] ?? new int[]?[3] ?? new[,] { { 1 } } ?? new { a.B, C = stackalloc[] { 1 } }
        [..a, b..c]
        $"{a,-1:x} {(b ? $@"{c}" : d)}"
    "#), @r#"
    Lambda‹async x => Lambda‹async => Lambda‹static async (a, ref b) => Await‹await a››››
    Lambda‹[A] ref int (ref int a = 1) => Ref‹ref a››
    Binary‹Lambda‹async delegate { }› + Lambda‹delegate (int a) { }››
    Query‹from A a in b join c in d on Parenthesized‹(e)› equals f into g orderby h descending, i select Parenthesized‹(j)› into k group k by l›
    Coalesce‹NewArray‹new (A, B)[1][] ArrayInitializer‹{ null }›› ?? New‹new(a, b) { [0] = { 1 }, C = { { 2, 3 } } }››
    Coalesce‹NewArray‹new int?[2]› ?? Coalesce‹NewArray‹new int[]?[3]› ?? Coalesce‹NewImplicitArray‹new[,] ArrayInitializer‹{ ArrayInitializer‹{ 1 }› }›› ?? NewAnonymous‹new { Member‹a.B›, C = StackAlloc‹stackalloc[] ArrayInitializer‹{ 1 }›› }››››
    Collection‹[..a, Range‹b..c›]›
    Interpolated‹$"{a,Unary‹-1›:x} {Parenthesized‹(Conditional‹b ? Interpolated‹$@"{c}"› : d›)›}"›
    "#);
}

#[test]
fn patterns() {
    let text = "switch (x) {
case A.B or not null and > 1 + 2:
case (int)A | B when (c):
case (A) when c?[0]:
case (1 + 2) * 3:
case (1, _) { A.B: var (c, _) } d:
case [_, .. var rest, List<int> and { }]:
case int[] or nameof(A) or (A, B)[] _: break; }";
    let tree = valid(text);
    assert_snapshot!(annotated(text, tree.patterns().map(|(_, pattern)| (pattern.span, variant(&pattern.kind)))), @"
    switch (x) {
    case Or‹Name‹A.B› or And‹Not‹not Constant‹null›› and Relational‹> 1 + 2›››:
    case Constant‹(int)A | B› when (c):
    case Parenthesized‹(Name‹A›)› when c?[0]:
    case Constant‹(1 + 2) * 3›:
    case Recursive‹(Constant‹1›, Discard‹_›) { A.B: Var‹var (c, _)› } d›:
    case List‹[Discard‹_›, Slice‹.. Var‹var rest››, And‹Name‹List<int>› and Recursive‹{ }››]›:
    case Or‹Or‹Type‹int[]› or Constant‹nameof(A)›› or Declaration‹(A, B)[] _››: break; }
    ");
}

#[test]
fn statements_are_declarations_when_a_name_follows_a_type() {
    let text = "a * b; a<b> c; a? b = c; (a, b) c; (a b, var c) = d; var (a, b) = c;
await a; await using var a = b; using (a) { } scoped ref int a = ref b; scoped = 1;
async Task F<T>() { yield return 1; } static void G() => async(); yield(); a: ;
foreach (var (a, b) in c) if (d) ; else if (e) goto case 1; else for (int i; ; i++) new A();";
    let tree = valid(text);
    let statements = tree.stmts().take(tree.stmts().len() - 1);
    assert_snapshot!(annotated(text, statements.map(|(_, stmt)| (stmt.span, variant(&stmt.kind)))), @"
    Local‹a * b;› Local‹a<b> c;› Local‹a? b = c;› Local‹(a, b) c;› Expr‹(a b, var c) = d;› Expr‹var (a, b) = c;›
    Expr‹await a;› Local‹await using var a = b;› Using‹using (a) Block‹{ }›› Local‹scoped ref int a = ref b;› Expr‹scoped = 1;›
    LocalFunction‹async Task F<T>() Block‹{ YieldReturn‹yield return 1;› }›› LocalFunction‹static void G() => async();› Expr‹yield();› Labeled‹a: Empty‹;››
    Foreach‹foreach (var (a, b) in c) If‹if (d) Empty‹;› else If‹if (e) GotoCase‹goto case 1;› else For‹for (Local‹int i›; ; Expr‹i++›) Expr‹new A();›››››
    ");
}
