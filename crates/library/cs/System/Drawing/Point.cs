namespace System.Drawing;

public struct Point(int x, int y) : IEquatable<Point>
{
    public static readonly Point Empty;

    public Point(Size sz) : this(sz.Width, sz.Height) { }
    public Point(int dw) : this((short)dw, dw >> 16) { }

    public int X { get; set; } = x;
    public int Y { get; set; } = y;
    public readonly bool IsEmpty => this == default;

    public static explicit operator Size(Point p) => new(p);
    public static Point operator +(Point pt, Size sz) => new(pt.X + sz.Width, pt.Y + sz.Height);
    public static Point operator -(Point pt, Size sz) => new(pt.X - sz.Width, pt.Y - sz.Height);
    public static bool operator ==(Point left, Point right) => left.Equals(right);
    public static bool operator !=(Point left, Point right) => !left.Equals(right);
    public static Point Add(Point pt, Size sz) => pt + sz;
    public static Point Subtract(Point pt, Size sz) => pt - sz;

    public void Offset(int dx, int dy) => this += new Size(dx, dy);
    public void Offset(Point p) => Offset(p.X, p.Y);

    public readonly bool Equals(Point other) => X == other.X && Y == other.Y;
    public override readonly bool Equals(object obj) => obj is Point other && Equals(other);
    public override readonly int GetHashCode() => HashCode.Combine(X, Y);
    public override readonly string ToString() => $"{{X={X},Y={Y}}}";
}

public struct Size(int width, int height) : IEquatable<Size>
{
    public static readonly Size Empty;

    public Size(Point pt) : this(pt.X, pt.Y) { }

    public int Width { get; set; } = width;
    public int Height { get; set; } = height;
    public readonly bool IsEmpty => this == default;

    public static explicit operator Point(Size size) => new(size);
    public static Size operator +(Size sz1, Size sz2) => new(sz1.Width + sz2.Width, sz1.Height + sz2.Height);
    public static Size operator -(Size sz1, Size sz2) => new(sz1.Width - sz2.Width, sz1.Height - sz2.Height);
    public static Size operator *(Size left, int right) => new(left.Width * right, left.Height * right);
    public static Size operator *(int left, Size right) => right * left;
    public static Size operator /(Size left, int right) => new(left.Width / right, left.Height / right);
    public static bool operator ==(Size sz1, Size sz2) => sz1.Equals(sz2);
    public static bool operator !=(Size sz1, Size sz2) => !sz1.Equals(sz2);
    public static Size Add(Size sz1, Size sz2) => sz1 + sz2;
    public static Size Subtract(Size sz1, Size sz2) => sz1 - sz2;

    public readonly bool Equals(Size other) => Width == other.Width && Height == other.Height;
    public override readonly bool Equals(object obj) => obj is Size other && Equals(other);
    public override readonly int GetHashCode() => HashCode.Combine(Width, Height);
    public override readonly string ToString() => $"{{Width={Width}, Height={Height}}}";
}
