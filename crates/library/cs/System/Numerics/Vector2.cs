using Whet;

namespace System.Numerics;

public partial struct Vector2
{
    public float X, Y;

    public Vector2(float x, float y) => (X, Y) = (x, y);

    public static Vector2 Create(float x, float y) => new(x, y);
    public static Vector2 Shuffle(Vector2 vector, byte xIndex, byte yIndex) =>
        Lanes<Vector2, float>.Swizzle(vector, xIndex, yIndex, 0, 0);
    public static float Cross(Vector2 value1, Vector2 value2) => value1.X * value2.Y - value1.Y * value2.X;

    public static Vector2 Transform(Vector2 position, Matrix3x2 matrix) => TransformNormal(position, matrix) + matrix.Z;
    public static Vector2 Transform(Vector2 position, Matrix4x4 matrix) =>
        Vector4.Transform(position, matrix).AsVector2();
    public static Vector2 Transform(Vector2 value, Quaternion rotation) =>
        Vector4.Transform(value, rotation).AsVector2();
    public static Vector2 TransformNormal(Vector2 normal, Matrix3x2 matrix) =>
        FusedMultiplyAdd(matrix.Y, new(normal.Y), matrix.X * normal.X);
    public static Vector2 TransformNormal(Vector2 normal, Matrix4x4 matrix) =>
        matrix.Weighted(normal.X, normal.Y).AsVector2();
}
