using System.Text;

static string Units(string text) => string.Join(' ', text.Select(unit => ((int)unit).ToString("X4")));

// Composed and decomposed accents, marks out of order, a ligature, Hangul, and a letter beyond the first plane.
string[] texts =
    ["", "plain", "\u00E9", "e\u0301", "q\u0307\u0323", "\uFB01\u00B2", "\uD55C", "\u1112\u1161\u11AB", "\U0001D400"];
foreach (string text in texts)
{
    var forms = Enum.GetValues<NormalizationForm>()
        .Select(form => $"{Units(text.Normalize(form))} {text.IsNormalized(form)}");
    Console.WriteLine($"{Units(text.Normalize())} | {string.Join(" | ", forms)}");
}

foreach (Action wrong in new Action[]
{
    () => "\u00E9".Normalize((NormalizationForm)3),
    () => "a\uD800".Normalize(),
    () => "\uDC00a".IsNormalized(),
    () => "\uFFFE".Normalize(NormalizationForm.FormD),
})
{
    try { wrong(); Console.WriteLine("accepted"); }
    catch (ArgumentException error) { Console.WriteLine(error.Message); }
}
