// The exception, parameter name and message that a bad argument gets.
using System.Collections.Concurrent;
using System.Collections.Immutable;
using System.Globalization;
using System.Text;

byte[] bytes = [1, 2, 3, 4];
char[] chars = ['a', 'b', 'c', 'd'];
var array = ImmutableArray.Create(1, 2, 3, 4);
var list = ImmutableList.Create(1, 2, 3, 4);
var invariant = CultureInfo.InvariantCulture;

Try(() => Convert.ToBase64String(bytes, 3, 2));
Try(() => Convert.ToBase64String(bytes, (Base64FormattingOptions)7));
Try(() => Convert.ToBase64CharArray(bytes, 0, 3, chars, 1));
Try(() => Convert.ToBase64CharArray(bytes, 0, 3, new char[5], 1));
Try(() => Convert.FromBase64CharArray(chars, -1, 4));
Try(() => Convert.ToHexString(bytes, 0, -1));
Try(() => BitConverter.ToString(bytes, 0, -1));
Try(() => Encoding.UTF8.GetBytes(chars, -1, 2, bytes, 0));
Try(() => Encoding.UTF8.GetBytes(chars, 0, 2, null, 0));
Try(() => Encoding.UTF8.GetChars(bytes, 0, 2, chars, 5));
Try(() => Encoding.UTF8.GetByteCount("abcd", 3, 2));
Try(() => Encoding.UTF8.GetMaxByteCount(-1));
Try(() => Encoding.Unicode.GetMaxCharCount(5));
Try(() => Encoding.Convert(null, Encoding.UTF8, bytes));
Try(() => Encoding.GetEncoding(-1));
Try(() => new StringBuilder().Append((string)null, 1, 1));
Try(() => new StringBuilder().Append((string)null, 0, 0).Length);
Try(() => new StringBuilder().Append(chars, 0, -1));
Do(() => new StringBuilder("abcd").CopyTo(1, chars, 3, 2));
Do(() => new StringBuilder("abcd").CopyTo(3, chars, 0, 2));
Try(() => StringInfo.GetNextTextElement("ab", 3));
Try(() => invariant.CompareInfo.Compare("abcd", 3, 2, "b", 0, 1));
Try(() => invariant.CompareInfo.Compare("abcd", 1, "bcd", 0));
Try(() => Guid.ParseExact(null, "D"));
Try(() => TimeSpan.ParseExact("1".AsSpan(), (string[])null, invariant));
Try(() => TimeZoneInfo.TryConvertIanaIdToWindowsId(null, out _));
Try(() => new Lazy<int>((LazyThreadSafetyMode)7));
Try(() => Type.GetType(""));
Try(() => typeof(string).GetConstructor(null));
Try(() => bytes.GetValue(0, 0));
Try(() => bytes.AsMemory().Slice(3, 2));
Try(() => new[] { "a" }.AsSpan().IndexOfAnyInRange("a", null));
Do(() => new HashSet<byte>(bytes).CopyTo(bytes, 5));
Do(() => new Queue<byte>(bytes).CopyTo(bytes, 5));
Do(() => new ConcurrentStack<byte>().PushRange(bytes, 5, 0));
Do(() => new ConcurrentStack<byte>().PushRange(bytes, 3, 2));
Try(() => array.Slice(3, 2));
Try(() => array.AddRange((int[])null));
Try(() => array.LastIndexOf(1, 4));
Try(() => array.LastIndexOf(1, 2, 4));
Try(() => array.Sort(3, 2, null));
Try(() => ImmutableArray<int>.Empty.LastIndexOf(1));
Do(() => list.CopyTo(new int[4], 1));
Try(() => bytes.ToImmutableSortedDictionary<byte, byte, byte>(null, item => item));
Try(() => new MemoryStream().CopyToAsync(null));
Try(() => new MemoryStream().ReadAtLeastAsync(bytes, 5));
Try(() => new BinaryReader(new MemoryStream()).Read(bytes, 3, 2));
Try(() => Version.Parse("1.2.3"u8));
Try(() => Version.Parse("1"u8));
Try(() => new Version(1, 2).TryFormat(new byte[2], out _));
Try(() => ImmutableArray.Create("a", "B").ToBuilder().Remove("b", StringComparer.OrdinalIgnoreCase));
Try(() => new TimeOnly(1, 2, 3, 4, 5) is (1, 2, 3, 4) and (_, _, _, _, 5));

static void Do(Action action) => Try(() => { action(); return "done"; });

static void Try(Func<object> call)
{
    try { Console.WriteLine(call() ?? "null"); }
    catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message}"); }
}
