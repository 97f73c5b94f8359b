// Each project keeps its own names, settings, resources and identity.
extern alias Old;

using System.Globalization;
using System.Reflection;
using System.Resources;
using Prices;
using static Old::Prices.Doubling;

Console.WriteLine($"{About.Age} {About.Name} {About.Next(int.MaxValue)} {new Price().Cents} {new Discounted().Cents}");
Console.WriteLine(string.Join(" ", Old::Prices.About.Age, Old::Prices.About.Name, Old::Prices.About.Next(int.MaxValue), new Old::Prices.Price().Twice()));

Assembly own = Assembly.GetExecutingAssembly(), other = typeof(Price).Assembly;
Console.WriteLine($"{own.FullName} | {other.GetName().Version} | {own == Assembly.GetEntryAssembly()} {own == other}");
Console.WriteLine(own.GetCustomAttribute<AssemblyInformationalVersionAttribute>().InformationalVersion);
Console.WriteLine(other.GetCustomAttribute<AssemblyCopyrightAttribute>().Copyright);
Console.WriteLine(string.Join(" ", typeof(Old::Prices.Price).Assembly.GetExportedTypes().Select(type => type.Name).Order()));
Console.WriteLine(Type.GetType("Prices.Price, Prices.Old") == typeof(Old::Prices.Price));

Console.WriteLine(string.Join(" | ", own.GetManifestResourceNames().Order()));
Console.WriteLine($"{other.GetManifestResourceStream("rates").Length} {own.GetManifestResourceStream("rates") is null}");
Console.WriteLine(new ResourceManager("Till.Messages", own).GetString("Thanks"));
Console.Write(File.ReadAllText(Path.Combine(AppContext.BaseDirectory, "copied-rates.json")));
Console.WriteLine(Path.GetDirectoryName(own.Location) == Path.GetDirectoryName(AppContext.BaseDirectory));

Console.WriteLine(AppContext.TryGetSwitch("Till.Fast", out bool isFast) && isFast);
try { Console.WriteLine(new CultureInfo("de-DE").NumberFormat.NumberDecimalSeparator); }
catch (CultureNotFoundException) { Console.WriteLine("only the invariant culture"); }

class Discounted : Price
{
    internal override int Cents => base.Cents - 1;
}
