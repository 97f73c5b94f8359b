// What an optimiser knows of the operands must not change a power or a remainder, even in the last bit.
static T Same<T>(T value) => value;

double unknown = double.NaN + args.Length;
for (int i = 1; i < 3; i++)
    Console.WriteLine($"{i % Same(double.NaN)} {i % Same(float.NaN)} {Math.Sin(unknown) % 2} {(int)(i % Same(double.NaN))}");

var hidden = new[] { 2, 0.5, -1, 10.0 }.Select(value => value + args.Length).ToArray();
int differences = 0;
for (int i = 1; i < 20_000; i++)
{
    double x = i * 0.0937;
    if (Math.Pow(x, 2) != Math.Pow(x, hidden[0])) differences++;
    if (Math.Pow(x, 0.5) != Math.Pow(x, hidden[1])) differences++;
    if (Math.Pow(x, -1) != Math.Pow(x, hidden[2])) differences++;
    if (Math.Pow(10, x / 9) != Math.Pow(hidden[3], x / 9)) differences++;
    if (Math.Pow(2, x / 9) != Math.Pow(hidden[0], x / 9)) differences++;
    if (MathF.Pow((float)x, 2) != MathF.Pow((float)x, (float)hidden[0])) differences++;
}
Console.WriteLine(differences);
