using System.Diagnostics;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

class P { static void Main() {} }
class A1 { public int this[int i] => 0; public int Item => 1; } // error: CS0102
class A2 { public int Item() => 1; public int this[int i] => 0; } // error: CS0102
class A3 { public int X => 0; public void set_X(int v) {} } // error: CS0082
class A4 { public int X { set {} } public int get_X() => 0; } // error: CS0082
class A5 { public int X => 0; public int set_X; } // error: CS0102
class A6 { [IndexerName("A")] public int this[int i] => 0; public int this[string i] => 0; } // error: CS0668
class A7 { [IndexerName("A")] public int this[int i] => 0; public int Item => 1; }
class A8 { extern A8() : base(); } // error: CS8091
partial class B1 { public partial int X { get; set; } public partial int X { get => 0; } } // error: CS9252
partial class B2 { public partial int X { get; } public partial int X { get => 0; set {} } } // error: CS9253
partial class B3 { public partial int X { get; } public partial long X { get => 0; } } // error: CS9255
partial class B4 { public partial int X { get; } internal partial int X { get => 0; } } // error: CS8799
partial class B5 { public partial int X { get; init; } public partial int X { get => 0; set {} } } // error: CS9254
partial class B6 { public partial int X { get; } public static partial int X { get => 0; } } // error: CS0763
partial class B9 { partial void M(); partial void M() {} partial void M() {} } // error: CS0757
class C1 { List<INumber<int>> x; } // error: CS8920
class C2<T> where T : N { public class N {} } // error: CS0246
class C3(N n) { public class N {} } // error: CS0246
record C4(N n) { public class N {} } // error: CS0246
class G6 { void M([CallerLineNumber] string a = "") {} } // error: CS4017
class G7 { void M([CallerMemberName] string a) {} } // error: CS4022
class G8 { void M([CallerMemberName] int a = 0) {} } // error: CS4019
class G9 { [Conditional("A")] int M() => 0; } // error: CS0578
class H1 { [Conditional("A")] void M(out int x) { x = 0; } } // error: CS0685
[AttributeUsage(AttributeTargets.All)] class H4 {} // error: CS0641
[StructLayout(LayoutKind.Explicit)] struct H5 { int a; } // error: CS0625
struct H6 { [FieldOffset(0)] int a; } // error: CS0636
[InlineArray(0)] struct H7 { int a; } // error: CS9167
class Q1 { public virtual void M(scoped Span<int> a, ref Span<int> b) {} } class Q2 : Q1 { public override void M(Span<int> a, ref Span<int> b) {} } // error: CS8987
partial class Q9 { partial void M(int[] a); partial void M(params int[] a) {} } // error: CS0758
partial class R1 { partial void M<T>() where T : class; partial void M<T>() {} } // error: CS0761
