// Generated from templates/Matrix.cs.in by tests/templates.rs.
using System.Runtime.CompilerServices;
using Whet;

namespace System.Numerics;

[InVectors(16)]
public partial struct Matrix4x4 : IEquatable<Matrix4x4>
{
    public Vector4 X { readonly get => Elements.Part<Matrix4x4, Vector4>(
        this, 0); set => this = Elements.WithPart(this, value, 0); }
    public Vector4 Y { readonly get => Elements.Part<Matrix4x4, Vector4>(
        this, 1); set => this = Elements.WithPart(this, value, 1); }
    public Vector4 Z { readonly get => Elements.Part<Matrix4x4, Vector4>(
        this, 2); set => this = Elements.WithPart(this, value, 2); }
    public Vector4 W { readonly get => Elements.Part<Matrix4x4, Vector4>(
        this, 3); set => this = Elements.WithPart(this, value, 3); }
    public Vector4 this[int row] { readonly get => GetRow(row); set => this = WithRow(row, value); }
    public float this[int row, int column] { readonly get => GetElement(
        row, column); set => this = WithElement(row, column, value); }
    public readonly bool IsIdentity => this == Identity;

    public readonly Vector4 GetRow(int index) => Elements.Part<Matrix4x4, Vector4>(this, Checked(index));
    public readonly Matrix4x4 WithRow(int index, Vector4 value) => Elements.WithPart(this, value, Checked(index));
    public readonly float GetElement(int row, int column) => Elements<Vector4, float>.Get(GetRow(row), column);
    public readonly Matrix4x4 WithElement(int row, int column, float value) =>
        WithRow(row, Elements<Vector4, float>.With(GetRow(row), column, value));

    static int Checked(int row)
    {
        if ((uint)row >= 4) Throw.ArgumentOutOfRange();
        return row;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static Matrix4x4 ByRows(Matrix4x4 a, Matrix4x4 b, Func<Vector4, Vector4, Vector4> f) =>
        Create(f(a.X, b.X), f(a.Y, b.Y), f(a.Z, b.Z), f(a.W, b.W));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static bool AllRows(Matrix4x4 a, Matrix4x4 b, Func<Vector4, Vector4, bool> f) =>
        f(a.X, b.X) && f(a.Y, b.Y) && f(a.Z, b.Z) && f(a.W, b.W);

    public static Matrix4x4 operator +(Matrix4x4 value1, Matrix4x4 value2) =>
        ByRows(value1, value2, static (a, b) => a + b);
    public static Matrix4x4 operator -(Matrix4x4 value1, Matrix4x4 value2) =>
        ByRows(value1, value2, static (a, b) => a - b);
    public static Matrix4x4 operator -(Matrix4x4 value) => ByRows(value, value, static (a, _) => -a);
    public static Matrix4x4 operator *(Matrix4x4 value1, float value2) =>
        ByRows(value1, Create(value2), static (a, b) => a * b);
    public static bool operator ==(Matrix4x4 value1, Matrix4x4 value2) =>
        AllRows(value1, value2, static (a, b) => a == b);
    public static bool operator !=(Matrix4x4 value1, Matrix4x4 value2) => !(value1 == value2);

    public static Matrix4x4 Create(float value) => Create(new Vector4(value));
    public static Matrix4x4 Add(Matrix4x4 value1, Matrix4x4 value2) => value1 + value2;
    public static Matrix4x4 Subtract(Matrix4x4 value1, Matrix4x4 value2) => value1 - value2;
    public static Matrix4x4 Multiply(Matrix4x4 value1, Matrix4x4 value2) => value1 * value2;
    public static Matrix4x4 Multiply(Matrix4x4 value1, float value2) => value1 * value2;
    public static Matrix4x4 Negate(Matrix4x4 value) => -value;
    public static Matrix4x4 Lerp(Matrix4x4 matrix1, Matrix4x4 matrix2, float amount) =>
        ByRows(matrix1, matrix2, (a, b) => Vector4.Lerp(a, b, amount));

    public readonly bool Equals(Matrix4x4 other) => AllRows(this, other, static (a, b) => a.Equals(b));
    public override readonly bool Equals(object obj) => obj is Matrix4x4 other && Equals(other);

    public override readonly string ToString()
    {
        string text = "{";
        for (int row = 0; row < 4; row++)
        {
            for (int column = 0; column < 4; column++)
                text += $"{(column == 0 ? " {" : " ")}M{row + 1}{column + 1}:{this[row, column]}";
            text += "}";
        }
        return text + " }";
    }
}
