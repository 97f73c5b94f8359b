using Whet;

namespace System.Numerics;

public partial struct Vector4
{
    public float X, Y, Z, W;

    public Vector4(float x, float y, float z, float w) => (X, Y, Z, W) = (x, y, z, w);
    public Vector4(Vector2 value, float z, float w) : this(value.X, value.Y, z, w) { }
    public Vector4(Vector3 value, float w) : this(value.X, value.Y, value.Z, w) { }

    public static Vector4 UnitZ => new() { Z = 1 };
    public static Vector4 UnitW => new() { W = 1 };

    public static Vector4 Create(float x, float y, float z, float w) => new(x, y, z, w);
    public static Vector4 Create(Vector2 vector, float z, float w) => new(vector, z, w);
    public static Vector4 Create(Vector3 vector, float w) => new(vector, w);

    public static Vector4 Shuffle(Vector4 vector, byte xIndex, byte yIndex, byte zIndex, byte wIndex) =>
        Lanes<Vector4, float>.Swizzle(vector, xIndex, yIndex, zIndex, wIndex);

    public static Vector4 Cross(Vector4 vector1, Vector4 vector2)
    {
        Vector4 subtracted = Shuffle(vector1, 2, 0, 1, 4) * Shuffle(vector2, 1, 2, 0, 4);
        return FusedMultiplyAdd(Shuffle(vector1, 1, 2, 0, 3), Shuffle(vector2, 2, 0, 1, 3), -subtracted);
    }

    public static Vector4 Transform(Vector2 position, Matrix4x4 matrix) =>
        matrix.Weighted(position.X, position.Y) + matrix.W;
    public static Vector4 Transform(Vector3 position, Matrix4x4 matrix) =>
        matrix.Weighted(position.X, position.Y, position.Z) + matrix.W;
    public static Vector4 Transform(Vector4 vector, Matrix4x4 matrix) => matrix.Weighted(vector);
    public static Vector4 Transform(Vector2 value, Quaternion rotation) =>
        Transform(new Vector4(value, 0, 1), rotation);
    public static Vector4 Transform(Vector3 value, Quaternion rotation) => Transform(new Vector4(value, 1), rotation);

    public static Vector4 Transform(Vector4 value, Quaternion rotation) =>
        (rotation * (value.AsQuaternion() * Quaternion.Conjugate(rotation))).AsVector4();
}

public static partial class Vector
{
    public static Vector2 AsVector2(this Vector3 value) => Elements.Part<Vector3, Vector2>(value);
    public static Vector2 AsVector2(this Vector4 value) => Elements.Part<Vector4, Vector2>(value);
    public static Vector3 AsVector3(this Vector2 value) => Elements.WithPart(Vector3.Zero, value);
    public static Vector3 AsVector3(this Vector4 value) => Elements.Part<Vector4, Vector3>(value);
    public static Vector3 AsVector3Unsafe(this Vector2 value) => value.AsVector3();
    public static Vector4 AsVector4(this Vector2 value) => Elements.WithPart(Vector4.Zero, value);
    public static Vector4 AsVector4(this Vector3 value) => Elements.WithPart(Vector4.Zero, value);
    public static Vector4 AsVector4Unsafe(this Vector2 value) => value.AsVector4();
    public static Vector4 AsVector4Unsafe(this Vector3 value) => value.AsVector4();
    public static Vector4 AsVector4(this Quaternion value) => Intrinsics.Reinterpret<Quaternion, Vector4>(value);
    public static Vector4 AsVector4(this Plane value) => Intrinsics.Reinterpret<Plane, Vector4>(value);
    public static Quaternion AsQuaternion(this Vector4 value) => Intrinsics.Reinterpret<Vector4, Quaternion>(value);
    public static Plane AsPlane(this Vector4 value) => Intrinsics.Reinterpret<Vector4, Plane>(value);
}
