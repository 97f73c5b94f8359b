using System.ComponentModel.DataAnnotations;

ValidationAttribute[] rules =
[
    new RangeAttribute(5, 1), new RangeAttribute(2.5, 1.5), new RangeAttribute(1, 1), new StringLengthAttribute(-1),
    new StringLengthAttribute(1) { MinimumLength = 3 }, new MaxLengthAttribute(0), new MaxLengthAttribute(-2),
    new MaxLengthAttribute(), new MinLengthAttribute(-1), new MinLengthAttribute(0), new LengthAttribute(-1, 2),
    new LengthAttribute(3, 2), new RegularExpressionAttribute(""),
];
foreach (var rule in rules)
{
    foreach (string value in new[] { "1", null })
    {
        try { Console.WriteLine(rule.IsValid(value)); }
        catch (InvalidOperationException error) { Console.WriteLine(error.Message); }
    }
}
