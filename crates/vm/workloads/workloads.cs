// Workloads in C# 7, which Mono's compiler accepts too. The argument names one.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

static class Workloads
{
    static void Main(string[] args)
    {
        var all = new Dictionary<string, Func<long>>
        {
            ["calls"] = () => Fibonacci(36), ["sieve"] = Sieve, ["matrix"] = Matrix, ["trees"] = Trees,
            ["dispatch"] = Dispatch, ["dictionary"] = Counts, ["linq"] = Queries, ["text"] = Text,
        };
        Console.WriteLine(all[args[0]]());
    }

    static int Fibonacci(int n) => n < 2 ? n : Fibonacci(n - 1) + Fibonacci(n - 2);

    static long Sieve()
    {
        long primes = 0;
        for (int round = 0; round < 30; round++)
        {
            var composite = new bool[1000000];
            for (int i = 2; i < composite.Length; i++)
            {
                if (composite[i]) continue;
                primes++;
                for (int j = i + i; j < composite.Length; j += i) composite[j] = true;
            }
        }
        return primes;
    }

    static long Matrix()
    {
        const int N = 400;
        var a = Enumerable.Range(0, N).Select(i => Enumerable.Range(0, N).Select(j => (i - j) / 7.0).ToArray()).ToArray();
        double total = 0;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++)
            {
                double sum = 0;
                for (int k = 0; k < N; k++) sum += a[i][k] * a[j][k];
                total += sum / N;
            }
        return (long)total;
    }

    class Node
    {
        public Node Left, Right;
        public static Node Grow(int depth) => depth == 0 ? new Node() : new Node { Left = Grow(depth - 1), Right = Grow(depth - 1) };
        public int Count() => Left == null ? 1 : 1 + Left.Count() + Right.Count();
    }

    static long Trees() => Enumerable.Range(0, 300).Sum(_ => (long)Node.Grow(14).Count());

    interface IStep { int Apply(int x); }
    class Add : IStep { public int Apply(int x) => x + 7; }
    class Mix : IStep { public int Apply(int x) => x ^ (x >> 3); }
    class Scale : IStep { public int Apply(int x) => x * 31; }

    static long Dispatch()
    {
        IStep[] steps = { new Add(), new Mix(), new Scale(), new Mix() };
        int x = 1;
        for (int i = 0; i < 25000000; i++) x = steps[i & 3].Apply(x);
        return x;
    }

    static long Counts()
    {
        var counts = new Dictionary<int, int>();
        uint state = 1;
        for (int i = 0; i < 4000000; i++)
        {
            state = state * 1664525 + 1013904223;
            int key = (int)(state >> 18);
            counts.TryGetValue(key, out int count);
            counts[key] = count + 1;
        }
        return counts.Values.Max();
    }

    static long Queries()
    {
        List<int> numbers = Enumerable.Range(0, 100000).ToList();
        long total = 0;
        for (int round = 1; round <= 80; round++) total += numbers.Where(x => x % 3 != 0).Select(x => (long)x * round).Sum();
        return total;
    }

    static long Text()
    {
        long total = 0;
        for (int round = 0; round < 10; round++)
        {
            var text = new StringBuilder();
            for (int i = 0; i < 100000; i++) text.Append(i).Append(',');
            foreach (string part in text.ToString().TrimEnd(',').Split(',')) total += int.Parse(part);
        }
        return total;
    }
}
