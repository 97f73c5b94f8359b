// Numbers, dates, case and order in each culture. Prints a digest for each topic, or with an argument every result.
using System.Globalization;

bool verbose = args.Length > 0;
uint state = 7, digest = 0;
string[] names = verbose
    ? """
      af ar-AE ar-EG bg bn ca cs da de-AT de-CH de-DE el en-AU en-CA en-GB en-IN en-US es-ES es-MX et fi fil fr-CA fr-FR he
      hi hr hu id is it ja ko lt lv ms nb nl pl pt-BR pt-PT ro ru sk sl sr sv sw ta th-TH tr uk vi zh-CN zh-TW
      """.Split([' ', '\n'])
    : ["en-US", "de-DE", "sv-SE", "tr-TR", "cs-CZ", "ru-RU", "ja-JP", "th-TH"];

string[] letters = """
    a A b c C h H ch Ch cs d dz dzs dž e g gy i I İ ı j l lj n ng o r s S sz t u v w x y z Z zs aa Aa - 1
    á ä Ä å Å æ ą ă â č ć ç đ ð é ę ě ğ í ł ñ Ñ ó ô ö Ö ø ő õ ř š ś ş ș ú ü ů ý ž ż ź ß а Б г ґ е ё и і ї й я α Ω א ب
    """.Split([' ', '\n']);

foreach (string name in names)
{
    var culture = CultureInfo.CurrentCulture = new CultureInfo(name);
    Note($"{culture.EnglishName} {culture.NativeName} {culture.LCID} {culture.Parent} {culture.IsNeutralCulture}");
    for (int i = 0; i < 4; i++)
    {
        double number = (Next(2_000_000) - 1_000_000.0) * Math.Pow(10, Next(8) - 5);
        Note($"{number} {number:N} {number:F2} {number:N1} {number:C} {number:P1} {number:E2} {number:#,##0.0} {(int)number} {(long)number:N0}");
        Note($"{(decimal)number} {double.Parse(number.ToString("N3"))} {decimal.Parse(number.ToString("C"), NumberStyles.Currency)}");
    }
    Note($"{double.NaN} {float.NegativeInfinity} {Attempt(() => int.Parse("-12"))} {Attempt(() => double.Parse("1.234,5"))}");
    foreach (char format in "dDfFgGmtTy")
    {
        var date = new DateTime(1990, 1, 1).AddMinutes(Next(20_000_000));
        string text = date.ToString($"{format}"), shown = format is 'm' ? "MMdd" : format is 't' or 'T' ? "HHmmss" : "O";
        Note($"{text} {Attempt(() => DateTime.ParseExact(text, $"{format}", null).ToString(shown, CultureInfo.InvariantCulture))}");
        if (!verbose && name is "ja-JP" or "th-TH" && format is 'D' or 'f' or 'F') continue; // .NET cannot read these back.
        Note($"{text} {Attempt(() => DateTime.Parse(text).ToString(shown, CultureInfo.InvariantCulture))}");
    }
    Note($"{TimeSpan.FromSeconds(1.5):g} {"Iıİiß".ToUpper()} {"Iıİi".ToLower()} {"i".Equals("I", StringComparison.CurrentCultureIgnoreCase)}");
    Note($"{"chata".IndexOf("h")} {"año".StartsWith("an")} {culture.TextInfo.ToTitleCase("ijs isim")}");
    for (int i = 0; i < (verbose ? 40 : 20); i++)
    {
        string start = Next(3) == 0 ? Letter() : "", left = start + Letter() + Letter(), right = start + Letter() + Letter();
        Note($"{left} {right} {string.Compare(left, right)} {string.Compare(left, left.ToUpper())} {string.Compare(left, left.ToUpper(), true)}");
    }
    Note(string.Join(' ', letters.Order()));
    Console.WriteLine($"{name} {digest:x8}");
}

int Next(int limit) => (int)((state = state * 1664525 + 1013904223) >> 8) % limit;
string Letter() => letters[Next(letters.Length)];

void Note(string result)
{
    if (verbose) Console.WriteLine($"{CultureInfo.CurrentCulture.Name}: {result}");
    else foreach (char c in result) digest = digest * 31 + c;
}

static object Attempt(Func<object> action)
{
    try { return action(); }
    catch (Exception exception) { return exception.GetType().Name; }
}
