// Writes and reads text and binary files, many small files, and a long report to standard output.
// args: 400000
int rows = int.Parse(args[0]);
var random = new Random(5);
var folder = Directory.CreateTempSubdirectory();
string table = Path.Combine(folder.FullName, "table.csv"), samples = Path.Combine(folder.FullName, "samples.bin");

using (var writer = new StreamWriter(table))
    for (int row = 0; row < rows * 4; row++) writer.WriteLine($"{row},station-{random.Next(300)},{random.Next(-400, 400)}");
using (var writer = new BinaryWriter(File.Create(samples)))
    foreach (string line in File.ReadLines(table)) writer.Write(int.Parse(line.AsSpan(line.LastIndexOf(',') + 1)));

long sum = 0;
using (var reader = new BinaryReader(File.OpenRead(samples)))
    for (int row = 0; row < rows; row++) Console.WriteLine($"{row,8} {sum += reader.ReadInt32()}");

for (int note = 0; note < rows / 200; note++) File.WriteAllText(Path.Combine(folder.FullName, $"{note}.txt"), new string('é', note));
Console.WriteLine($"notes {folder.EnumerateFiles("*.txt").Sum(file => File.ReadAllText(file.FullName).Length)}");
Console.WriteLine($"table {File.ReadAllText(table).Length} {File.ReadAllLines(table).Length}");
folder.Delete(recursive: true);
