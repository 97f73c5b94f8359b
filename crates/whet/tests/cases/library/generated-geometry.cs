// Applies the members of Vector2, Vector3, Vector4, Quaternion, Plane and the matrices to generated numbers.
using System.Numerics;
using System.Runtime.CompilerServices;

var probe = new Probe(args.Length > 0);
bool special = false;
float F() => special && probe.Below(3) == 0 ? probe.Pick(0, -0f, 1, -1, 0.5f, 2.5f, float.NaN, float.PositiveInfinity, 1e-40f) : (probe.Below(1 << 24) - (1 << 23)) / 1e6f;
float Positive() => MathF.Abs(F());
Vector2 V2() => new(F(), F());
Vector3 V3() => new(F(), F(), F());
Vector4 V4() => new(F(), F(), F(), F());
Vector3 Axis() => probe.Pick(V3(), Vector3.UnitX, Vector3.UnitY, -Vector3.UnitZ, Vector3.Zero);
Quaternion Q() => new(V3(), F());
Quaternion Turn() => Quaternion.Normalize(Q());
Plane P() => new(V4());
Matrix3x2 M2() => Matrix3x2.Create(V2(), V2(), V2());
Matrix4x4 M() => Matrix4x4.Create(V4(), V4(), V4(), V4());
Matrix4x4 Placed() => Matrix4x4.CreateScale(V3() * probe.Pick(Vector3.One, Vector3.One, Axis())) * Matrix4x4.CreateFromQuaternion(Turn());

Check(() => (V2() + V2() * F() - V2() / V2(), Vector2.Dot(V2(), V2()), V2().Length(), Vector2.Normalize(V2()), Vector2.Sum(V2())), true);
Check(() => (V3() + V3() * F() - V3() / F(), Vector3.Dot(V3(), V3()), Vector3.Distance(V3(), V3()), Vector3.Normalize(V3()), -V3()), true);
Check(() => (Vector4.Dot(V4(), V4()), Vector4.Sum(V4()), Vector4.Normalize(V4()), Vector4.Round(V4(), (MidpointRounding)probe.Below(5))), true);
Check(() => (Vector2.Dot(new(-0f), Vector2.One), Vector3.Dot(new(-0f), Vector3.One), Vector3.Sum(new(-0f)), Vector4.Sum(new(-0f))));
Check(() => (Vector3.Min(V3(), V3()), Vector3.Max(V3(), V3()), Vector3.Clamp(V3(), V3(), V3()), Vector2.MaxNumber(V2(), V2())), true);
Check(() => (Vector3.Count(V3(), 0), Vector3.LastIndexOf(V3(), 0), Vector2.LessThanAll(V2(), V2()), Vector3.All(default, 0), V3() is var v && v.Equals(v)), true);
Check(() => (Vector3.Shuffle(V3(), 2, 3, (byte)probe.Below(5)), Vector2.Shuffle(V2(), 1, 2), V4().AsVector2().AsVector3(), V3().AsVector4(), V3()[probe.Below(4)]));
Check(() => (Vector3.DegreesToRadians(V3()), Vector3.RadiansToDegrees(V3()), Vector3.Lerp(V3(), V3(), F()), Vector2.Hypot(V2(), V2())));
Check(() => Vector2.Cross(V2(), V2()));
Check(() => Vector3.Cross(V3(), V3()), true);
Check(() => Vector4.Cross(V4(), V4()));
Check(() => (Vector2.Reflect(V2(), V2()), Vector3.Reflect(V3(), V3())));
Check(() => (Vector2.Transform(V2(), M2()), Vector2.TransformNormal(V2(), M2())));
Check(() => (Vector2.Transform(V2(), M()), Vector2.TransformNormal(V2(), M()), Vector3.Transform(V3(), M()), Vector3.TransformNormal(V3(), M())));
Check(() => (Vector4.Transform(V2(), M()), Vector4.Transform(V3(), M()), Vector4.Transform(V4(), M())));
Check(() => (Vector2.Transform(V2(), Q()), Vector3.Transform(V3(), Turn()), Vector4.Transform(V3(), Q()), Vector4.Transform(V4(), Q())));

Check(() => (Q() * Q(), Quaternion.Concatenate(Q(), Q()), Q() * F() - Q(), Quaternion.Conjugate(Q())), true);
Check(() => (Q() / Q(), Quaternion.Inverse(Q() * probe.Pick(1, 1e-4f, 0))), true);
Check(() => Quaternion.Lerp(Q(), Q(), F()));
Check(() => Turn() is var q ? Quaternion.Slerp(q, probe.Pick(q, -q, Turn(), Turn()), F()) : q);
Check(() => Quaternion.CreateFromAxisAngle(V3(), F()));
Check(() => Quaternion.CreateFromYawPitchRoll(F(), F(), F()).AsVector4().ToString("F3"));
Check(() => Quaternion.CreateFromRotationMatrix(Matrix4x4.CreateFromQuaternion(Turn())));
Check(() => (Plane.Dot(P(), V4()), Plane.DotCoordinate(P(), V3()), Plane.DotNormal(P(), V3()), Plane.CreateFromVertices(V3(), V3(), V3())));
Check(() => Plane.Normalize(P()), true);
Check(() => Plane.Transform(P(), Q()));
Check(() => Plane.Transform(P(), M()));

Check(() => M2() * M2());
Check(() => (M2() + M2() * F() - -M2(), M2().GetDeterminant(), M2().WithElement(probe.Below(4), probe.Below(3), 7)));
Check(() => Matrix3x2.Lerp(M2(), M2(), F()));
Check(() => (Matrix3x2.Invert(M2() * probe.Pick(1, 1, 0), out var inverse), inverse));
Check(() => Matrix3x2.CreateRotation(probe.Pick(F(), probe.Below(9) * MathF.PI / 2), V2()));
Check(() => (Matrix3x2.CreateScale(F(), F(), V2()), Matrix3x2.CreateSkew(F(), F(), V2()), new Matrix4x4(M2())));

Check(() => M() * M());
Check(() => (M() + M() * F() - -M(), Matrix4x4.Transpose(M()), M() with { Translation = V3() }, M()[probe.Below(5), 2]));
Check(() => Matrix4x4.Lerp(M(), M(), F()));
Check(() => M().GetDeterminant());
Check(() => (Matrix4x4.Invert(probe.Pick(M(), Placed()), out var inverse), inverse));
Check(() => (Matrix4x4.Decompose(probe.Pick(M(), Placed(), Placed()), out var scale, out var turn, out var place), scale, turn, place));
Check(() => Matrix4x4.Transform(M(), Q()));
Check(() => Matrix4x4.CreateFromQuaternion(Q()));
Check(() => Matrix4x4.CreateFromAxisAngle(Axis(), F()));
Check(() => (Matrix4x4.CreateRotationX(F(), V3()), Matrix4x4.CreateRotationY(F(), V3()), Matrix4x4.CreateRotationZ(F(), V3())));
Check(() => (Matrix4x4.CreateScale(F(), F(), F(), V3()), Matrix4x4.CreateTranslation(V3())));
Check(() => Matrix4x4.CreateReflection(new(Axis(), F())));
Check(() => Matrix4x4.CreateShadow(Axis(), new(Axis(), F())));
Check(() => Matrix4x4.CreateWorld(V3(), Axis(), Axis()));
Check(() => (Matrix4x4.CreateLookAt(Axis(), Axis(), Axis()), Matrix4x4.CreateLookToLeftHanded(V3(), V3(), V3())));
Check(() => (Matrix4x4.CreateBillboard(Axis(), Axis(), V3(), V3()), Matrix4x4.CreateBillboardLeftHanded(Axis(), Axis(), V3(), V3())));
Check(() => Matrix4x4.CreateConstrainedBillboard(Axis(), Axis(), Axis(), Axis(), Axis()));
Check(() => Matrix4x4.CreateConstrainedBillboardLeftHanded(Axis(), Axis(), Axis(), Axis(), Axis()));
Check(() => (Matrix4x4.CreateViewport(F(), F(), F(), F(), F(), F()), Matrix4x4.CreateViewportLeftHanded(F(), F(), F(), F(), F(), F())), true);
Check(() => (Matrix4x4.CreateOrthographic(F(), F(), F(), F()), Matrix4x4.CreateOrthographicLeftHanded(F(), F(), F(), F())));
Check(() => (Matrix4x4.CreateOrthographicOffCenter(F(), F(), F(), F(), F(), F()), Matrix4x4.CreateOrthographicOffCenterLeftHanded(F(), F(), F(), F(), F(), F())));
Check(() => (Matrix4x4.CreatePerspective(F(), F(), F(), 5), Matrix4x4.CreatePerspectiveLeftHanded(F(), F(), Positive(), float.PositiveInfinity)));
Check(() => (Matrix4x4.CreatePerspectiveFieldOfView(F() / 2, F(), Positive(), 9), Matrix4x4.CreatePerspectiveFieldOfViewLeftHanded(1, F(), Positive(), 9)));
Check(() => (Matrix4x4.CreatePerspectiveOffCenter(F(), F(), F(), F(), Positive(), 9), Matrix4x4.CreatePerspectiveOffCenterLeftHanded(F(), F(), F(), F(), 1, 9)));

void Check(Func<object> compute, bool withSpecial = false, [CallerArgumentExpression(nameof(compute))] string text = "")
{
    special = withSpecial;
    probe.Group(text[6..Math.Min(text.Length, 56)], 180, () => probe.Note("", compute));
}

class Probe(bool verbose)
{
    ulong state = 1, digest;

    public ulong Bits()
    {
        state = state * 6364136223846793005UL + 1442695040888963407UL;
        return (state ^ state >> 29) * 0xBF58476D1CE4E5B9UL;
    }

    public int Below(int limit) => (int)((Bits() >> 33) % (ulong)limit);

    public T Pick<T>(params T[] choices) => choices[Below(choices.Length)];

    public void Note(string input, Func<object> compute)
    {
        string result;
        try { result = "" + compute(); }
        catch (Exception e) { result = e.GetType().Name + ": " + e.Message; }
        if (verbose) Console.WriteLine(input + " -> " + result);
        foreach (char c in result + "\n") digest = digest * 1099511628211UL + c;
    }

    public void Group(string name, int rounds, Action round)
    {
        (state, digest) = (1, 0);
        for (int i = 0; i < (verbose ? rounds : rounds / 6); i++) round();
        Console.WriteLine($"{name}: {digest:x16}");
    }
}
