using System.Numerics;
using Whet;

namespace System.Runtime.Intrinsics;

// To and from the vectors of System.Numerics. A Vector<T> has 256 bits.

public static partial class Vector128
{
    public static Vector128<T> AsVector128<T>(this Vector<T> value) => value.AsVector256().GetLower();
    public static Vector128<float> AsVector128(this Vector2 value) => value.AsVector4().AsVector128();
    public static Vector128<float> AsVector128(this Vector3 value) => value.AsVector4().AsVector128();
    public static Vector128<float> AsVector128(this Vector4 value) => Elements.Part<Vector4, Vector128<float>>(value);
    public static Vector128<float> AsVector128(this Quaternion value) => value.AsVector4().AsVector128();
    public static Vector128<float> AsVector128(this Plane value) => value.AsVector4().AsVector128();
    public static Vector128<float> AsVector128Unsafe(this Vector2 value) => value.AsVector128();
    public static Vector128<float> AsVector128Unsafe(this Vector3 value) => value.AsVector128();

    public static Vector<T> AsVector<T>(this Vector128<T> value) => value.ToVector256().AsVector();
    public static Vector2 AsVector2(this Vector128<float> value) => Elements.Part<Vector128<float>, Vector2>(value);
    public static Vector3 AsVector3(this Vector128<float> value) => Elements.Part<Vector128<float>, Vector3>(value);
    public static Vector4 AsVector4(this Vector128<float> value) => Elements.Part<Vector128<float>, Vector4>(value);
    public static Quaternion AsQuaternion(this Vector128<float> value) => value.AsVector4().AsQuaternion();
    public static Plane AsPlane(this Vector128<float> value) => value.AsVector4().AsPlane();
}

public static partial class Vector256
{
    public static Vector256<T> AsVector256<T>(this Vector<T> value) => Elements.Part<Vector<T>, Vector256<T>>(value);
    public static Vector<T> AsVector<T>(this Vector256<T> value) => Elements.Part<Vector256<T>, Vector<T>>(value);
}

public static partial class Vector512
{
    public static Vector512<T> AsVector512<T>(this Vector<T> value) => value.AsVector256().ToVector512();
    public static Vector<T> AsVector<T>(this Vector512<T> value) => value.GetLower().AsVector();
}
