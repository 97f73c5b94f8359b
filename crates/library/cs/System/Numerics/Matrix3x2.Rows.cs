// Generated from templates/Matrix.cs.in by tests/templates.rs.
using System.Runtime.CompilerServices;
using Whet;

namespace System.Numerics;

[InVectors(8)]
public partial struct Matrix3x2 : IEquatable<Matrix3x2>
{
    public Vector2 X { readonly get => Elements.Part<Matrix3x2, Vector2>(
        this, 0); set => this = Elements.WithPart(this, value, 0); }
    public Vector2 Y { readonly get => Elements.Part<Matrix3x2, Vector2>(
        this, 1); set => this = Elements.WithPart(this, value, 1); }
    public Vector2 Z { readonly get => Elements.Part<Matrix3x2, Vector2>(
        this, 2); set => this = Elements.WithPart(this, value, 2); }
    public Vector2 this[int row] { readonly get => GetRow(row); set => this = WithRow(row, value); }
    public float this[int row, int column] { readonly get => GetElement(
        row, column); set => this = WithElement(row, column, value); }
    public readonly bool IsIdentity => this == Identity;

    public readonly Vector2 GetRow(int index) => Elements.Part<Matrix3x2, Vector2>(this, Checked(index));
    public readonly Matrix3x2 WithRow(int index, Vector2 value) => Elements.WithPart(this, value, Checked(index));
    public readonly float GetElement(int row, int column) => Elements<Vector2, float>.Get(GetRow(row), column);
    public readonly Matrix3x2 WithElement(int row, int column, float value) =>
        WithRow(row, Elements<Vector2, float>.With(GetRow(row), column, value));

    static int Checked(int row)
    {
        if ((uint)row >= 3) Throw.ArgumentOutOfRange();
        return row;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static Matrix3x2 ByRows(Matrix3x2 a, Matrix3x2 b, Func<Vector2, Vector2, Vector2> f) =>
        Create(f(a.X, b.X), f(a.Y, b.Y), f(a.Z, b.Z));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static bool AllRows(Matrix3x2 a, Matrix3x2 b, Func<Vector2, Vector2, bool> f) =>
        f(a.X, b.X) && f(a.Y, b.Y) && f(a.Z, b.Z);

    public static Matrix3x2 operator +(Matrix3x2 value1, Matrix3x2 value2) =>
        ByRows(value1, value2, static (a, b) => a + b);
    public static Matrix3x2 operator -(Matrix3x2 value1, Matrix3x2 value2) =>
        ByRows(value1, value2, static (a, b) => a - b);
    public static Matrix3x2 operator -(Matrix3x2 value) => ByRows(value, value, static (a, _) => -a);
    public static Matrix3x2 operator *(Matrix3x2 value1, float value2) =>
        ByRows(value1, Create(value2), static (a, b) => a * b);
    public static bool operator ==(Matrix3x2 value1, Matrix3x2 value2) =>
        AllRows(value1, value2, static (a, b) => a == b);
    public static bool operator !=(Matrix3x2 value1, Matrix3x2 value2) => !(value1 == value2);

    public static Matrix3x2 Create(float value) => Create(new Vector2(value));
    public static Matrix3x2 Add(Matrix3x2 value1, Matrix3x2 value2) => value1 + value2;
    public static Matrix3x2 Subtract(Matrix3x2 value1, Matrix3x2 value2) => value1 - value2;
    public static Matrix3x2 Multiply(Matrix3x2 value1, Matrix3x2 value2) => value1 * value2;
    public static Matrix3x2 Multiply(Matrix3x2 value1, float value2) => value1 * value2;
    public static Matrix3x2 Negate(Matrix3x2 value) => -value;
    public static Matrix3x2 Lerp(Matrix3x2 matrix1, Matrix3x2 matrix2, float amount) =>
        ByRows(matrix1, matrix2, (a, b) => Vector2.Lerp(a, b, amount));

    public readonly bool Equals(Matrix3x2 other) => AllRows(this, other, static (a, b) => a.Equals(b));
    public override readonly bool Equals(object obj) => obj is Matrix3x2 other && Equals(other);

    public override readonly string ToString()
    {
        string text = "{";
        for (int row = 0; row < 3; row++)
        {
            for (int column = 0; column < 2; column++)
                text += $"{(column == 0 ? " {" : " ")}M{row + 1}{column + 1}:{this[row, column]}";
            text += "}";
        }
        return text + " }";
    }
}
