using System.Buffers;
using System.Numerics;

var random = new Random(5);
float Next() => random.NextSingle() * 20 - 10;
for (int i = 0; i < 12; i++)
{
    Vector2 a = new(Next(), Next()), b = new(Next(), Next());
    Vector3 c = new(a, Next()), d = new(Next(), Next(), Next());
    Vector4 e = new(c, Next()), f = new(d, Next());
    Console.WriteLine($"{a / b - 2 * b} {Vector2.Reflect(a, b)} {Vector2.Distance(a, b)} {Vector2.Lerp(a, b, 0.3f)}");
    Console.WriteLine($"{Vector3.Cross(c, d)} {Vector3.Normalize(c):F3} {Vector3.Dot(c, d)} {Vector3.Clamp(c, -Vector3.One, Vector3.Abs(d))}");
    Console.WriteLine($"{Vector4.Dot(e, f)} {e.Length()} {e[i % 4]} {e == f} {Vector4.Max(e, f).Equals(Vector4.Max(f, e))}");
}
int[] rented = ArrayPool<int>.Shared.Rent(100);
ArrayPool<int>.Shared.Return(rented);
var writer = new ArrayBufferWriter<char>();
"abc".CopyTo(writer.GetSpan(3));
writer.Advance(2);
Console.WriteLine($"{rented.Length} {ArrayPool<int>.Shared.Rent(65) == rented} {ArrayPool<int>.Shared.Rent(0).Length} {writer.WrittenSpan} {writer.Capacity}");
