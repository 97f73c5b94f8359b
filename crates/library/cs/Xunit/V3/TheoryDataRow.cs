using System.Collections.Generic;

namespace Xunit;

public interface ITheoryDataRow
{
    bool? Explicit { get; }
    string Skip { get; }
    string TestDisplayName { get; }
    int? Timeout { get; }
    Dictionary<string, HashSet<string>> Traits { get; }

    object[] GetData();
}

public abstract class TheoryDataRowBase : ITheoryDataRow
{
    public bool? Explicit { get; set; }
    public string Skip { get; set; }
    public string TestDisplayName { get; set; }
    public int? Timeout { get; set; }
    public Dictionary<string, HashSet<string>> Traits { get; set; } = [];

    protected abstract object[] GetData();
    object[] ITheoryDataRow.GetData() => GetData();
}

public static class TheoryDataRowExtensions
{
    extension<TRow>(TRow row) where TRow : TheoryDataRowBase
    {
        public TRow WithExplicit(bool? @explicit) { row.Explicit = @explicit; return row; }
        public TRow WithSkip(string skip) { row.Skip = skip; return row; }
        public TRow WithTestDisplayName(string testDisplayName) { row.TestDisplayName = testDisplayName; return row; }
        public TRow WithTimeout(int? timeout) { row.Timeout = timeout; return row; }
        public TRow WithTrait(string name, string value)
        {
            row.Traits[name] = [.. row.Traits.GetValueOrDefault(name) ?? [], value];
            return row;
        }
    }
}

public sealed class TheoryDataRow(params object[] data) : TheoryDataRowBase
{
    public object[] Data => data;

    protected override object[] GetData() => data;
}

public sealed class TheoryDataRow<T1>(T1 p1) : TheoryDataRowBase
{
    public T1 Data => p1;

    public static implicit operator TheoryDataRow<T1>(T1 row) => new(row);
    protected override object[] GetData() => [p1];
}

public sealed class TheoryDataRow<T1, T2>(T1 p1, T2 p2) : TheoryDataRowBase
{
    public (T1, T2) Data => (p1, p2);

    public static implicit operator TheoryDataRow<T1, T2>((T1, T2) row) => new(row.Item1, row.Item2);
    protected override object[] GetData() => [p1, p2];
}

public sealed class TheoryDataRow<T1, T2, T3>(T1 p1, T2 p2, T3 p3) : TheoryDataRowBase
{
    public (T1, T2, T3) Data => (p1, p2, p3);

    public static implicit operator TheoryDataRow<T1, T2, T3>((T1, T2, T3) row) => new(row.Item1, row.Item2, row.Item3);
    protected override object[] GetData() => [p1, p2, p3];
}

public sealed class TheoryDataRow<T1, T2, T3, T4>(T1 p1, T2 p2, T3 p3, T4 p4) : TheoryDataRowBase
{
    public (T1, T2, T3, T4) Data => (p1, p2, p3, p4);

    public static implicit operator TheoryDataRow<T1, T2, T3, T4>((T1, T2, T3, T4) row) =>
        new(row.Item1, row.Item2, row.Item3, row.Item4);
    protected override object[] GetData() => [p1, p2, p3, p4];
}

public sealed class TheoryDataRow<T1, T2, T3, T4, T5>(T1 p1, T2 p2, T3 p3, T4 p4, T5 p5) : TheoryDataRowBase
{
    public (T1, T2, T3, T4, T5) Data => (p1, p2, p3, p4, p5);

    public static implicit operator TheoryDataRow<T1, T2, T3, T4, T5>((T1, T2, T3, T4, T5) row) =>
        new(row.Item1, row.Item2, row.Item3, row.Item4, row.Item5);
    protected override object[] GetData() => [p1, p2, p3, p4, p5];
}

public sealed class TheoryDataRow<T1, T2, T3, T4, T5, T6>(T1 p1, T2 p2, T3 p3, T4 p4, T5 p5, T6 p6) : TheoryDataRowBase
{
    public (T1, T2, T3, T4, T5, T6) Data => (p1, p2, p3, p4, p5, p6);

    public static implicit operator TheoryDataRow<T1, T2, T3, T4, T5, T6>((T1, T2, T3, T4, T5, T6) row) =>
        new(row.Item1, row.Item2, row.Item3, row.Item4, row.Item5, row.Item6);
    protected override object[] GetData() => [p1, p2, p3, p4, p5, p6];
}

public sealed class TheoryDataRow<T1, T2, T3, T4, T5, T6, T7>(T1 p1, T2 p2, T3 p3, T4 p4, T5 p5, T6 p6, T7 p7)
    : TheoryDataRowBase
{
    public (T1, T2, T3, T4, T5, T6, T7) Data => (p1, p2, p3, p4, p5, p6, p7);

    public static implicit operator TheoryDataRow<T1, T2, T3, T4, T5, T6, T7>((T1, T2, T3, T4, T5, T6, T7) row) =>
        new(row.Item1, row.Item2, row.Item3, row.Item4, row.Item5, row.Item6, row.Item7);
    protected override object[] GetData() => [p1, p2, p3, p4, p5, p6, p7];
}

public sealed class TheoryDataRow<T1, T2, T3, T4, T5, T6, T7, T8>(
    T1 p1, T2 p2, T3 p3, T4 p4, T5 p5, T6 p6, T7 p7, T8 p8)
    : TheoryDataRowBase
{
    public (T1, T2, T3, T4, T5, T6, T7, T8) Data => (p1, p2, p3, p4, p5, p6, p7, p8);

    public static implicit operator TheoryDataRow<T1, T2, T3, T4, T5, T6, T7, T8>(
        (T1, T2, T3, T4, T5, T6, T7, T8) row) =>
        new(row.Item1, row.Item2, row.Item3, row.Item4, row.Item5, row.Item6, row.Item7, row.Item8);
    protected override object[] GetData() => [p1, p2, p3, p4, p5, p6, p7, p8];
}

public sealed class TheoryDataRow<T1, T2, T3, T4, T5, T6, T7, T8, T9>(
    T1 p1, T2 p2, T3 p3, T4 p4, T5 p5, T6 p6, T7 p7, T8 p8, T9 p9)
    : TheoryDataRowBase
{
    public (T1, T2, T3, T4, T5, T6, T7, T8, T9) Data => (p1, p2, p3, p4, p5, p6, p7, p8, p9);

    public static implicit operator TheoryDataRow<T1, T2, T3, T4, T5, T6, T7, T8, T9>(
        (T1, T2, T3, T4, T5, T6, T7, T8, T9) row) =>
        new(row.Item1, row.Item2, row.Item3, row.Item4, row.Item5, row.Item6, row.Item7, row.Item8, row.Item9);
    protected override object[] GetData() => [p1, p2, p3, p4, p5, p6, p7, p8, p9];
}

public sealed class TheoryDataRow<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10>(
    T1 p1, T2 p2, T3 p3, T4 p4, T5 p5, T6 p6, T7 p7, T8 p8, T9 p9, T10 p10)
    : TheoryDataRowBase
{
    public (T1, T2, T3, T4, T5, T6, T7, T8, T9, T10) Data => (p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);

    public static implicit operator TheoryDataRow<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10>(
        (T1, T2, T3, T4, T5, T6, T7, T8, T9, T10) row) =>
        new(
            row.Item1, row.Item2, row.Item3, row.Item4, row.Item5, row.Item6, row.Item7, row.Item8, row.Item9,
            row.Item10);
    protected override object[] GetData() => [p1, p2, p3, p4, p5, p6, p7, p8, p9, p10];
}
