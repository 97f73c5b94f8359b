// With no handler anywhere, a built program does not throw when the heap is full. The outcome must be the same.
Console.WriteLine("filling");
for (var queue = new Queue<long[]>(); ;) queue.Enqueue(new long[20]);
