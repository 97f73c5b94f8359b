var loop = new Node();
Console.WriteLine(loop);
loop.Next = loop;
try { Console.WriteLine(loop); } catch (InsufficientExecutionStackException e) { Console.WriteLine(e.Message); }

record Node { public Node Next; }
