using Whet;

namespace System.Numerics;

public partial struct Vector3
{
    public float X, Y, Z;

    public Vector3(float x, float y, float z) => (X, Y, Z) = (x, y, z);
    public Vector3(Vector2 value, float z) : this(value.X, value.Y, z) { }

    public static Vector3 UnitZ => new() { Z = 1 };

    public static Vector3 Create(float x, float y, float z) => new(x, y, z);
    public static Vector3 Create(Vector2 vector, float z) => new(vector, z);

    public static Vector3 Shuffle(Vector3 vector, byte xIndex, byte yIndex, byte zIndex) =>
        Lanes<Vector3, float>.Swizzle(vector, xIndex, yIndex, zIndex, 0);

    public static Vector3 Cross(Vector3 vector1, Vector3 vector2) =>
        Turned(vector1 * Turned(vector2) - Turned(vector1) * vector2);

    static Vector3 Turned(Vector3 vector) => Lanes<Vector3, float>.Swizzle(vector, 1, 2, 0, 0);

    public static Vector3 Transform(Vector3 position, Matrix4x4 matrix) =>
        Vector4.Transform(position, matrix).AsVector3();
    public static Vector3 Transform(Vector3 value, Quaternion rotation) =>
        Vector4.Transform(value, rotation).AsVector3();
    public static Vector3 TransformNormal(Vector3 normal, Matrix4x4 matrix) =>
        matrix.Weighted(normal.X, normal.Y, normal.Z).AsVector3();
}
