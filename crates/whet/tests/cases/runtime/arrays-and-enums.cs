// The untyped side of arrays and enums, and their errors.
using System.Collections;

static void Try(Func<object> f) { try { Console.WriteLine(f()); } catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); } }
static string Show(IEnumerable items) => string.Join(",", items.Cast<object>());

Try(() => { var wide = new long[3]; Array.Copy(new[] { 1, 2 }, wide, 2); return Show(wide); });
Try(() => { var boxes = new object[2]; Array.Copy(new[] { 1, 2 }, boxes, 2); var back = new int[2]; boxes.CopyTo(back, 0); return Show(back); });
Try(() => { Array.Copy(new object[] { 1 }, new string[1], 1); return 0; });
Try(() => { Array.Copy(new long[1], new int[1], 1); return 0; });
Try(() => { Array.Copy(new int[2], 1, new int[2], 0, 2); return 0; });
Try(() => { Array.Copy(new int[2], 0, new int[2], 1, 2); return 0; });
Try(() => { Array.Copy(new int[2], -1, new int[2], 0, 1); return 0; });
Try(() => { Array.Copy(new int[2], new int[2], -1); return 0; });
Try(() => { var grid = new int[2, 2] { { 1, 2 }, { 3, 4 } }; var other = new int[1, 4]; Array.Copy(grid, 1, other, 0, 3); Array.Clear(grid, 1, 2); return Show(other) + Show(grid); });
Try(() => { Array a = new[] { 3, 1, 2 }; Array.Sort(a); Array.Reverse(a); return Show(a) + Array.IndexOf(a, 1) + Array.BinarySearch(new[] { "a", "c" }, (object)"b"); });
Try(() => { Array a = new double[1]; a.SetValue(3, 0); return a.GetValue(0); });
Try(() => { Array a = new int[1]; a.SetValue("x", 0); return 0; });
Try(() => new int[2, 2].GetValue(0));
Try(() => Array.IndexOf(new int[2], 0, 3));
Try(() => Array.LastIndexOf(new[] { 1, 2, 1 }, 1, 1) + " " + Array.FindLastIndex(new int[0], n => true));
Try(() => { Array.Fill(new int[2], 1, 1, 2); return 0; });
Try(() => { IEnumerator e = new int[0].GetEnumerator(); return e.Current; });
Try(() => { ((IList)new int[1]).Add(1); return 0; });
Try(() => ((IList<int>)new int[1])[1]);
Try(() => new int[int.MaxValue / 2 + 1, int.Parse("4")].Length);
Try(() => new byte[long.Parse("3000000000")].Length);
Try(() => (new int[1, 2])[0, int.Parse("2")]);
Try(() => StructuralComparisons.StructuralEqualityComparer.Equals(new[] { 1, 2 }, new[] { 1, 2 }));

Try(() => Enum.Parse<Mode>(" read ,WRITE", true) + " " + Enum.Parse<Mode>("7") + " " + Enum.Parse<Signed>("-1"));
Try(() => Enum.Parse<Mode>("Nope"));
Try(() => Enum.Parse<Mode>(""));
Try(() => Enum.Parse<Signed>("200"));
Try(() => Show(Enum.GetValues(typeof(Signed))) + Show(Enum.GetNames<Alias>()) + Alias.B + Alias.D + Enum.GetName(typeof(Mode), 2) + Enum.ToObject(typeof(Mode), 3));
Try(() => $"{Enum.IsDefined(typeof(Mode), "Read")} {Enum.IsDefined(typeof(Mode), 8)} {Signed.Low.CompareTo(Signed.High)} {Signed.Low.GetHashCode()} {Signed.Low:X} {(Mode)9:F} {(DayOfWeek)3:F}");
Try(() => Mode.Read.CompareTo(Signed.Low));
Try(() => Mode.Read.ToString("Q"));
Try(() => Convert.ToInt64(Signed.Low) + " " + Convert.ChangeType(Mode.Write, typeof(int)) + " " + Mode.Read.GetTypeCode());

[Flags] enum Mode { None, Read, Write }
enum Signed : sbyte { Low = -1, High = 1, Zero = 0 }
enum Alias { A = 1, B = 1, C = 2, D = 2, E = 2 }
