using System.Drawing;

var random = new Random(5);
for (int i = 0; i < 40; i++)
{
    Rectangle a = Next(), b = Next();
    Console.Write($"{Rectangle.Intersect(a, b)} {Rectangle.Union(a, b)} {a.IntersectsWith(b)} {a.Contains(b)} {a.Contains(b.Location)} ");
    a.Inflate(b.Size / 2);
    a.Offset(b.Location - 2 * b.Size);
    Console.WriteLine($"{a} {(Size)a.Location + b.Size}");
}
Console.WriteLine($"{new Point(0x7fff8001)} {new Point(-65534)} {Point.Empty.IsEmpty} {new HashSet<Point> { new(1, 2), new(1, 2) }.Count}");

Rectangle Next() => new(random.Next(-3, 3), random.Next(-3, 3), random.Next(-1, 9), random.Next(-1, 9));
