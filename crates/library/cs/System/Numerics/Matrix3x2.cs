namespace System.Numerics;

public partial struct Matrix3x2(float m11, float m12, float m21, float m22, float m31, float m32)
{
    public float M11 = m11, M12 = m12, M21 = m21, M22 = m22, M31 = m31, M32 = m32;

    public static Matrix3x2 Identity => new(1, 0, 0, 1, 0, 0);
    public Vector2 Translation { readonly get => Z; set => Z = value; }

    public static Matrix3x2 Create(float m11, float m12, float m21, float m22, float m31, float m32) =>
        new(m11, m12, m21, m22, m31, m32);
    public static Matrix3x2 Create(Vector2 value) => Create(value, value, value);
    public static Matrix3x2 Create(Vector2 x, Vector2 y, Vector2 z) => new() { X = x, Y = y, Z = z };

    public static Matrix3x2 operator *(Matrix3x2 value1, Matrix3x2 value2) =>
        Create(value2.Weighted(value1.X), value2.Weighted(value1.Y), value2.Weighted(value1.Z) + value2.Z);

    readonly Vector2 Weighted(Vector2 weights) => X * weights.X + Y * weights.Y;

    public static Matrix3x2 CreateTranslation(float xPosition, float yPosition) =>
        new(1, 0, 0, 1, xPosition, yPosition);
    public static Matrix3x2 CreateTranslation(Vector2 position) => Identity with { Z = position };

    public static Matrix3x2 CreateScale(float scale) => CreateScale(scale, scale);
    public static Matrix3x2 CreateScale(float xScale, float yScale) => new(xScale, 0, 0, yScale, 0, 0);
    public static Matrix3x2 CreateScale(Vector2 scales) => CreateScale(scales.X, scales.Y);
    public static Matrix3x2 CreateScale(float scale, Vector2 centerPoint) => CreateScale(scale, scale, centerPoint);
    public static Matrix3x2 CreateScale(float xScale, float yScale, Vector2 centerPoint) =>
        CreateScale(new Vector2(xScale, yScale), centerPoint);
    public static Matrix3x2 CreateScale(Vector2 scales, Vector2 centerPoint) =>
        CreateScale(scales) with { Z = centerPoint * (Vector2.One - scales) };

    public static Matrix3x2 CreateSkew(float radiansX, float radiansY) =>
        new(1, MathF.Tan(radiansY), MathF.Tan(radiansX), 1, 0, 0);

    public static Matrix3x2 CreateSkew(float radiansX, float radiansY, Vector2 centerPoint)
    {
        var skew = CreateSkew(radiansX, radiansY);
        return skew with { M31 = -centerPoint.Y * skew.M21, M32 = -centerPoint.X * skew.M12 };
    }

    /// <summary>Within a thousandth of a degree of a quarter turn, the result is exact.</summary>
    public static Matrix3x2 CreateRotation(float radians)
    {
        const float Near = 0.001f * MathF.PI / 180, Quarter = MathF.PI / 2;
        var (sin, cos) = MathF.IEEERemainder(radians, MathF.Tau) switch
        {
            > -Near and < Near => (0, 1),
            > Quarter - Near and < Quarter + Near => (1, 0),
            > -Quarter - Near and < -Quarter + Near => (-1, 0),
            < -MathF.PI + Near or > MathF.PI - Near => (0, -1),
            var angle => MathF.SinCos(angle),
        };
        return new(cos, sin, -sin, cos, 0, 0);
    }

    public static Matrix3x2 CreateRotation(float radians, Vector2 centerPoint)
    {
        var rotation = CreateRotation(radians);
        return rotation with { Z = centerPoint * (1 - rotation.M11)
            + new Vector2(centerPoint.Y, -centerPoint.X) * rotation.M12 };
    }

    public static bool Invert(Matrix3x2 matrix, out Matrix3x2 result)
    {
        float determinant = matrix.GetDeterminant();
        bool isSingular = MathF.Abs(determinant) < float.Epsilon;
        Matrix3x2 adjugate = new(
            matrix.M22, -matrix.M12, -matrix.M21, matrix.M11, Vector2.Cross(matrix.Y, matrix.Z),
            Vector2.Cross(matrix.Z, matrix.X));
        result = isSingular ? Create(float.NaN) : adjugate * (1 / determinant);
        return !isSingular;
    }

    public readonly float GetDeterminant() => M11 * M22 - M21 * M12;
    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Z);
}
