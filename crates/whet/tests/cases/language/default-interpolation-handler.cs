using System.Runtime.CompilerServices;

DefaultInterpolatedStringHandler handler = default;
Console.WriteLine($"[{handler.ToString()}]");
handler.AppendFormatted(12, 4);
handler.AppendLiteral(" left");
Console.WriteLine(handler.ToStringAndClear());
