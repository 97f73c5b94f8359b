// Traces as .NET prints them, without the class library's frames and the folder.
using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using Shop;
using static Shop.Report;

int captured = 1;
void Local(int x) => throw new Exception("local " + captured);
static void Generic<T>(T x) => throw new Exception("generic");

Show("local functions", () => Local(1), () => Generic(1), Till.InFrame, () => new Till().Nest(), Box<int>.Generic<string>);
Show("signature", () => { int r = 0; Box<string>.Lid.Open(1, ref r, out _, [], [], 1, (1, 2), ""); });
Show("members", () => _ = new Till().Total, () => new Till()[1] = 2, () => new Till(1), () => _ = new Till() + new Till(),
    () => ((IComparable<int>)new Till()).CompareTo(1), () => new Drawer(), () => _ = Safe.Code, () => new Drawer(0).Lazy());
Show("checks", () => Till.Check(null, 0), () => Till.Check([1], 1), () => Till.Check([0], 0), () => Till.Check([checked(captured + int.MaxValue)], 0));
Show("throwing again", Till.Rethrow, Till.ThrowAnew, Till.Dispatch, Till.Wrap, Till.Finally);
Show("async", () => Till.Outer(1).GetAwaiter().GetResult(), () => Till.Outer(1).Wait(), Till.AsyncLambda);
Task failed = Till.Outer(2);
Show("awaited twice", () => failed.GetAwaiter().GetResult(), () => failed.GetAwaiter().GetResult());
Show("iterator", () => Till.Items(1).Select(item => item + 1).ToList());
Show("lines", Till.Lines, () => Till.Arms(3), Till.Hidden, Till.Renumbered);
Show("filter", Till.Filter);
Show("deep", () => Till.Count(40));
Till.Standing(2);
var thread = new Thread(() => Till.Standing(0));
thread.Start();
thread.Join();
Console.WriteLine(new Exception().StackTrace is null);

namespace Shop
{
    static class Report
    {
        public static void Show(string title, params Action[] actions)
        {
            Console.WriteLine("# " + title);
            foreach (Action action in actions)
                try { action(); } catch (Exception e) { Print(e.ToString()); }
        }

        public static void Print(string text)
        {
            foreach (string line in text.Split(Environment.NewLine))
            {
                int file = line.IndexOf(") in ");
                if (file > 0) Console.WriteLine(line[..(file + 5)] + Path.GetFileName(line[(file + 5)..]));
                else if (!line.StartsWith("   at System.")) Console.WriteLine(line);
            }
        }
    }

    class Box<T>
    {
        public static void Generic<U>()
        {
            int count = 0;
            Action plain = () => Till.Fail();
            Action counting = () => { count++; plain(); }; Inner<int>();
            void Inner<V>() => counting();
        }

        public class Lid
        {
            public static void Open<U>(U u, ref int r, out T t, int[][,] a, List<T> l, int? n, (int, int) p, in string s) =>
                throw new Exception("stuck");
        }
    }

    class Drawer
    {
        public int Coins { get; set; }
        readonly int notes = empty ? 0 : Till.Fail();
        static bool empty;
        public Func<int> Lazy;

        public Drawer() { }
        public Drawer(int x) : this(empty = true) => Lazy = () => Till.Fail();
        Drawer(bool b) { }
    }

    class Safe { public static int Code = Till.Fail(); }

    class Till : IComparable<int>
    {
        int field;

        public Till() { }
        public Till(int x) { Fail(); }
        public static int Fail() => throw new Exception("failed");
        public int Total => Fail();
        public int this[int i] { set => Fail(); }
        public static Till operator +(Till a, Till b) => throw new Exception("sum");
        int IComparable<int>.CompareTo(int other) => new Func<int>(() => Fail())();

        public static int Check(int[] items, int index)
        {
            int item = items[index];
            return int.MaxValue / item;
        }

        public static void InFrame()
        {
            int count = 0;
            void Bump(int by) => count += by + Fail();
            Bump(1);
        }

        public void Nest()
        {
            Action<int> first = x => Fail();
            Action second = () => first(field);
            Action onThis = () => Other(second);
            void Named(string s) => onThis();
            {
                int inner = 1;
                Action last = () => { inner++; Named(""); };
                last();
            }
        }

        void Other(Action action) { Action<Action> call = next => { field++; next(); }; call(action); }

        public static void Rethrow()
        {
            try { Fail(); }
            catch { throw; }
        }

        public static void ThrowAnew()
        {
            try { Fail(); }
            catch (Exception e) { throw e; }
        }

        public static void Dispatch()
        {
            ExceptionDispatchInfo info = null;
            try { Fail(); }
            catch (Exception e) { info = ExceptionDispatchInfo.Capture(e); }
            try { info.Throw(); } catch { }
            info.Throw();
        }

        public static void Wrap()
        {
            try { Fail(); }
            catch (Exception e) { throw new InvalidOperationException("outer", e); }
        }

        public static void Finally()
        {
            try { Fail(); }
            finally
            {
                try { Fail(); } catch { Console.WriteLine("finally"); }
            }
        }

        public static async Task<int> Outer(int x)
        {
            await Task.Yield();
            return await Inner<string>(x);
        }

        static async ValueTask<int> Inner<T>(int x)
        {
            await Task.Yield();
            return Fail();
        }

        public static void AsyncLambda()
        {
            Func<Task> lambda = async () => await Named();
            lambda().GetAwaiter().GetResult();
            async Task Named() { await Task.Yield(); Fail(); }
        }

        public static IEnumerable<int> Items(int x)
        {
            yield return x;
            Fail();
        }

        public static void Lines()
        {
            Console.WriteLine(1 +
                (Environment.TickCount64 < 0 ? 0 : Fail()));
        }

        public static int Arms(int x) => x switch
        {
            1 => 2,
            _ => Fail(),
        };

        [StackTraceHidden] public static void Hidden() => Inlined();
        [MethodImpl(MethodImplOptions.AggressiveInlining)] static void Inlined() => Fail();

        public static void Filter()
        {
            try { Finally(); }
            catch (Exception e) when (Log(e)) { }
        }

        static bool Log(Exception e)
        {
            Print("in a filter:" + Environment.NewLine + e.StackTrace);
            return false;
        }

        public static void Count(int depth)
        {
            try { Descend(depth); }
            catch (Exception e) { Console.WriteLine(new StackTrace(e).FrameCount); }
        }

        static int Descend(int depth) => depth == 0 ? Fail() : Descend(depth - 1) + 1;

        /// <summary>Taking a trace leaves the frames as they were, and runs no finally block.</summary>
        public static void Standing(int depth)
        {
            Span<int> scratch = stackalloc int[depth + 1];
            scratch.Fill(7);
            double half = depth / 2.0;
            try
            {
                if (depth > 0) Standing(depth - 1);
                else
                {
                    Print(Environment.StackTrace);
                    StackFrame frame = new StackTrace(true).GetFrame(0);
                    Console.WriteLine($"{Path.GetFileName(frame.GetFileName())} {frame.GetFileLineNumber()}");
                }
            }
            catch (Exception) { Console.WriteLine("caught"); }
            finally { Console.WriteLine($"{half} {scratch[depth]}"); }
        }

#line 500 "generated.y"
        public static void Renumbered() => Fail();
    }
}
