using System.Collections.Generic;
using System.Globalization;
using System.Text;
using Whet;

namespace System;

public sealed partial class String
{
    public static string Concat(string str0, string str1) =>
        IsNullOrEmpty(str0) ? str1 ?? "" : IsNullOrEmpty(str1) ? str0 : Concat(str0.Text, str1.Text);
    public static string Concat(string str0, string str1, string str2) => Joining.Concat(str0, str1, str2, null);
    public static string Concat(string str0, string str1, string str2, string str3) =>
        Joining.Concat(str0, str1, str2, str3);
    public static string Concat(ReadOnlySpan<char> str0, ReadOnlySpan<char> str1) => Joining.Concat(str0, str1);
    public static string Concat(ReadOnlySpan<char> str0, ReadOnlySpan<char> str1, ReadOnlySpan<char> str2) =>
        Joining.Concat(str0, str1, str2, default);
    public static string Concat(
        ReadOnlySpan<char> str0, ReadOnlySpan<char> str1, ReadOnlySpan<char> str2, ReadOnlySpan<char> str3) =>
        Joining.Concat(str0, str1, str2, str3);
    public static string Concat(object arg0) => arg0?.ToString() ?? "";
    public static string Concat(object arg0, object arg1) => Concat(arg0?.ToString(), arg1?.ToString());
    public static string Concat(object arg0, object arg1, object arg2) =>
        Concat(arg0?.ToString(), arg1?.ToString(), arg2?.ToString());
    public static string Concat(params string[] values) => Joining.Join("", Argument.Elements(values));
    public static string Concat(params ReadOnlySpan<string> values) => Joining.Join("", values);
    public static string Concat(params object[] args) => Joining.JoinValues("", Argument.Elements(args));
    public static string Concat(params ReadOnlySpan<object> args) => Joining.JoinValues("", args);
    public static string Concat(IEnumerable<string> values) => Joining.JoinSequence("", values);
    public static string Concat<T>(IEnumerable<T> values) => Joining.JoinSequence("", values);

    public static string Join(string separator, params string[] value) =>
        Joining.Join(separator, Argument.Elements(value));
    public static string Join(string separator, params ReadOnlySpan<string> value) => Joining.Join(separator, value);
    public static string Join(string separator, string[] value, int startIndex, int count) =>
        Joining.Join(separator, TextErrors.Slice(Argument.Elements(value), startIndex, count));
    public static string Join(string separator, params object[] values) =>
        Joining.JoinValues(separator, Argument.Elements(values));
    public static string Join(string separator, params ReadOnlySpan<object> values) =>
        Joining.JoinValues(separator, values);
    public static string Join(string separator, IEnumerable<string> values) => Joining.JoinSequence(separator, values);
    public static string Join<T>(string separator, IEnumerable<T> values) => Joining.JoinSequence(separator, values);
    public static string Join(char separator, params string[] value) => Join(separator.ToString(), value);
    public static string Join(char separator, params ReadOnlySpan<string> value) => Join(separator.ToString(), value);
    public static string Join(char separator, string[] value, int startIndex, int count) =>
        Join(separator.ToString(), value, startIndex, count);
    public static string Join(char separator, params object[] values) => Join(separator.ToString(), values);
    public static string Join(char separator, params ReadOnlySpan<object> values) => Join(separator.ToString(), values);
    public static string Join<T>(char separator, IEnumerable<T> values) => Join(separator.ToString(), values);

    public static string Format(string format, object arg0) => CompositeFormatting.Format(null, format, [arg0]);
    public static string Format(string format, object arg0, object arg1) =>
        CompositeFormatting.Format(null, format, [arg0, arg1]);
    public static string Format(string format, object arg0, object arg1, object arg2) =>
        CompositeFormatting.Format(null, format, [arg0, arg1, arg2]);
    public static string Format(string format, params object[] args) => Format((IFormatProvider)null, format, args);
    public static string Format(string format, params ReadOnlySpan<object> args) =>
        CompositeFormatting.Format(null, format, args);
    public static string Format(IFormatProvider provider, string format, object arg0) =>
        CompositeFormatting.Format(provider, format, [arg0]);
    public static string Format(IFormatProvider provider, string format, object arg0, object arg1) =>
        CompositeFormatting.Format(provider, format, [arg0, arg1]);
    public static string Format(IFormatProvider provider, string format, object arg0, object arg1, object arg2) =>
        CompositeFormatting.Format(provider, format, [arg0, arg1, arg2]);
    public static string Format(IFormatProvider provider, string format, params object[] args) =>
        CompositeFormatting.Format(
            provider, format, Argument.Elements(args, format is null ? nameof(format) : nameof(args)));
    public static string Format(IFormatProvider provider, string format, params ReadOnlySpan<object> args) =>
        CompositeFormatting.Format(provider, format, args);
    public static string Format(IFormatProvider provider, CompositeFormat format, params object[] args) =>
        Format(provider, CompositeFormat.For(format, args?.Length ?? int.MaxValue), args);
    public static string Format(IFormatProvider provider, CompositeFormat format, params ReadOnlySpan<object> args) =>
        Format(provider, CompositeFormat.For(format, args.Length), args);
    public static string Format<TArg0>(IFormatProvider provider, CompositeFormat format, TArg0 arg0) =>
        Format(provider, format, (ReadOnlySpan<object>)[arg0]);
    public static string Format<TArg0, TArg1>(IFormatProvider provider, CompositeFormat format, TArg0 arg0,
        TArg1 arg1) => Format(provider, format, (ReadOnlySpan<object>)[arg0, arg1]);
    public static string Format<TArg0, TArg1, TArg2>(IFormatProvider provider, CompositeFormat format, TArg0 arg0,
        TArg1 arg1, TArg2 arg2) => Format(provider, format, (ReadOnlySpan<object>)[arg0, arg1, arg2]);

    public string[] Split(char separator, StringSplitOptions options = StringSplitOptions.None) =>
        options == StringSplitOptions.None ? Splitting.Split(this, separator) : Split(separator, int.MaxValue, options);
    public string[] Split(char separator, int count, StringSplitOptions options = StringSplitOptions.None) =>
        Splitting.Split(this, new OneCharacter(separator), count, options);
    public string[] Split(params char[] separator) => Split(separator, int.MaxValue, StringSplitOptions.None);
    public string[] Split(params ReadOnlySpan<char> separator) =>
        Splitting.Split(this, new AnyCharacter(separator), int.MaxValue, StringSplitOptions.None);
    public string[] Split(char[] separator, int count) => Split(separator, count, StringSplitOptions.None);
    public string[] Split(char[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);
    public string[] Split(char[] separator, int count, StringSplitOptions options) =>
        Splitting.Split(this, new AnyCharacter(separator), count, options);
    public string[] Split(string separator, StringSplitOptions options = StringSplitOptions.None) =>
        Split(separator, int.MaxValue, options);
    public string[] Split(string separator, int count, StringSplitOptions options = StringSplitOptions.None) =>
        Splitting.Split(this, new OneString(separator), count, options);
    public string[] Split(string[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);
    public string[] Split(string[] separator, int count, StringSplitOptions options) =>
        Splitting.Split(this, new AnyString(separator), count, options);

    public string Substring(int startIndex) => Substring(startIndex, length - startIndex);

    public string Substring(int startIndex, int length)
    {
        if ((ulong)(uint)startIndex + (uint)length > (uint)this.length)
            TextErrors.BadSubstring(startIndex, length, this.length);
        return length == this.length ? this : Copy(ref Intrinsics.Add(ref firstChar, startIndex), length);
    }

    public string Insert(int startIndex, string value) => TextEditing.Insert(this, startIndex, value);
    public string Remove(int startIndex) => TextEditing.Truncate(this, startIndex);
    public string Remove(int startIndex, int count) => TextEditing.Remove(this, startIndex, count);
    public string Replace(char oldChar, char newChar) => TextEditing.Replace(this, oldChar, newChar);
    public string Replace(string oldValue, string newValue) => TextEditing.Replace(this, oldValue, newValue);
    public string Replace(string oldValue, string newValue, StringComparison comparisonType) =>
        TextEditing.Replace(this, oldValue, newValue, Collation.Options(comparisonType));
    public string Replace(string oldValue, string newValue, bool ignoreCase, CultureInfo culture) =>
        TextEditing.Replace(this, oldValue, newValue, Collation.Options(ignoreCase, culture));
    public string ReplaceLineEndings() => ReplaceLineEndings(Environment.NewLine);
    public string ReplaceLineEndings(string replacementText) => TextEditing.ReplaceLineEndings(this, replacementText);

    public string PadLeft(int totalWidth) => PadLeft(totalWidth, ' ');
    public string PadLeft(int totalWidth, char paddingChar) =>
        TextEditing.Pad(this, totalWidth, paddingChar, onLeft: true);
    public string PadRight(int totalWidth) => PadRight(totalWidth, ' ');
    public string PadRight(int totalWidth, char paddingChar) =>
        TextEditing.Pad(this, totalWidth, paddingChar, onLeft: false);

    public string Trim() => Keep(Text.Trim());
    public string Trim(char trimChar) => Keep(Text.Trim(trimChar));
    public string Trim(params char[] trimChars) => Keep(Text.Trim(trimChars));
    public string TrimStart() => Keep(Text.TrimStart());
    public string TrimStart(char trimChar) => Keep(Text.TrimStart(trimChar));
    public string TrimStart(params char[] trimChars) => Keep(Text.TrimStart(trimChars));
    public string TrimEnd() => Keep(Text.TrimEnd());
    public string TrimEnd(char trimChar) => Keep(Text.TrimEnd(trimChar));
    public string TrimEnd(params char[] trimChars) => Keep(Text.TrimEnd(trimChars));

    public string ToLower() => Casing.Change(this, upper: false, Cultures.Current);
    public string ToLower(CultureInfo culture) =>
        Casing.Change(this, upper: false, culture?.Data.Traits ?? Cultures.Current);
    public string ToLowerInvariant() => Casing.Change(this, upper: false);
    public string ToUpper() => Casing.Change(this, upper: true, Cultures.Current);
    public string ToUpper(CultureInfo culture) =>
        Casing.Change(this, upper: true, culture?.Data.Traits ?? Cultures.Current);
    public string ToUpperInvariant() => Casing.Change(this, upper: true);

    public string Normalize() => Normalize(NormalizationForm.FormC);
    public string Normalize(NormalizationForm normalizationForm) =>
        TextEditing.Normalize(this, normalizationForm, "strInput");
    public bool IsNormalized() => IsNormalized(NormalizationForm.FormC);
    public bool IsNormalized(NormalizationForm normalizationForm) =>
        TextEditing.Normalize(this, normalizationForm, "source") == this;

    /// <summary>A part of this string, which is the string itself if it is all of it.</summary>
    internal string Keep(ReadOnlySpan<char> part) => part.length == length ? this : Copy(ref part.first, part.length);
}
