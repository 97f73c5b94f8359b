// Vectors live in vector registers, and must still act as the structs that they are.
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Runtime.Intrinsics;

var points = new Vector3[5];
Vector3 sum = default;
Vector256<long> counts = default;
for (int i = 0; i < 60_000; i++)
{
    points[i % 5] = new(i % 7, 1, 2);
    points[i % 5].Y += 2;
    sum += points[i % 5];
    sum.Z = points[(i + 1) % 5].X;
    try { counts += Halved(Vector256.CreateSequence<long>(i, 2), i); }
    catch (InvalidOperationException) { counts = counts.WithElement(i % 4, 0); }
}
Console.WriteLine($"{sum} {counts} {string.Join(" ", points)}");

// Three floats are twelve bytes, and nothing beside them is touched.
float[] floats = [1, 2, 3, 4, 5, 6, 7];
MemoryMarshal.Cast<float, Vector3>(floats.AsSpan())[1] *= -Vector3.One;
Console.WriteLine($"{string.Join(" ", floats)} {Unsafe.BitCast<Vector2, long>(new(1, 2)):x} {Unsafe.BitCast<double, Vector2>(2.5)}");

var body = new Body("a", Vector3.UnitY, Quaternion.Identity, Matrix3x2.Identity);
var seen = new Dictionary<Vector2, Body> { [new(1, float.NaN)] = body with { Place = new(4) } };
Vector4? absent = null, present = Vector4.UnitW;
Console.WriteLine($"{seen[new(1, float.NaN)]} {body == seen.Values.First()} {absent + present} {present * 2}");

object boxed = new Plane(1, 2, 3, 4);
Func<Matrix4x4, Matrix4x4, Matrix4x4> multiply = Matrix4x4.Multiply;
Console.WriteLine($"{boxed} {multiply(Matrix4x4.CreateScale(2), Matrix4x4.CreateTranslation(sum)).Translation} {Twice(Vector512<int>.Indices)}");
Console.WriteLine($"{await Later(Vector<short>.Indices)} {Steps(new(1, 2)).Last()} {cabsf(new(3, 4))} {conjf(new(3, 4))}");

[MethodImpl(MethodImplOptions.NoInlining)]
static Vector256<long> Halved(Vector256<long> lanes, int turn) => turn % 25_001 == 7 ? throw new InvalidOperationException() : lanes >> 1;

[MethodImpl(MethodImplOptions.NoInlining)]
static (Vector512<T>, T) Twice<T>(Vector512<T> value) => (value + value, value[1]);

static async Task<Vector<short>> Later(Vector<short> lanes) => lanes * lanes + await Task.Run(() => lanes);

static IEnumerable<Vector2> Steps(Vector2 step)
{
    for (Vector2 place = default; place.X < 3; place += step) yield return place;
}

// C passes a complex float as it does a struct of two.
[DllImport("libm.so.6")]
static extern float cabsf(Vector2 number);

[DllImport("libm.so.6")]
static extern Vector2 conjf(Vector2 number);

record struct Body(string Name, Vector3 Place, Quaternion Turn, Matrix3x2 Texture);
