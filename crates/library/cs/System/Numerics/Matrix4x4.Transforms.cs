namespace System.Numerics;

// The matrices that place objects and cameras. A right-handed camera looks along -Z, and a left-handed one along +Z.
public partial struct Matrix4x4
{
    /// <summary>The squared distance within which a billboard does not turn to the camera.</summary>
    const float BillboardNear = 1e-4f;

    /// <summary>The cosine of a tenth of a degree, roughly.</summary>
    const float Parallel = 1 - 0.1f * (MathF.PI / 180);

    public static Matrix4x4 CreateTranslation(Vector3 position) => Identity with { W = new(position, 1) };
    public static Matrix4x4 CreateTranslation(float xPosition, float yPosition, float zPosition) =>
        CreateTranslation(new(xPosition, yPosition, zPosition));

    public static Matrix4x4 CreateScale(float scale) => CreateScale(scale, scale, scale);
    public static Matrix4x4 CreateScale(float xScale, float yScale, float zScale) =>
        new() { M11 = xScale, M22 = yScale, M33 = zScale, M44 = 1 };
    public static Matrix4x4 CreateScale(Vector3 scales) => CreateScale(scales.X, scales.Y, scales.Z);
    public static Matrix4x4 CreateScale(float scale, Vector3 centerPoint) =>
        CreateScale(new Vector3(scale), centerPoint);
    public static Matrix4x4 CreateScale(float xScale, float yScale, float zScale, Vector3 centerPoint) =>
        CreateScale(new Vector3(xScale, yScale, zScale), centerPoint);
    public static Matrix4x4 CreateScale(Vector3 scales, Vector3 centerPoint) =>
        CreateScale(scales) with { Translation = centerPoint * (Vector3.One - scales) };

    public static Matrix4x4 CreateRotationX(float radians)
    {
        var (sin, cos) = MathF.SinCos(radians);
        return Identity with { M22 = cos, M23 = sin, M32 = -sin, M33 = cos };
    }

    public static Matrix4x4 CreateRotationY(float radians)
    {
        var (sin, cos) = MathF.SinCos(radians);
        return Identity with { M33 = cos, M31 = sin, M13 = -sin, M11 = cos };
    }

    public static Matrix4x4 CreateRotationZ(float radians)
    {
        var (sin, cos) = MathF.SinCos(radians);
        return Identity with { M11 = cos, M12 = sin, M21 = -sin, M22 = cos };
    }

    public static Matrix4x4 CreateRotationX(float radians, Vector3 centerPoint) =>
        CreateRotationX(radians).About(centerPoint, 1, 2);
    public static Matrix4x4 CreateRotationY(float radians, Vector3 centerPoint) =>
        CreateRotationY(radians).About(centerPoint, 2, 0);
    public static Matrix4x4 CreateRotationZ(float radians, Vector3 centerPoint) =>
        CreateRotationZ(radians).About(centerPoint, 0, 1);

    /// <summary>This rotation, which turns one axis towards another, about a point.</summary>
    readonly Matrix4x4 About(Vector3 point, int from, int to)
    {
        var (sin, cos, a, b) = (this[from, to], this[from, from], point[from], point[to]);
        Vector2 offset = Vector2.FusedMultiplyAdd(new(a, b), new(1 - cos), new Vector2(b, -a) * sin);
        return this with { W = W.WithElement(from, offset.X).WithElement(to, offset.Y) };
    }

    public static Matrix4x4 CreateFromYawPitchRoll(float yaw, float pitch, float roll) =>
        CreateFromQuaternion(Quaternion.CreateFromYawPitchRoll(yaw, pitch, roll));
    public static Matrix4x4 CreateFromAxisAngle(Vector3 axis, float angle) =>
        CreateFromQuaternion(Quaternion.CreateFromAxisAngle(axis, angle));

    public static Matrix4x4 CreateFromQuaternion(Quaternion quaternion)
    {
        var (x, y, z, w) = (quaternion.X, quaternion.Y, quaternion.Z, quaternion.W);
        return Affine(
            new(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)),
            new(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)),
            new(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)), default);
    }

    public static Matrix4x4 CreateReflection(Plane value)
    {
        Vector4 plane = Plane.Normalize(value).AsVector4(), away = new(plane.AsVector3() * -2, 0);
        return Outer(plane, away, Identity);
    }

    public static Matrix4x4 CreateShadow(Vector3 lightDirection, Plane plane)
    {
        Vector4 unit = Plane.Normalize(plane).AsVector4(), light = new(lightDirection, 0);
        float height = Vector4.Dot(unit, light);
        return Outer(-unit, light, CreateScale(height) with { M44 = height });
    }

    static Matrix4x4 Outer(Vector4 column, Vector4 row, Matrix4x4 addend) => ByRows(
        Create(new(column.X), new(column.Y), new(column.Z), new(column.W)), addend,
        (factor, sum) => Vector4.FusedMultiplyAdd(factor, row, sum));

    public static Matrix4x4 CreateWorld(Vector3 position, Vector3 forward, Vector3 up) =>
        Facing(Vector3.Normalize(-forward), up, position);

    static Matrix4x4 Facing(Vector3 z, Vector3 up, Vector3 origin)
    {
        Vector3 x = Vector3.Normalize(Vector3.Cross(up, z));
        return Affine(x, Vector3.Cross(z, x), z, origin);
    }

    public static Matrix4x4 CreateLookAt(Vector3 cameraPosition, Vector3 cameraTarget, Vector3 cameraUpVector) =>
        CreateLookTo(cameraPosition, cameraTarget - cameraPosition, cameraUpVector);

    public static Matrix4x4 CreateLookAtLeftHanded(
        Vector3 cameraPosition, Vector3 cameraTarget, Vector3 cameraUpVector) =>
        CreateLookToLeftHanded(cameraPosition, cameraTarget - cameraPosition, cameraUpVector);

    public static Matrix4x4 CreateLookTo(Vector3 cameraPosition, Vector3 cameraDirection, Vector3 cameraUpVector) =>
        CreateLookToLeftHanded(cameraPosition, -cameraDirection, cameraUpVector);

    public static Matrix4x4 CreateLookToLeftHanded(
        Vector3 cameraPosition, Vector3 cameraDirection, Vector3 cameraUpVector)
    {
        Matrix4x4 camera = Facing(Vector3.Normalize(cameraDirection), cameraUpVector, default);
        float Along(Vector4 axis) => Vector3.Dot(axis.AsVector3(), -cameraPosition);
        return Transpose(camera) with { W = new(Along(camera.X), Along(camera.Y), Along(camera.Z), 1) };
    }

    public static Matrix4x4 CreateBillboard(
        Vector3 objectPosition, Vector3 cameraPosition, Vector3 cameraUpVector, Vector3 cameraForwardVector) =>
        Facing(Direction(objectPosition - cameraPosition, -cameraForwardVector), cameraUpVector, objectPosition);

    public static Matrix4x4 CreateBillboardLeftHanded(
        Vector3 objectPosition, Vector3 cameraPosition, Vector3 cameraUpVector, Vector3 cameraForwardVector) =>
        Facing(Direction(cameraPosition - objectPosition, cameraForwardVector), cameraUpVector, objectPosition);

    public static Matrix4x4 CreateConstrainedBillboard(
        Vector3 objectPosition, Vector3 cameraPosition, Vector3 rotateAxis, Vector3 cameraForwardVector,
        Vector3 objectForwardVector) =>
        Hinged(
            rotateAxis, Direction(objectPosition - cameraPosition, -cameraForwardVector), objectForwardVector, 1,
            objectPosition);

    public static Matrix4x4 CreateConstrainedBillboardLeftHanded(
        Vector3 objectPosition, Vector3 cameraPosition, Vector3 rotateAxis, Vector3 cameraForwardVector,
        Vector3 objectForwardVector) =>
        Hinged(
            rotateAxis, Direction(cameraPosition - objectPosition, cameraForwardVector), -objectForwardVector, -1,
            objectPosition);

    static Vector3 Direction(Vector3 offset, Vector3 ifNear) =>
        offset.LengthSquared() < BillboardNear ? ifNear : Vector3.Normalize(offset);

    /// <summary>Turns about an axis, towards the first direction that does not lie along it.</summary>
    static Matrix4x4 Hinged(Vector3 axis, Vector3 wanted, Vector3 fallback, float side, Vector3 origin)
    {
        bool IsUsable(Vector3 direction) => !(MathF.Abs(Vector3.Dot(axis, direction)) > Parallel);
        Vector3 facing = IsUsable(wanted) ? wanted : IsUsable(fallback) ? fallback
            : IsUsable(Vector3.UnitZ) ? new(0, 0, -1) : new(side, 0, 0);
        Vector3 x = Vector3.Normalize(Vector3.Cross(axis, facing));
        return Affine(x, axis, Vector3.Normalize(Vector3.Cross(x, axis)), origin);
    }

    public static Matrix4x4 CreateViewport(
        float x, float y, float width, float height, float minDepth, float maxDepth) =>
        CreateViewportLeftHanded(x, y, width, height, minDepth, maxDepth) with { M33 = minDepth - maxDepth };

    public static Matrix4x4 CreateViewportLeftHanded(
        float x, float y, float width, float height, float minDepth, float maxDepth) =>
        CreateScale(
            width / 2, -height / 2,
            maxDepth - minDepth) with { W = new(x + width / 2, y + height / 2, minDepth + 0, 1) };

    public static Matrix4x4 CreateOrthographic(float width, float height, float zNearPlane, float zFarPlane) =>
        Orthographic(2 / width, 2 / height, default, zNearPlane, zFarPlane, 1);

    public static Matrix4x4 CreateOrthographicLeftHanded(
        float width, float height, float zNearPlane, float zFarPlane) =>
        Orthographic(2 / width, 2 / height, default, zNearPlane, zFarPlane, -1);

    public static Matrix4x4 CreateOrthographicOffCenter(
        float left, float right, float bottom, float top, float zNearPlane, float zFarPlane) =>
        Orthographic(
            2 * (1 / (right - left)), 2 * (1 / (top - bottom)), -Center(left, right, bottom, top), zNearPlane,
            zFarPlane, 1);

    public static Matrix4x4 CreateOrthographicOffCenterLeftHanded(
        float left, float right, float bottom, float top, float zNearPlane, float zFarPlane) =>
        Orthographic(
            2 * (1 / (right - left)), 2 * (1 / (top - bottom)), -Center(left, right, bottom, top), zNearPlane,
            zFarPlane, -1);

    static Matrix4x4 Orthographic(float xScale, float yScale, Vector2 offset, float near, float far, float handedness)
    {
        float depth = 1 / (near - far);
        return CreateScale(xScale, yScale, depth * handedness) with { W = new(offset, depth * near, 1) };
    }

    /// <summary>The middle of a window, in halves of its size.</summary>
    static Vector2 Center(float left, float right, float bottom, float top) =>
        new((left + right) * (1 / (right - left)), (bottom + top) * (1 / (top - bottom)));

    public static Matrix4x4 CreatePerspective(
        float width, float height, float nearPlaneDistance, float farPlaneDistance) =>
        Perspective(2 * nearPlaneDistance / width, 2 * nearPlaneDistance / height, nearPlaneDistance, farPlaneDistance);

    public static Matrix4x4 CreatePerspectiveFieldOfView(
        float fieldOfView, float aspectRatio, float nearPlaneDistance, float farPlaneDistance)
    {
        ArgumentOutOfRangeException.ThrowIfLessThanOrEqual(fieldOfView, 0);
        ArgumentOutOfRangeException.ThrowIfGreaterThanOrEqual(fieldOfView, MathF.PI);
        float yScale = 1 / MathF.Tan(fieldOfView / 2);
        return Perspective(yScale / aspectRatio, yScale, nearPlaneDistance, farPlaneDistance);
    }

    public static Matrix4x4 CreatePerspectiveOffCenter(
        float left, float right, float bottom, float top, float nearPlaneDistance, float farPlaneDistance)
    {
        var (size, center) = (2 * nearPlaneDistance, Center(left, right, bottom, top));
        var centered =
            Perspective(size * (1 / (right - left)), size * (1 / (top - bottom)), nearPlaneDistance, farPlaneDistance);
        return centered with { M31 = center.X, M32 = center.Y };
    }

    public static Matrix4x4 CreatePerspectiveLeftHanded(
        float width, float height, float nearPlaneDistance, float farPlaneDistance) =>
        CreatePerspective(width, height, nearPlaneDistance, farPlaneDistance).LeftHanded;

    public static Matrix4x4 CreatePerspectiveFieldOfViewLeftHanded(
        float fieldOfView, float aspectRatio, float nearPlaneDistance, float farPlaneDistance) =>
        CreatePerspectiveFieldOfView(fieldOfView, aspectRatio, nearPlaneDistance, farPlaneDistance).LeftHanded;

    public static Matrix4x4 CreatePerspectiveOffCenterLeftHanded(
        float left, float right, float bottom, float top, float nearPlaneDistance, float farPlaneDistance)
    {
        var mirrored = CreatePerspectiveOffCenter(left, right, bottom, top, nearPlaneDistance, farPlaneDistance);
        return mirrored with { Z = -mirrored.Z };
    }

    readonly Matrix4x4 LeftHanded => this with { M33 = -M33, M34 = 1 };

    static Matrix4x4 Perspective(float xScale, float yScale, float nearPlaneDistance, float farPlaneDistance)
    {
        ArgumentOutOfRangeException.ThrowIfLessThanOrEqual(nearPlaneDistance, 0);
        ArgumentOutOfRangeException.ThrowIfLessThanOrEqual(farPlaneDistance, 0);
        ArgumentOutOfRangeException.ThrowIfGreaterThanOrEqual(nearPlaneDistance, farPlaneDistance);
        float depth = float.IsPositiveInfinity(farPlaneDistance)
            ? -1
            : farPlaneDistance / (nearPlaneDistance - farPlaneDistance);
        return new() { M11 = xScale, M22 = yScale, M33 = depth, M34 = -1, M43 = depth * nearPlaneDistance };
    }
}
