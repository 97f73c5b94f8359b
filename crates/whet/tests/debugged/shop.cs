using Shop;

int count = 3;
string greeting = "héllo \"you\"";
int[] primes = [2, 3, 5];
string[] words = ["one", "two"];
int[,] grid = { { 1, 2, 3 }, { 4, 5, 6 } };
Price[] prices = [new("tea", 2.5)];
var till = new Till { Name = "front", Colour = Colour.Green };
Console.WriteLine(greeting); // locals
till.Add(new Price("cake", 4), ref count);
Steps.Walk(2);
Steps.Capture(10);
await Steps.Later("soon");
foreach (int item in Steps.Items(2)) Console.WriteLine(item);
Steps.Sort([2, 1]);

namespace Shop
{
    enum Colour { Red, Green }
    record struct Price(string Label, double Amount);
    struct Large { public long A, B, C, D, E; }
    class Nest<T> { public Nest<Nest<T>> Deeper; }
    class Counter { protected long total = 7; }

    class Till : Counter
    {
        static int sales;
        public string Name { get; set; }
        public Colour Colour;
        public List<int> Coins = [1, 2];

        public void Add(Price price, ref int count)
        {
            total += count + ++sales;
            Weigh(new Large { E = 5 }, new Nest<char>());
        }

        static void Weigh<T>(Large large, Nest<T> nest) => Console.WriteLine(large.E);
    }

    static class Steps
    {
        public static int Walk(int turns)
        {
            int sum = 0; // walk
            for (int i = 0; i < turns; i++)
            {
                if (i == 0)
                    sum += 10;
                else
                    sum += Twice(i);
            }
            for (long i = 40; ; i++)
            {
                sum++; // second i
                break;
            }
            return sum;
        }

        static int Twice(int value)
        {
            return value * 2;
        }

        public static void Capture(int start)
        {
            int seen = 0;
            Action<int> note = by =>
            {
                seen += by + start; // in lambda
            };
            note(1); // calls lambda
            note(2);
            Console.WriteLine(seen); // after lambda
        }

        public static async Task Later(string when)
        {
            int before = 6;
            await Task.Yield();
            Console.WriteLine(when); // after await
        }

        public static IEnumerable<int> Items(int limit)
        {
            for (int next = 0; next < limit; next++)
                yield return next; // yields
        }

        public static void Sort(List<int> items) => items.Sort(Compare);

        static int Compare(int left, int right) => left - right;
    }
}
