// Zip archives, searches and handles of files, and validation by attributes.
using System.ComponentModel;
using System.ComponentModel.DataAnnotations;
using System.IO.Compression;
using System.Runtime.Serialization;

static void Try(string label, Func<object> compute)
{
    try { Console.WriteLine($"{label}: {compute()}"); }
    catch (Exception e) { Console.WriteLine($"{label}: {e.GetType().Name}: {e.Message}"); }
}

static string Listing(ZipArchive archive) =>
    string.Join("; ", archive.Entries.OrderBy(entry => entry.FullName).Select(entry =>
    $"{entry.FullName} [{entry.Name}] {entry.Length} {entry.Crc32:x} "
        + $"{new StreamReader(entry.Open()).ReadToEnd().Length}"));

var bytes = new MemoryStream();
using (var archive = new ZipArchive(bytes, ZipArchiveMode.Create, leaveOpen: true))
{
    using (var writer = new StreamWriter(archive.CreateEntry("docs/é.txt").Open())) writer.Write(new string('x', 5000));
    archive.CreateEntry("empty.txt").LastWriteTime = new DateTime(2020, 5, 6, 7, 8, 9);
    archive.CreateEntry("spare");
    archive.CreateEntry("raw", CompressionLevel.NoCompression).Open().Write("stored"u8);
    Try("second", () => archive.CreateEntry("late").Open());
    Try("entries", () => archive.Entries);
}
using (var archive = new ZipArchive(bytes, ZipArchiveMode.Update, leaveOpen: true))
{
    archive.GetEntry("spare").Delete();
    using (Stream raw = archive.GetEntry("raw").Open()) raw.Write("longer than before"u8);
    archive.CreateEntry("../escape");
}
var read = new ZipArchive(bytes);
Console.WriteLine(
    $"{Listing(read)} {read.GetEntry("empty.txt").LastWriteTime.DateTime:s} "
        + $"{read.GetEntry("docs/é.txt").CompressedLength < 100}");
Try("escape", () => { read.ExtractToDirectory("out"); return 0; });
Try("noise", () => new ZipArchive(new MemoryStream(new byte[100])));
Directory.CreateDirectory("out/hollow");
ZipFile.CreateFromDirectory("out", "out.zip", CompressionLevel.Fastest, includeBaseDirectory: true);
Console.WriteLine(Listing(ZipFile.OpenRead("out.zip")));

File.WriteAllText("out/.hidden.TXT", "");
foreach (var options in new EnumerationOptions[] { new(),
    new() { RecurseSubdirectories = true, AttributesToSkip = 0, MatchCasing = MatchCasing.CaseInsensitive } })
    Console.WriteLine(string.Join(" ",
        new DirectoryInfo("out").GetFiles("*.txt", options).Select(file => file.Name).Order(StringComparer.Ordinal)));
File.SetCreationTimeUtc("out/raw", new(2001, 2, 3));
File.CreateSymbolicLink("first", "second");
File.CreateSymbolicLink("second", "out/raw");
Console.WriteLine(
    $"{File.GetCreationTimeUtc("out/raw"):s} {File.ResolveLinkTarget("first", false).Name} "
        + $"{File.ResolveLinkTarget(Path.GetFullPath("first"), true).Name}");
using (var handle = File.OpenHandle("random", FileMode.Create, FileAccess.ReadWrite))
{
    RandomAccess.Write(handle, "world"u8, 6);
    var part = new byte[9];
    Console.WriteLine(
        $"{RandomAccess.GetLength(handle)} {RandomAccess.Read(handle, part, 8)} {part[0]} "
            + $"{new FileStream(handle, FileAccess.Read).ReadByte()}");
}

Account[] accounts =
[
    new(),
    new() { Name = "x", Age = 200, Mail = "a@", Again = "b", Card = "1234", Site = "example", Phone = "call", Tags = [],
        Code = "abc1", Plan = "gold" },
    new() { Name = "root", Age = 30, Mail = "a@b", Again = "a@b", Card = "4111 1111-1111 1111", Site = "HTTPS://x",
        Phone = "+1 (2) 3 ext. 4", Code = "abc" },
];
foreach (Account account in accounts)
{
    List<ValidationResult> results = [];
    Console.WriteLine(
        $"{Validator.TryValidateObject(account, new(account), null)} "
            + $"{Validator.TryValidateObject(account, new(account), results, true)}");
    results.ForEach(result => Console.WriteLine($"  {string.Join(",", result.MemberNames)}: {result}"));
}
Try("property", () => { Validator.ValidateProperty(0, new(accounts[0]) { MemberName = "Age" }); return 0; });

var (worker, done) = (new BackgroundWorker(), new ManualResetEventSlim());
worker.DoWork += (_, work) => work.Result = (int)work.Argument * 2;
worker.RunWorkerCompleted += (_, end) => { Console.WriteLine($"{end.Result} {worker.IsBusy}"); done.Set(); };
worker.RunWorkerAsync(21);
done.Wait();
Try("cancel", () => { worker.CancelAsync(); return 0; });

#pragma warning disable SYSLIB0050, SYSLIB0051
var info = new SerializationInfo(typeof(Kept), new FormatterConverter());
new Kept("kept", new FormatException("inner")).GetObjectData(info, default);
Console.WriteLine(
    $"{new Kept(info, default).Message} {new Kept(info, default).InnerException.Message} "
        + $"{info.GetString("ClassName")}");

class Kept : Exception
{
    public Kept(string message, Exception inner) : base(message, inner) { }
    public Kept(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

class Account : IValidatableObject
{
    [Required, StringLength(8, MinimumLength = 2), Display(Name = "Full name")] public string Name { get; set; }
    [Range(0, 150, MinimumIsExclusive = true)] public int Age { get; set; }
    [EmailAddress] public string Mail { get; set; }
    [Compare(nameof(Mail))] public string Again { get; set; }
    [CreditCard] public string Card { get; set; }
    [Url] public string Site { get; set; }
    [Phone] public string Phone { get; set; }
    [MinLength(1), Length(2, 3, ErrorMessage = "{0}: {1} to {2}")] public List<int> Tags { get; set; }
    [RegularExpression("[a-z]+"), MaxLength(3)] public string Code { get; set; }
    [AllowedValues(null, "free")] public string Plan { get; set; }

    public IEnumerable<ValidationResult> Validate(ValidationContext context)
    {
        if (Name == "root") yield return new($"{context.DisplayName} is reserved", [nameof(Name)]);
    }
}
