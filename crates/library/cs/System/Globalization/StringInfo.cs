using System.Collections;
using System.Collections.Generic;
using Whet;

namespace System.Globalization;

/// <summary>A string as its text elements, which are Unicode's extended grapheme clusters.</summary>
public class StringInfo(string value)
{
    public StringInfo() : this("") { }

    public string String { get; set => (field, Starts) = (Argument.Required(value), null); } = Argument.Required(value);
    public int LengthInTextElements => Starts.Length - 1;

    /// <summary>Of each element, and then the end.</summary>
    int[] Starts { get => field ??= [.. ParseCombiningCharacters(String), String.Length]; set; }

    public string SubstringByTextElements(int startingTextElement) =>
        SubstringByTextElements(startingTextElement, LengthInTextElements - startingTextElement);

    public string SubstringByTextElements(int startingTextElement, int lengthInTextElements)
    {
        int[] starts = Starts;
        if ((uint)startingTextElement >= starts.Length - 1) Throw.ArgumentOutOfRange(nameof(startingTextElement));
        if ((uint)lengthInTextElements >= starts.Length - startingTextElement)
            Throw.ArgumentOutOfRange(nameof(lengthInTextElements));
        return String[starts[startingTextElement]..starts[startingTextElement + lengthInTextElements]];
    }

    public override bool Equals(object value) => value is StringInfo other && String == other.String;
    public override int GetHashCode() => String.GetHashCode();

    public static string GetNextTextElement(string str, int index = 0) =>
        Argument.Required(str).Substring(index, GetNextTextElementLength(str, index));
    public static int GetNextTextElementLength(string str, int index = 0) =>
        GetNextTextElementLength(str.AsSpan(Within(str, index)));
    public static int GetNextTextElementLength(ReadOnlySpan<char> str) => Measure(ref str.first, str.length);
    public static TextElementEnumerator GetTextElementEnumerator(string str, int index = 0) =>
        new(str, Within(str, index));

    static int Within(string str, int index)
    {
        if ((uint)index > (uint)Argument.Required(str).Length) TextErrors.IndexPastEnd(nameof(index));
        return index;
    }

    public static int[] ParseCombiningCharacters(string str)
    {
        ArgumentNullException.ThrowIfNull(str);
        List<int> starts = [];
        for (int index = 0; index < str.Length; index += GetNextTextElementLength(str, index)) starts.Add(index);
        return starts.ToArray();
    }

    [RuntimeImport("whet_grapheme_length")]
    static extern int Measure(ref char text, int length);
}

public class TextElementEnumerator : IEnumerator
{
    readonly string text;
    readonly int first;
    int index, length;

    internal TextElementEnumerator(string text, int first) => (this.text, this.first, index) = (text, first, first);

    public object Current => GetTextElement();
    public int ElementIndex => length > 0
        ? index - first
        : throw new InvalidOperationException("Enumeration has either not started or has already finished.");

    public string GetTextElement() => text.Substring(first + ElementIndex, length);
    public bool MoveNext() => (length = StringInfo.GetNextTextElementLength(text, index += length)) > 0;
    public void Reset() => (index, length) = (first, 0);
}
