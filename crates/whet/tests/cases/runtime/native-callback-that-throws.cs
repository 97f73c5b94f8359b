// exit: 134
// stderr: Unhandled exception. System.FormatException: inside
using System.Runtime.InteropServices;

try { qsort([2, 1], 2, 4, (_, _) => throw new FormatException("inside")); }
catch (FormatException) { Console.WriteLine("an exception must not cross native frames"); }

[DllImport("libc")] static extern void qsort(int[] items, nuint count, nuint size, Order order);

delegate int Order(nint left, nint right);
