using System.Collections;
using System.Collections.Generic;

namespace Xunit;

public abstract class TheoryData : IReadOnlyCollection<object[]>
{
    private protected readonly List<object[]> rows = [];

    public int Count => rows.Count;

    public IEnumerator<object[]> GetEnumerator() => rows.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    protected void AddRow(params object[] values) => rows.Add(values);
    protected void AddRows(IEnumerable<object[]> rows) => this.rows.AddRange(rows);
}

public class TheoryData<T> : TheoryData, IEnumerable<T>
{
    public TheoryData(IEnumerable<T> values)
    {
        foreach (T value in values) Add(value);
    }

    public TheoryData(params T[] values) : this((IEnumerable<T>)values) { }

    public void Add(T p) => AddRow([p]);
    public void AddRange(params T[] values) => System.Array.ForEach(values, Add);
    public new IEnumerator<T> GetEnumerator() => rows.ConvertAll(row => (T)row[0]).GetEnumerator();
}

public class TheoryData<T1, T2> : TheoryData
{
    public void Add(T1 p1, T2 p2) => AddRow(p1, p2);
}

public class TheoryData<T1, T2, T3> : TheoryData
{
    public void Add(T1 p1, T2 p2, T3 p3) => AddRow(p1, p2, p3);
}

public class TheoryData<T1, T2, T3, T4> : TheoryData
{
    public void Add(T1 p1, T2 p2, T3 p3, T4 p4) => AddRow(p1, p2, p3, p4);
}

public class TheoryData<T1, T2, T3, T4, T5> : TheoryData
{
    public void Add(T1 p1, T2 p2, T3 p3, T4 p4, T5 p5) => AddRow(p1, p2, p3, p4, p5);
}

public class TheoryData<T1, T2, T3, T4, T5, T6> : TheoryData
{
    public void Add(T1 p1, T2 p2, T3 p3, T4 p4, T5 p5, T6 p6) => AddRow(p1, p2, p3, p4, p5, p6);
}

public class TheoryData<T1, T2, T3, T4, T5, T6, T7> : TheoryData
{
    public void Add(T1 p1, T2 p2, T3 p3, T4 p4, T5 p5, T6 p6, T7 p7) => AddRow(p1, p2, p3, p4, p5, p6, p7);
}

public class TheoryData<T1, T2, T3, T4, T5, T6, T7, T8> : TheoryData
{
    public void Add(T1 p1, T2 p2, T3 p3, T4 p4, T5 p5, T6 p6, T7 p7, T8 p8) => AddRow(p1, p2, p3, p4, p5, p6, p7, p8);
}

public class TheoryData<T1, T2, T3, T4, T5, T6, T7, T8, T9> : TheoryData
{
    public void Add(T1 p1, T2 p2, T3 p3, T4 p4, T5 p5, T6 p6, T7 p7, T8 p8, T9 p9) =>
        AddRow(p1, p2, p3, p4, p5, p6, p7, p8, p9);
}

public class TheoryData<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10> : TheoryData
{
    public void Add(T1 p1, T2 p2, T3 p3, T4 p4, T5 p5, T6 p6, T7 p7, T8 p8, T9 p9, T10 p10) =>
        AddRow(p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
}
