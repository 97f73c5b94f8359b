int x = 0;
ref readonly int local = ref x;
local = 1; // error: CS0131
local++; // error: CS1059
Change(ref local); // error: CS1510
ref readonly Pair pair = ref (new Pair[1])[0];
pair.First = 1; // error: CS0131
foreach (ref readonly int item in new Span<int>(ref x))
    item = 1; // error: CS1656

static void Change(ref int value) { }

static void Parameters(in int number, in Pair pair)
{
    number = 1; // error: CS8331
    pair.First = 1; // error: CS8332
    Change(ref number); // error: CS8329
}

struct Pair { public int First; }
