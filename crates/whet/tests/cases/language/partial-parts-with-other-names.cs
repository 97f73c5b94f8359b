Console.WriteLine(new C().M(1, 2) + new C().G(1, "a"));
partial class C { public partial int M(int a, int b); public partial string G<T, U>(T a, U b); }
partial class C { public partial int M(int b, int a) => b * 10 + a; public partial string G<U, T>(U a, T b) => typeof(U).Name; }
