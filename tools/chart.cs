// Draws the first table of a page as bars: whet run tools/chart.cs -- docs/performance.md > docs/speed.svg
using System.Globalization;

CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
const int Left = 140, Top = 34, RowHeight = 22, PixelsPerUnit = 100;

var table = File.ReadLines(args[0]).SkipWhile(line => !line.StartsWith('|')).TakeWhile(line => line.StartsWith('|'));
var rows = table.Select(line => line.Split('|', StringSplitOptions.TrimEntries)).ToList();
int column = Array.IndexOf(rows[0], "Speed");
var bars = rows.Skip(2).Where(row => row[2] != "").Select(row => (Name: row[1], Speed: double.Parse(row[column].TrimEnd('x'))))
    .OrderByDescending(bar => bar.Speed).ToList();
int width = Left + (int)(bars[0].Speed * PixelsPerUnit) + 60, bottom = Top + bars.Count * RowHeight;

Console.WriteLine($"""<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{bottom + 8}" font-family="sans-serif" font-size="13">""");
Console.WriteLine("""<rect width="100%" height="100%" fill="white"/>""");
foreach (var (index, (name, speed)) in bars.Index())
{
    int y = Top + index * RowHeight, length = (int)(speed * PixelsPerUnit);
    Console.WriteLine($"""<text x="{Left - 8}" y="{y + 13}" text-anchor="end">{name}</text>""");
    Console.WriteLine($"""<rect x="{Left}" y="{y}" width="{length}" height="{RowHeight - 5}" fill="#3b78b5"/>""");
    Console.WriteLine($"""<text x="{Left + 6}" y="{y + 13}" fill="white">{speed:F1}x</text>""");
}
foreach (var (speed, label) in new[] { (1, ".NET"), (2, "twice as fast") })
{
    int x = Left + speed * PixelsPerUnit;
    Console.WriteLine($"""<path d="M{x} {Top - 8}V{bottom}" stroke="black" stroke-dasharray="3"/>""");
    Console.WriteLine($"""<text x="{x}" y="{Top - 14}" text-anchor="middle">{label}</text>""");
}
Console.WriteLine("</svg>");
