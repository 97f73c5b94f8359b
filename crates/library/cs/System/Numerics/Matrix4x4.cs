using System.Runtime.CompilerServices;

namespace System.Numerics;

public partial struct Matrix4x4(
    float m11, float m12, float m13, float m14, float m21, float m22, float m23, float m24,
    float m31, float m32, float m33, float m34, float m41, float m42, float m43, float m44)
{
    public float M11 = m11, M12 = m12, M13 = m13, M14 = m14, M21 = m21, M22 = m22, M23 = m23, M24 = m24;
    public float M31 = m31, M32 = m32, M33 = m33, M34 = m34, M41 = m41, M42 = m42, M43 = m43, M44 = m44;

    public Matrix4x4(Matrix3x2 value)
        : this(value.M11, value.M12, 0, 0, value.M21, value.M22, 0, 0, 0, 0, 1, 0, value.M31, value.M32, 0, 1) { }

    public static Matrix4x4 Identity => Create(Vector4.UnitX, Vector4.UnitY, Vector4.UnitZ, Vector4.UnitW);
    public Vector3 Translation { readonly get => W.AsVector3(); set => W = new(value, M44); }

    public static Matrix4x4 Create(Matrix3x2 value) => new(value);
    public static Matrix4x4 Create(Vector4 value) => Create(value, value, value, value);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Matrix4x4 Create(Vector4 x, Vector4 y, Vector4 z, Vector4 w) => new() { X = x, Y = y, Z = z, W = w };

    public static Matrix4x4 Create(
        float m11, float m12, float m13, float m14, float m21, float m22, float m23, float m24,
        float m31, float m32, float m33, float m34, float m41, float m42, float m43, float m44) =>
        new(m11, m12, m13, m14, m21, m22, m23, m24, m31, m32, m33, m34, m41, m42, m43, m44);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Matrix4x4 operator *(Matrix4x4 value1, Matrix4x4 value2) =>
        Create(
            value2.Weighted(value1.X), value2.Weighted(value1.Y), value2.Weighted(value1.Z), value2.Weighted(value1.W));

    // The sum of the first rows, each times its weight.
    internal readonly Vector4 Weighted(float x, float y) => Vector4.FusedMultiplyAdd(Y, new(y), X * x);
    internal readonly Vector4 Weighted(float x, float y, float z) =>
        Vector4.FusedMultiplyAdd(Z, new(z), Weighted(x, y));
    internal readonly Vector4 Weighted(Vector4 all) =>
        Vector4.FusedMultiplyAdd(W, new(all.W), Weighted(all.X, all.Y, all.Z));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Matrix4x4 Transpose(Matrix4x4 matrix) => new(
        matrix.M11, matrix.M21, matrix.M31, matrix.M41, matrix.M12, matrix.M22, matrix.M32, matrix.M42,
        matrix.M13, matrix.M23, matrix.M33, matrix.M43, matrix.M14, matrix.M24, matrix.M34, matrix.M44);

    public static Matrix4x4 Transform(Matrix4x4 value, Quaternion rotation)
    {
        var (x, y, z, w) = (rotation.X, rotation.Y, rotation.Z, rotation.W);
        var (xx, yy, zz, xy, xz, yz) = (x * (2 * x), y * (2 * y), z * (2 * z), x * (2 * y), x * (2 * z), y * (2 * z));
        var (wx, wy, wz) = (w * (2 * x), w * (2 * y), w * (2 * z));
        Vector3 i = new(1 - yy - zz, xy + wz, xz - wy), j = new(xy - wz, 1 - xx - zz, yz + wx),
            k = new(xz + wy, yz - wx, 1 - xx - yy);
        Vector4 Turned(Vector4 row) => new(i * row.X + j * row.Y + k * row.Z, row.W);
        return Create(Turned(value.X), Turned(value.Y), Turned(value.Z), Turned(value.W));
    }

    public readonly float GetDeterminant()
    {
        var (xy, xz, xw) = (M31 * M42 - M32 * M41, M31 * M43 - M33 * M41, M31 * M44 - M34 * M41);
        var (yz, yw, zw) = (M32 * M43 - M33 * M42, M32 * M44 - M34 * M42, M33 * M44 - M34 * M43);
        return M11 * (M22 * zw - M23 * yw + M24 * yz) - M12 * (M21 * zw - M23 * xw + M24 * xz)
            + M13 * (M21 * yw - M22 * xw + M24 * xy) - M14 * (M21 * yz - M22 * xz + M23 * xy);
    }

    public static bool Invert(Matrix4x4 matrix, out Matrix4x4 result)
    {
        Matrix4x4 columns = Transpose(matrix);
        Minors left = new(columns.X, columns.Y), right = new(columns.Z, columns.W);
        var adjugate = Create(right.Even(columns.Y), right.Odd(columns.X), left.Even(columns.W), left.Odd(columns.Z));
        float determinant = Vector4.Dot(adjugate.X, columns.X);
        bool isSingular = MathF.Abs(determinant) < float.Epsilon;
        result = isSingular ? Create(float.NaN) : adjugate * (1 / determinant);
        return !isSingular;
    }

    /// <summary>The determinants of each two lanes of two vectors. What is fused here is fused in .NET.</summary>
    readonly struct Minors
    {
        readonly float xy, xz, xw, yz, yw, zw;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Minors(Vector4 a, Vector4 b)
        {
            Vector4 near =
                Difference(Pick(a, 0, 0, 0, 1), Pick(b, 1, 2, 3, 2), Pick(a, 1, 2, 3, 2), Pick(b, 0, 0, 0, 1));
            Vector4 far = Difference(Pick(a, 1, 2, 1, 2), new(b.W), new(a.W), Pick(b, 1, 2, 1, 2));
            (xy, xz, xw, yz, yw, zw) = (near.X, near.Y, near.Z, near.W, far.X, far.Y);
        }

        // The cofactors that a third vector gives, for an even and for an odd row.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Vector4 Even(Vector4 c) =>
            Difference(Pick(c, 1, 2, 0, 1), new(zw, xw, yw, xz), Pick(c, 2, 3, 1, 2), new(yw, xz, xw, xy))
                + Pick(c, 3, 0, 3, 0) * new Vector4(yz, -zw, xy, -yz);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Vector4 Odd(Vector4 c) =>
            Difference(Pick(c, 2, 0, 1, 0), new(yw, zw, xw, yz), Pick(c, 3, 2, 3, 1), new(yz, xw, xy, xz))
                + Pick(c, 1, 3, 0, 2) * new Vector4(-zw, xz, -yw, xy);

        static Vector4 Pick(Vector4 from, byte x, byte y, byte z, byte w) => Vector4.Shuffle(from, x, y, z, w);
        static Vector4 Difference(Vector4 a, Vector4 b, Vector4 c, Vector4 d) => Vector4.FusedMultiplyAdd(-c, d, a * b);
    }

    public static bool Decompose(Matrix4x4 matrix, out Vector3 scale, out Quaternion rotation, out Vector3 translation)
    {
        const float Negligible = 1e-4f;
        Span<Vector3> axes = [matrix.X.AsVector3(), matrix.Y.AsVector3(), matrix.Z.AsVector3()];
        (scale, translation) = (new(axes[0].Length(), axes[1].Length(), axes[2].Length()), matrix.Translation);

        // An axis that has collapsed is made up from the longer ones.
        var (first, second, third) = Descending(scale);
        if (scale[first] < Negligible) axes[first] = Vector3.Zero.WithElement(first, 1);
        axes[first] = Vector3.Normalize(axes[first]);
        if (scale[second] < Negligible)
        {
            axes[second] =
                Vector3.Cross(axes[first], Vector3.Zero.WithElement(Descending(Vector3.Abs(axes[first])).Least, 1));
        }
        axes[second] = Vector3.Normalize(axes[second]);
        axes[third] = Vector3.Normalize(
            scale[third] < Negligible ? Vector3.Cross(axes[first], axes[second]) : axes[third]);

        float determinant = Affine(axes[0], axes[1], axes[2], default).GetDeterminant();
        if (determinant < 0) (scale[first], axes[first], determinant) = (-scale[first], -axes[first], -determinant);
        bool isSkewed = (determinant - 1) * (determinant - 1) > Negligible;
        rotation = isSkewed
            ? Quaternion.Identity
            : Quaternion.CreateFromRotationMatrix(Affine(axes[0], axes[1], axes[2], default));
        return !isSkewed;
    }

    /// <summary>The indices of the lanes, by their values. Equal ones stay in order.</summary>
    static (int Greatest, int Middle, int Least) Descending(Vector3 lanes)
    {
        var (a, b, c) = lanes.X < lanes.Y ? (1, 0, 2) : (0, 1, 2);
        return lanes[a] < lanes.Z ? (c, a, b) : lanes[b] < lanes.Z ? (a, c, b) : (a, b, c);
    }

    static Matrix4x4 Affine(Vector3 x, Vector3 y, Vector3 z, Vector3 origin) =>
        Create(new(x, 0), new(y, 0), new(z, 0), new(origin, 1));

    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Z, W);
}
