using System.Globalization;
using System.IO.Compression;
using System.Security.Cryptography;
using static Inputs;

static class Systems
{
    class Account
    {
        public int Balance { get; set; }
        public int Plus(int amount) => Balance + amount;
    }

    static readonly DirectoryInfo Folder = Directory.CreateTempSubdirectory();

    public static void AddTo(Suite suite)
    {
        AppDomain.CurrentDomain.ProcessExit += (_, _) => Folder.Delete(recursive: true);
        suite.Add("files: write lines", n => With((NewFile([]), Words(n)), input => { File.WriteAllLines(input.Item1, input.Item2); return 0; }));
        suite.Add("files: read lines", n => With(NewFile(Words(n)), path => File.ReadLines(path).Count()));
        suite.Add("files: read all", n => With(NewFile(Words(n)), path => File.ReadAllText(path).Length + File.ReadAllBytes(path).Length));
        suite.Add("files: binary values", n => With(Integers(n), WriteAndRead));
        suite.Add("files: paths", n => Each(Words(n), word => Path.GetFileNameWithoutExtension(Path.Combine("/usr/share", word, "a.txt")).Length));

        suite.Add("dates: arithmetic", n => Each(Dates(n), date => date.AddMonths(5).AddDays(3).Day + date.Year + (int)date.DayOfWeek));
        suite.Add("dates: write", n => Each(Dates(n), date => date.ToString("yyyy-MM-dd HH:mm:ss").Length));
        suite.Add("dates: write as O", n => Each(Dates(n), date => date.ToString("O").Length));
        suite.Add("dates: Parse", n => Each(Array.ConvertAll(Dates(n), date => date.ToString("s")), text => DateTime.Parse(text).Day));
        suite.Add("dates: ParseExact", n => Each(Array.ConvertAll(Dates(n), date => date.ToString("dd/MM/yyyy")), text => DateTime.ParseExact(text, "dd/MM/yyyy", CultureInfo.InvariantCulture).Day));
        suite.Add("dates: TimeSpan text", n => Each(Integers(n), seconds => TimeSpan.Parse(TimeSpan.FromSeconds(seconds).ToString()).Hours));
        suite.Add("dates: Now", n => Each(Integers(n), _ => DateTime.Now.Year / 10_000));
        suite.Add("Guid: text", n => Each(Integers(n), value => Guid.Parse(new Guid(value, 1, 2, new byte[8]).ToString()).Version));

        var (monitor, gate, readers, permits, counter) = (new object(), new Lock(), new ReaderWriterLockSlim(), new SemaphoreSlim(1), 0);
        suite.Add("locks: Monitor", n => Each(Integers(n), value => { lock (monitor) return value; }));
        suite.Add("locks: Lock", n => Each(Integers(n), value => { lock (gate) return value; }));
        suite.Add("locks: ReaderWriterLockSlim", n => Each(Integers(n), value => { readers.EnterReadLock(); readers.ExitReadLock(); return value; }));
        suite.Add("locks: SemaphoreSlim", n => Each(Integers(n), _ => { permits.Wait(); return permits.Release(); }));
        suite.Add("locks: Interlocked", n => Each(Integers(n), value => Interlocked.Exchange(ref counter, value) * 0));
        suite.Add("tasks: await what is complete", n => With(Integers(n), values => SumAsync(values).Result));
        suite.Add("tasks: Run and WhenAll", n => With(Integers(n), values => Task.WhenAll(values.Select(value => Task.Run(() => (long)value))).Result.Sum()));
        suite.Add("Parallel: For", n => With(Reals(n), values => Parallel.For(0, n, i => values[i] = Math.Sqrt(i)).IsCompleted ? 1 : 0));
        suite.Add("Parallel: ForEach", n => With(Words(n).ToList(), words => Parallel.ForEach(words, word => word.ToUpperInvariant()).IsCompleted ? 1 : 0));
        suite.Add("Parallel: AsParallel", n => With(Integers(n), values => values.AsParallel().Where(int.IsOddInteger).Select(value => (long)value).Sum()));

        var (account, balance, plus) = (new Account(), typeof(Account).GetProperty("Balance"), typeof(Account).GetMethod("Plus"));
        suite.Add("reflection: find members", n => Each(Integers(n), _ => typeof(Account).GetProperty("Balance").Name.Length + account.GetType().GetProperties().Length));
        suite.Add("reflection: properties", n => Each(Integers(n), value => { balance.SetValue(account, value); return (int)balance.GetValue(account); }));
        suite.Add("reflection: Invoke", n => Each(Integers(n), value => (int)plus.Invoke(new Account(), [value])));
        suite.Add("reflection: CreateInstance", n => Each(Integers(n), _ => Activator.CreateInstance(account.GetType()).GetType().Name.Length));

        suite.Add("hashes: MD5", n => With(Bytes(n), bytes => MD5.HashData(bytes)[0]));
        suite.Add("hashes: SHA1", n => With(Bytes(n), bytes => SHA1.HashData(bytes)[0]));
        suite.Add("hashes: SHA256", n => With(Bytes(n), bytes => SHA256.HashData(bytes)[0]));
        suite.Add("hashes: SHA512", n => With(Bytes(n), bytes => SHA512.HashData(bytes)[0]));
        suite.Add("gzip: compress", n => With(Bytes(n), bytes => Compress(bytes, CompressionLevel.Optimal)[0]));
        suite.Add("gzip: compress fast", n => With(Bytes(n), bytes => Compress(bytes, CompressionLevel.Fastest)[0]));
        suite.Add("gzip: expand", n => With(Compress(Bytes(n), CompressionLevel.Optimal), Expand));
    }

    static DateTime[] Dates(int count) => Array.ConvertAll(Integers(count), value => new DateTime(2000, 1, 1).AddSeconds(value * 977L));

    static string NewFile(string[] lines)
    {
        string path = Path.Combine(Folder.FullName, Guid.NewGuid().ToString());
        File.WriteAllLines(path, lines);
        return path;
    }

    static long WriteAndRead(int[] values)
    {
        var stream = new MemoryStream();
        var (writer, reader) = (new BinaryWriter(stream), new BinaryReader(stream));
        foreach (int value in values) writer.Write(value);
        stream.Position = 0;
        return Each(values, _ => reader.ReadInt32())();
    }

    static async Task<long> SumAsync(int[] values)
    {
        static async Task<long> Twice(int value) => await ValueTask.FromResult(value) * 2L;
        long sum = 0;
        foreach (int value in values) sum += await Twice(value);
        return sum;
    }

    static byte[] Compress(byte[] bytes, CompressionLevel level)
    {
        var packed = new MemoryStream();
        using (var gzip = new GZipStream(packed, level)) gzip.Write(bytes);
        return packed.ToArray();
    }

    static long Expand(byte[] packed)
    {
        var bytes = new MemoryStream();
        using (var gzip = new GZipStream(new MemoryStream(packed), CompressionMode.Decompress)) gzip.CopyTo(bytes);
        return bytes.Length;
    }
}
