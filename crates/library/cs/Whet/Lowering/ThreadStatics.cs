using System.Threading;

namespace Whet.Lowering;

/// <summary>One thread's copies of [ThreadStatic] fields, in an open hash table.</summary>
internal sealed unsafe class ThreadStatics
{
    Cell[] cells = new Cell[8];
    int count;

    /// <summary>The current thread's copy. The field itself only lends its address as a key.</summary>
    public static ref T Of<T>(ref T field)
    {
        ThreadStatics table = Thread.CurrentThread.Statics ??= new();
        nint key = (nint)Intrinsics.AddressOf(in field);
        Cell cell = table.Slot(key) ?? table.Add(new Cell<T> { Key = key });
        return ref Intrinsics.Reinterpret<Cell, Cell<T>>(cell).Value;
    }

    ref Cell Slot(nint key)
    {
        for (int at = (int)(key ^ key >> 3); ; at++)
        {
            ref Cell slot = ref cells[at & cells.Length - 1];
            if (slot is null || slot.Key == key) return ref slot;
        }
    }

    Cell Add(Cell cell)
    {
        if (++count * 2 > cells.Length)
        {
            Cell[] old = cells;
            cells = new Cell[old.Length * 2];
            foreach (Cell kept in old)
                if (kept is not null) Slot(kept.Key) = kept;
        }
        return Slot(cell.Key) = cell;
    }

    class Cell
    {
        public nint Key;
    }

    sealed class Cell<T> : Cell
    {
        public T Value;
    }
}
