// Records, patterns and LINQ.
Shape[] shapes = [new Circle(1.5), new Rectangle(2, 3), new Rectangle(4, 4), new Circle(0.5)];

foreach (var group in shapes.GroupBy(Kind).OrderBy(group => group.Key))
    Console.WriteLine($"{group.Key,-10}{group.Count(),2} with area {group.Sum(Area):F2}");
Console.WriteLine($"largest: {shapes.MaxBy(Area)}");

static string Kind(Shape shape) => shape switch
{
    Circle => "circle",
    Rectangle(var width, var height) when width == height => "square",
    _ => "rectangle",
};

static double Area(Shape shape) => shape switch
{
    Circle(var radius) => Math.PI * radius * radius,
    Rectangle(var width, var height) => width * height,
    _ => throw new ArgumentException("Unknown shape", nameof(shape)),
};

abstract record Shape;
record Circle(double Radius) : Shape;
record Rectangle(double Width, double Height) : Shape;
