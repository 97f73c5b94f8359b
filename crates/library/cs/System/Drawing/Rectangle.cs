namespace System.Drawing;

public struct Rectangle(int x, int y, int width, int height) : IEquatable<Rectangle>
{
    public static readonly Rectangle Empty;

    public Rectangle(Point location, Size size) : this(location.X, location.Y, size.Width, size.Height) { }

    public int X { get; set; } = x;
    public int Y { get; set; } = y;
    public int Width { get; set; } = width;
    public int Height { get; set; } = height;
    public Point Location { readonly get => new(X, Y); set => this = new(value, Size); }
    public Size Size { readonly get => new(Width, Height); set => this = new(Location, value); }
    public readonly int Left => X;
    public readonly int Top => Y;
    public readonly int Right => X + Width;
    public readonly int Bottom => Y + Height;
    public readonly bool IsEmpty => this == default;

    public static bool operator ==(Rectangle left, Rectangle right) => left.Equals(right);
    public static bool operator !=(Rectangle left, Rectangle right) => !left.Equals(right);
    public static Rectangle FromLTRB(int left, int top, int right, int bottom) =>
        new(left, top, right - left, bottom - top);
    public static Rectangle Inflate(Rectangle rect, int x, int y) =>
        FromLTRB(rect.Left - x, rect.Top - y, rect.Right + x, rect.Bottom + y);

    public static Rectangle Union(Rectangle a, Rectangle b) =>
        FromLTRB(
            Math.Min(a.Left, b.Left), Math.Min(a.Top, b.Top), Math.Max(a.Right, b.Right), Math.Max(a.Bottom, b.Bottom));

    public static Rectangle Intersect(Rectangle a, Rectangle b)
    {
        var common = FromLTRB(
            Math.Max(a.Left, b.Left), Math.Max(a.Top, b.Top), Math.Min(a.Right, b.Right), Math.Min(a.Bottom, b.Bottom));
        return common.Left <= common.Right && common.Top <= common.Bottom ? common : default;
    }

    public readonly bool Contains(int x, int y) => Left <= x && x < Right && Top <= y && y < Bottom;
    public readonly bool Contains(Point pt) => Contains(pt.X, pt.Y);
    public readonly bool Contains(Rectangle rect) =>
        Left <= rect.Left && rect.Right <= Right && Top <= rect.Top && rect.Bottom <= Bottom;
    public readonly bool IntersectsWith(Rectangle rect) =>
        Left < rect.Right && rect.Left < Right && Top < rect.Bottom && rect.Top < Bottom;

    public void Inflate(int width, int height) => this = Inflate(this, width, height);
    public void Inflate(Size size) => Inflate(size.Width, size.Height);
    public void Intersect(Rectangle rect) => this = Intersect(this, rect);
    public void Offset(int x, int y) => Location += new Size(x, y);
    public void Offset(Point pos) => Offset(pos.X, pos.Y);

    public readonly bool Equals(Rectangle other) => Location == other.Location && Size == other.Size;
    public override readonly bool Equals(object obj) => obj is Rectangle other && Equals(other);
    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Width, Height);
    public override readonly string ToString() => $"{{X={X},Y={Y},Width={Width},Height={Height}}}";
}
