class Program
{
    static int total;

    static void Compute()
    {
        total = 3 + 4 * 2;
    }

    static Func<int> Counter(int start)
    {
        int count = start;
        return () => ++count;
    }

    static int Cell(int[,] grid, int i, int j) => grid[i, j];

    static void Main()
    {
        Compute();
        Func<int> next = Counter(total);
        int count = 100;
        Console.WriteLine(next());
        Console.WriteLine(count);
        Console.WriteLine(Cell(new[,] { { 1, 2, 3 }, { 4, 5, 6 } }, 1, 0));
    }
}
