using System.Runtime.CompilerServices;
using Whet;

namespace System.Numerics;

[InVectors(16)]
public struct Quaternion(float x, float y, float z, float w) : IEquatable<Quaternion>
{
    /// <summary>The squared length up to which there is no inverse.</summary>
    const float Negligible = 1.1920929e-7f;

    public float X = x, Y = y, Z = z, W = w;

    public Quaternion(Vector3 vectorPart, float scalarPart)
        : this(vectorPart.X, vectorPart.Y, vectorPart.Z, scalarPart) { }

    public static Quaternion Zero => default;
    public static Quaternion Identity => new(0, 0, 0, 1);
    public readonly bool IsIdentity => this == Identity;

    readonly Vector4 Parts => Intrinsics.Reinterpret<Quaternion, Vector4>(this);
    static Quaternion Of(Vector4 parts) => Intrinsics.Reinterpret<Vector4, Quaternion>(parts);

    public float this[int index]
    {
        readonly get => Elements<Quaternion, float>.Get(this, index);
        set => this = Elements<Quaternion, float>.With(this, index, value);
    }

    public static Quaternion operator +(Quaternion value1, Quaternion value2) => Of(value1.Parts + value2.Parts);
    public static Quaternion operator -(Quaternion value1, Quaternion value2) => Of(value1.Parts - value2.Parts);
    public static Quaternion operator -(Quaternion value) => Of(-value.Parts);
    public static Quaternion operator *(Quaternion value1, float value2) => Of(value1.Parts * value2);
    public static Quaternion operator /(Quaternion value1, Quaternion value2) => value1 * Inverse(value2);
    public static bool operator ==(Quaternion value1, Quaternion value2) => value1.Parts == value2.Parts;
    public static bool operator !=(Quaternion value1, Quaternion value2) => value1.Parts != value2.Parts;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Quaternion operator *(Quaternion value1, Quaternion value2)
    {
        // The products of i, j and k with the second factor.
        Vector4 one = value2.Parts;
        Vector4 i = Vector4.Shuffle(one, 3, 2, 1, 0) * new Vector4(1, -1, 1, -1);
        Vector4 j = Vector4.Shuffle(one, 2, 3, 0, 1) * new Vector4(1, 1, -1, -1);
        Vector4 k = Vector4.Shuffle(one, 1, 0, 3, 2) * new Vector4(-1, 1, 1, -1);
        return Of(one * value1.W + i * value1.X + j * value1.Y + k * value1.Z);
    }

    public static Quaternion Create(float x, float y, float z, float w) => new(x, y, z, w);
    public static Quaternion Create(Vector3 vectorPart, float scalarPart) => new(vectorPart, scalarPart);
    public static Quaternion Add(Quaternion value1, Quaternion value2) => value1 + value2;
    public static Quaternion Subtract(Quaternion value1, Quaternion value2) => value1 - value2;
    public static Quaternion Multiply(Quaternion value1, Quaternion value2) => value1 * value2;
    public static Quaternion Multiply(Quaternion value1, float value2) => value1 * value2;
    public static Quaternion Divide(Quaternion value1, Quaternion value2) => value1 / value2;
    public static Quaternion Concatenate(Quaternion value1, Quaternion value2) => value2 * value1;
    public static Quaternion Negate(Quaternion value) => -value;
    public static Quaternion Conjugate(Quaternion value) => Of(value.Parts * new Vector4(-1, -1, -1, 1));
    public static Quaternion Normalize(Quaternion value) => Of(Vector4.Normalize(value.Parts));
    public static float Dot(Quaternion quaternion1, Quaternion quaternion2) =>
        Vector4.Dot(quaternion1.Parts, quaternion2.Parts);

    public static Quaternion Inverse(Quaternion value) =>
        value.LengthSquared() <= Negligible ? Zero : Of(Conjugate(value).Parts / value.LengthSquared());

    public static Quaternion CreateFromAxisAngle(Vector3 axis, float angle) =>
        new(axis * MathF.Sin(angle / 2), MathF.Cos(angle / 2));

    public static Quaternion CreateFromYawPitchRoll(float yaw, float pitch, float roll)
    {
        var (sy, cy) = MathF.SinCos(yaw / 2);
        var (sp, cp) = MathF.SinCos(pitch / 2);
        var (sr, cr) = MathF.SinCos(roll / 2);
        return new(
            cy * sp * cr + sy * cp * sr, sy * cp * cr - cy * sp * sr, cy * cp * sr - sy * sp * cr,
            cy * cp * cr + sy * sp * sr);
    }

    /// <summary>Finds the largest part from the diagonal, and the others from their products with it.</summary>
    public static Quaternion CreateFromRotationMatrix(Matrix4x4 matrix)
    {
        var (a, b, c) = (matrix.M11, matrix.M22, matrix.M33);
        var (xy, xz, yz) = (matrix.M12 + matrix.M21, matrix.M13 + matrix.M31, matrix.M23 + matrix.M32);
        var (xw, yw, zw) = (matrix.M23 - matrix.M32, matrix.M31 - matrix.M13, matrix.M12 - matrix.M21);
        var (largest, square, products) =
            a + b + c > 0 ? (3, a + b + c + 1, new Vector4(xw, yw, zw, 0))
            : a >= b && a >= c ? (0, 1 + a - b - c, new Vector4(0, xy, xz, xw))
            : b > c ? (1, 1 + b - a - c, new Vector4(xy, 0, yz, yw))
            : (2, 1 + c - a - b, new Vector4(xz, yz, 0, zw));
        float twice = MathF.Sqrt(square);
        return Of((products * (0.5f / twice)).WithElement(largest, twice / 2));
    }

    public static Quaternion Lerp(Quaternion quaternion1, Quaternion quaternion2, float amount)
    {
        Quaternion nearer = Dot(quaternion1, quaternion2) >= 0 ? quaternion2 : -quaternion2;
        return Normalize(Of(Vector4.Lerp(quaternion1.Parts, nearer.Parts, amount)));
    }

    public static Quaternion Slerp(Quaternion quaternion1, Quaternion quaternion2, float amount)
    {
        float cosine = Dot(quaternion1, quaternion2), first = 1 - amount, second = amount;
        if (!(MathF.Abs(cosine) > 1 - 1e-6f))
        {
            float angle = MathF.Acos(MathF.Abs(cosine)), scale = 1 / MathF.Sin(angle);
            (first, second) = (MathF.Sin(first * angle) * scale, MathF.Sin(second * angle) * scale);
        }
        return quaternion1 * first + quaternion2 * (cosine < 0 ? -second : second);
    }

    public readonly float Length() => Parts.Length();
    public readonly float LengthSquared() => Parts.LengthSquared();
    public readonly bool Equals(Quaternion other) => Parts.Equals(other.Parts);
    public override readonly bool Equals(object obj) => obj is Quaternion other && Equals(other);
    public override readonly int GetHashCode() => Parts.GetHashCode();
    public override readonly string ToString() => $"{{X:{X} Y:{Y} Z:{Z} W:{W}}}";
}
