using System.Collections;
using System.Collections.Generic;

namespace Xunit;

public abstract class TheoryDataBase<TRow, TRaw> : IReadOnlyCollection<TRow> where TRow : class, ITheoryDataRow
{
    readonly List<TRow> rows = [];

    public int Count => rows.Count;

    public void Add(TRow row) => rows.Add(row);
    public void AddRange(params IEnumerable<TRow> rows) => this.rows.AddRange(rows);

    public void AddRange(params IEnumerable<TRaw> rows)
    {
        foreach (TRaw row in rows) Add(Convert(row));
    }

    public IEnumerator<TRow> GetEnumerator() => rows.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    protected abstract TRow Convert(TRaw row);
}

public class TheoryData<T1> : TheoryDataBase<TheoryDataRow<T1>, T1>
{
    public TheoryData() { }
    public TheoryData(params IEnumerable<TheoryDataRow<T1>> values) => AddRange(values);
    public TheoryData(params IEnumerable<T1> values) => AddRange(values);

    public void Add(T1 p1) => Add(new TheoryDataRow<T1>(p1));
    protected override TheoryDataRow<T1> Convert(T1 row) => new(row);
}

public class TheoryData<T1, T2> : TheoryDataBase<TheoryDataRow<T1, T2>, (T1, T2)>
{
    public TheoryData() { }
    public TheoryData(params IEnumerable<TheoryDataRow<T1, T2>> values) => AddRange(values);
    public TheoryData(params IEnumerable<(T1, T2)> values) => AddRange(values);

    public void Add(T1 p1, T2 p2) => Add(new TheoryDataRow<T1, T2>(p1, p2));
    protected override TheoryDataRow<T1, T2> Convert((T1, T2) row) => row;
}

public class TheoryData<T1, T2, T3> : TheoryDataBase<TheoryDataRow<T1, T2, T3>, (T1, T2, T3)>
{
    public TheoryData() { }
    public TheoryData(params IEnumerable<TheoryDataRow<T1, T2, T3>> values) => AddRange(values);
    public TheoryData(params IEnumerable<(T1, T2, T3)> values) => AddRange(values);

    public void Add(T1 p1, T2 p2, T3 p3) => Add(new TheoryDataRow<T1, T2, T3>(p1, p2, p3));
    protected override TheoryDataRow<T1, T2, T3> Convert((T1, T2, T3) row) => row;
}

public class TheoryData<T1, T2, T3, T4> : TheoryDataBase<TheoryDataRow<T1, T2, T3, T4>, (T1, T2, T3, T4)>
{
    public TheoryData() { }
    public TheoryData(params IEnumerable<TheoryDataRow<T1, T2, T3, T4>> values) => AddRange(values);
    public TheoryData(params IEnumerable<(T1, T2, T3, T4)> values) => AddRange(values);

    public void Add(T1 p1, T2 p2, T3 p3, T4 p4) => Add(new TheoryDataRow<T1, T2, T3, T4>(p1, p2, p3, p4));
    protected override TheoryDataRow<T1, T2, T3, T4> Convert((T1, T2, T3, T4) row) => row;
}

public class TheoryData<T1, T2, T3, T4, T5> : TheoryDataBase<TheoryDataRow<T1, T2, T3, T4, T5>, (T1, T2, T3, T4, T5)>
{
    public TheoryData() { }
    public TheoryData(params IEnumerable<TheoryDataRow<T1, T2, T3, T4, T5>> values) => AddRange(values);
    public TheoryData(params IEnumerable<(T1, T2, T3, T4, T5)> values) => AddRange(values);

    public void Add(T1 p1, T2 p2, T3 p3, T4 p4, T5 p5) =>
        Add(new TheoryDataRow<T1, T2, T3, T4, T5>(p1, p2, p3, p4, p5));
    protected override TheoryDataRow<T1, T2, T3, T4, T5> Convert((T1, T2, T3, T4, T5) row) => row;
}

public class TheoryData<T1, T2, T3, T4, T5, T6>
    : TheoryDataBase<TheoryDataRow<T1, T2, T3, T4, T5, T6>, (T1, T2, T3, T4, T5, T6)>
{
    public TheoryData() { }
    public TheoryData(params IEnumerable<TheoryDataRow<T1, T2, T3, T4, T5, T6>> values) => AddRange(values);
    public TheoryData(params IEnumerable<(T1, T2, T3, T4, T5, T6)> values) => AddRange(values);

    public void Add(T1 p1, T2 p2, T3 p3, T4 p4, T5 p5, T6 p6) =>
        Add(new TheoryDataRow<T1, T2, T3, T4, T5, T6>(p1, p2, p3, p4, p5, p6));
    protected override TheoryDataRow<T1, T2, T3, T4, T5, T6> Convert((T1, T2, T3, T4, T5, T6) row) => row;
}

public class TheoryData<T1, T2, T3, T4, T5, T6, T7>
    : TheoryDataBase<TheoryDataRow<T1, T2, T3, T4, T5, T6, T7>, (T1, T2, T3, T4, T5, T6, T7)>
{
    public TheoryData() { }
    public TheoryData(params IEnumerable<TheoryDataRow<T1, T2, T3, T4, T5, T6, T7>> values) => AddRange(values);
    public TheoryData(params IEnumerable<(T1, T2, T3, T4, T5, T6, T7)> values) => AddRange(values);

    public void Add(T1 p1, T2 p2, T3 p3, T4 p4, T5 p5, T6 p6, T7 p7) =>
        Add(new TheoryDataRow<T1, T2, T3, T4, T5, T6, T7>(p1, p2, p3, p4, p5, p6, p7));
    protected override TheoryDataRow<T1, T2, T3, T4, T5, T6, T7> Convert((T1, T2, T3, T4, T5, T6, T7) row) => row;
}

public class TheoryData<T1, T2, T3, T4, T5, T6, T7, T8>
    : TheoryDataBase<TheoryDataRow<T1, T2, T3, T4, T5, T6, T7, T8>, (T1, T2, T3, T4, T5, T6, T7, T8)>
{
    public TheoryData() { }
    public TheoryData(params IEnumerable<TheoryDataRow<T1, T2, T3, T4, T5, T6, T7, T8>> values) => AddRange(values);
    public TheoryData(params IEnumerable<(T1, T2, T3, T4, T5, T6, T7, T8)> values) => AddRange(values);

    public void Add(T1 p1, T2 p2, T3 p3, T4 p4, T5 p5, T6 p6, T7 p7, T8 p8) =>
        Add(new TheoryDataRow<T1, T2, T3, T4, T5, T6, T7, T8>(p1, p2, p3, p4, p5, p6, p7, p8));
    protected override TheoryDataRow<T1, T2, T3, T4, T5, T6, T7, T8> Convert((T1, T2, T3, T4, T5, T6, T7, T8) row) =>
        row;
}

public class TheoryData<T1, T2, T3, T4, T5, T6, T7, T8, T9>
    : TheoryDataBase<TheoryDataRow<T1, T2, T3, T4, T5, T6, T7, T8, T9>, (T1, T2, T3, T4, T5, T6, T7, T8, T9)>
{
    public TheoryData() { }
    public TheoryData(params IEnumerable<TheoryDataRow<T1, T2, T3, T4, T5, T6, T7, T8, T9>> values) => AddRange(values);
    public TheoryData(params IEnumerable<(T1, T2, T3, T4, T5, T6, T7, T8, T9)> values) => AddRange(values);

    public void Add(T1 p1, T2 p2, T3 p3, T4 p4, T5 p5, T6 p6, T7 p7, T8 p8, T9 p9) =>
        Add(new TheoryDataRow<T1, T2, T3, T4, T5, T6, T7, T8, T9>(p1, p2, p3, p4, p5, p6, p7, p8, p9));
    protected override TheoryDataRow<T1, T2, T3, T4, T5, T6, T7, T8, T9> Convert(
        (T1, T2, T3, T4, T5, T6, T7, T8, T9) row) =>
        row;
}

public class TheoryData<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10>
    : TheoryDataBase<TheoryDataRow<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10>, (T1, T2, T3, T4, T5, T6, T7, T8, T9, T10)>
{
    public TheoryData() { }
    public TheoryData(params IEnumerable<TheoryDataRow<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10>> values) =>
        AddRange(values);
    public TheoryData(params IEnumerable<(T1, T2, T3, T4, T5, T6, T7, T8, T9, T10)> values) => AddRange(values);

    public void Add(T1 p1, T2 p2, T3 p3, T4 p4, T5 p5, T6 p6, T7 p7, T8 p8, T9 p9, T10 p10) =>
        Add(new TheoryDataRow<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10>(p1, p2, p3, p4, p5, p6, p7, p8, p9, p10));
    protected override TheoryDataRow<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10> Convert(
        (T1, T2, T3, T4, T5, T6, T7, T8, T9, T10) row) =>
        row;
}
