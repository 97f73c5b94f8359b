// A race may lose items or throw, but it neither damages the heap nor hangs.
using System.Text;

Race<List<string>>(
    (list, text) => list.Add(text), (list, text) => list.Insert(0, text), (list, _) => list.RemoveAt(list.Count / 2),
    (list, _) => list[^1] = list[0].ToUpper(), (list, _) => string.Concat(list.Where(it => it is not null)),
    (list, _) => list.TrimExcess(), (list, _) => list.ToArray());
Race<Dictionary<string, string>>(
    (table, text) => table[text] = text, (table, text) => table.TryAdd(text + "!", text),
    (table, text) => table.Remove(text), (table, _) => string.Concat(table.Values), (table, _) => table.TrimExcess());
Race<HashSet<int>>(
    (set, text) => set.Add(text.Length * 64 + text[^1]), (set, text) => set.Remove(text.Length * 64 + text[^1]),
    (set, text) => set.Contains(text[0]));
Race<Queue<string>>(
    (queue, text) => queue.Enqueue(text), (queue, text) => queue.Enqueue(text), (queue, _) => queue.Dequeue().Trim(),
    (queue, _) => queue.TrimExcess());
Race<Stack<string>>(
    (stack, text) => stack.Push(text), (stack, _) => stack.Pop().Trim(), (stack, _) => stack.TrimExcess());
Race<PriorityQueue<string, int>>(
    (queue, text) => queue.Enqueue(text, text[^1]), (queue, _) => queue.Dequeue().Trim(),
    (queue, _) => queue.TrimExcess());
Race<StringBuilder>(
    (builder, text) => builder.Append(text), (builder, text) => builder.Insert(0, text),
    (builder, _) => builder.Remove(0, 3), (builder, _) => builder.ToString(),
    (builder, _) => builder.Capacity = builder.Length);

static void Race<T>(params Action<T, string>[] steps) where T : new()
{
    var shared = new T();
    var threads = Enumerable.Range(0, 3).Select(seed => new Thread(() =>
    {
        var random = new Random(seed);
        for (int i = 0; i < 20_000; i++)
        {
            if (i % 100 == 0) shared = new T();
            try { steps[random.Next(steps.Length)](shared, random.Next(40).ToString()); }
            catch (SystemException) { }
        }
    })).ToList();
    threads.ForEach(thread => thread.Start());
    threads.ForEach(thread => thread.Join());
    GC.Collect();
    Console.WriteLine($"{typeof(T).Name} is over");
}
