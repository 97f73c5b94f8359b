using Whet;

namespace System.Numerics;

[InVectors(16)]
public struct Plane(Vector3 normal, float d) : IEquatable<Plane>
{
    public Vector3 Normal = normal;
    public float D = d;

    public Plane(float x, float y, float z, float d) : this(new Vector3(x, y, z), d) { }
    public Plane(Vector4 value) : this(value.AsVector3(), value.W) { }

    public static Plane Create(Vector4 value) => new(value);
    public static Plane Create(Vector3 normal, float d) => new(normal, d);
    public static Plane Create(float x, float y, float z, float d) => new(x, y, z, d);

    public static Plane CreateFromVertices(Vector3 point1, Vector3 point2, Vector3 point3)
    {
        Vector3 normal = Vector3.Normalize(Vector3.Cross(point2 - point1, point3 - point1));
        return new(normal, -Vector3.Dot(normal, point1));
    }

    public static bool operator ==(Plane value1, Plane value2) => value1.AsVector4() == value2.AsVector4();
    public static bool operator !=(Plane value1, Plane value2) => !(value1 == value2);

    public static float Dot(Plane plane, Vector4 value) => Vector4.Dot(plane.AsVector4(), value);
    public static float DotCoordinate(Plane plane, Vector3 value) => Dot(plane, new Vector4(value, 1));
    public static float DotNormal(Plane plane, Vector3 value) => Vector3.Dot(plane.Normal, value);

    public static Plane Normalize(Plane value)
    {
        float length = value.Normal.Length();
        return float.IsInfinity(length) ? default : new(value.AsVector4() / length);
    }

    public static Plane Transform(Plane plane, Quaternion rotation) =>
        new(Vector4.Transform(plane.AsVector4(), rotation));

    public static Plane Transform(Plane plane, Matrix4x4 matrix)
    {
        Matrix4x4.Invert(matrix, out var inverse);
        return new(Vector4.Transform(plane.AsVector4(), Matrix4x4.Transpose(inverse)));
    }

    public readonly bool Equals(Plane other) => this.AsVector4().Equals(other.AsVector4());
    public override readonly bool Equals(object obj) => obj is Plane other && Equals(other);
    public override readonly int GetHashCode() => HashCode.Combine(Normal, D);
    public override readonly string ToString() => $"{{Normal:{Normal} D:{D}}}";
}
