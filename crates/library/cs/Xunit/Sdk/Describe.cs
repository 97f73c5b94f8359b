using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text;
using System.Threading.Tasks;

namespace Xunit.Sdk;

/// <summary>Writes failures, and the values in them, briefly and without throwing.</summary>
internal static class Describe
{
    public const int MostItems = 10;
    const int MostChars = 100, MostDepth = 3;
    const string More = "···";

    /// <summary>`details` are labels and texts in turn. The texts line up.</summary>
    public static string Failure(string assertion, string problem, params string[] details)
    {
        var message = new StringBuilder("Assert." + assertion + "() Failure: " + problem);
        int width = 0;
        for (int i = 0; i < details.Length; i += 2) width = Math.Max(width, details[i].Length + 2);
        for (int i = 0; i < details.Length; i += 2)
            message.AppendLine().Append((details[i] == "" ? "" : details[i] + ":").PadRight(width))
                .Append(Indented(details[i + 1], width));
        return message.ToString();
    }

    /// <summary>Every line but the first moves to the right.</summary>
    public static string Indented(string text, int width) =>
        text.ReplaceLineEndings(Environment.NewLine + new string(' ', width));

    public static string Value(object value, int depth = 1)
    {
        try { return Unguarded(value, depth); }
        catch (Exception thrown)
        {
            return "(" + (thrown.InnerException ?? thrown).GetType().Name + " while formatting " + value.GetType().Name
                + ")";
        }
    }

    /// <summary>The part of a string around an index, and the column of that index in the result.</summary>
    public static (string Text, int Column) Around(string text, int index)
    {
        if (text is null) return ("null", 0);
        int start = Math.Clamp(index - MostChars / 2, 0, Math.Max(0, text.Length - MostChars)),
            end = Math.Min(text.Length, start + MostChars);
        index = Math.Clamp(index, start, end);
        string before = (start > 0 ? More : "") + "\"" + Escaped(text[start..index]);
        return (before + Escaped(text[index..end]) + "\"" + (end < text.Length ? More : ""), before.Length);
    }

    /// <summary>The same for the items that have been read from a sequence.</summary>
    public static (string Text, int Column) Around(List<object> items, int index, int depth = 1)
    {
        int start = Math.Clamp(index - MostItems / 2, 0, Math.Max(0, items.Count - MostItems)),
            end = Math.Min(items.Count, start + MostItems);
        var text = new StringBuilder(start > 0 ? "[" + More : "[");
        int column = -1;
        for (int i = start; i < end; i++)
        {
            if (i > 0) text.Append(", ");
            if (i == index) column = text.Length;
            text.Append(Value(items[i], depth + 1));
        }
        return (text + (end < items.Count ? ", " + More + "]" : "]"), column < 0 ? text.Length : column);
    }

    public static string Items(List<object> items) => Around(items, 0).Text;
    public static string Pointer(int column, int index) => new string(' ', column) + "↑ (pos " + index + ")";

    public static string TypeName(Type type)
    {
        if (type.IsArray) return TypeName(type.GetElementType()) + "[" + new string(',', type.GetArrayRank() - 1) + "]";
        if (!type.IsConstructedGenericType) return type.FullName ?? type.Name;
        string name = type.GetGenericTypeDefinition().FullName;
        return name[..name.IndexOf('`')] + "<"
            + string.Join(", ", Array.ConvertAll(type.GetGenericArguments(), TypeName)) + ">";
    }

    static string Unguarded(object value, int depth)
    {
        switch (value)
        {
            case null: return "null";
            case string text: return Around(text, 0).Text;
            case char letter: return "'" + Escaped(letter.ToString()) + "'";
            case Type type: return "typeof(" + TypeName(type) + ")";
            case DateTime or DateTimeOffset: return ((IFormattable)value).ToString("o", CultureInfo.InvariantCulture);
            case IFormattable formattable: return formattable.ToString(null, CultureInfo.InvariantCulture);
            case Task task: return "Task { Status = " + task.Status + " }";
            case IEnumerable or ITuple when depth > MostDepth: return "[" + More + "]";
            case IEnumerable sequence:
                List<object> items = [];
                foreach (object item in sequence)
                {
                    items.Add(item);
                    if (items.Count > MostItems) break;
                }
                return Around(items, 0, depth).Text;
            case ITuple tuple:
                var parts = new string[tuple.Length];
                for (int i = 0; i < parts.Length; i++) parts[i] = Value(tuple[i], depth + 1);
                return "(" + string.Join(", ", parts) + ")";
        }
        if (Equality.AsPair(value) is var (key, paired))
            return "[" + Value(key, depth + 1) + "] = " + Value(paired, depth + 1);
        string own = value.ToString();
        return own != value.GetType().ToString() ? own ?? "null" : Members(value, depth);
    }

    static string Members(object value, int depth)
    {
        List<string> members = [];
        foreach (MemberInfo member in Equivalence.DataMembers(value.GetType()))
        {
            if (depth > MostDepth || members.Count == MostItems)
            {
                members.Add(More);
                break;
            }
            members.Add(member.Name + " = " + Value(Equivalence.Read(member, value), depth + 1));
        }
        return value.GetType().Name + (members.Count == 0 ? " { }" : " { " + string.Join(", ", members) + " }");
    }

    static string Escaped(string text)
    {
        var escaped = new StringBuilder();
        foreach (char letter in text)
        {
            int known = "\0\t\n\r\"\\".IndexOf(letter);
            if (known >= 0) escaped.Append('\\').Append("0tnr\"\\"[known]);
            else if (char.IsControl(letter)) escaped.Append("\\x").Append(((int)letter).ToString("x2"));
            else escaped.Append(letter);
        }
        return escaped.ToString();
    }
}
