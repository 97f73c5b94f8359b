using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Whet;

namespace System.Text;

public sealed class StringBuilder
{
    const int DefaultCapacity = 16;

    TextBuffer text;

    public StringBuilder() => text = new(DefaultCapacity);
    public StringBuilder(int capacity) : this(capacity, int.MaxValue) { }
    public StringBuilder(string value) : this(value, DefaultCapacity) { }
    public StringBuilder(string value, int capacity) : this(value, 0, value?.Length ?? 0, capacity) { }

    public StringBuilder(string value, int startIndex, int length, int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        value = (value ?? "").Substring(startIndex, length);
        text = new(Math.Max(capacity == 0 ? DefaultCapacity : capacity, length));
        text.Append(value);
    }

    public StringBuilder(int capacity, int maxCapacity)
    {
        if (capacity > maxCapacity) Throw.ArgumentOutOfRange(nameof(capacity), "Capacity exceeds maximum capacity.");
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxCapacity);
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        text = new(capacity == 0 ? Math.Min(DefaultCapacity, maxCapacity) : capacity);
        MaxCapacity = maxCapacity;
    }

    public int MaxCapacity { get; } = int.MaxValue;

    public int Capacity
    {
        get => Math.Min(text.Chars.Length, MaxCapacity);
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value);
            if (value > MaxCapacity) Throw.ArgumentOutOfRange(nameof(value), "Capacity exceeds maximum capacity.");
            if (value < Length) Throw.ArgumentOutOfRange(nameof(value), "capacity was less than the current size.");
            text.Resize(value);
        }
    }

    public int Length
    {
        get => text.Length;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value);
            if (value > MaxCapacity)
                Throw.ArgumentOutOfRange(nameof(value), "capacity was less than the current size.");
            text.Append('\0', value - text.Length);
            text.Length = value;
        }
    }

    [IndexerName("Chars")]
    public char this[int index]
    {
        get => text.Written[index];
        set
        {
            if ((uint)index >= (uint)Length) TextErrors.IndexAtEnd(nameof(index));
            text.Chars[index] = value;
        }
    }

    public int EnsureCapacity(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        if (Capacity < capacity) Capacity = capacity;
        return Capacity;
    }

    public override string ToString() => text.Finish();

    public string ToString(int startIndex, int length)
    {
        if ((ulong)(uint)startIndex + (uint)length > (uint)Length) TextErrors.BadSubstring(startIndex, length, Length);
        return new string(text.Written.Slice(startIndex, length));
    }

    public bool Equals(StringBuilder sb) => sb is not null && Equals(sb.text.Written);
    public bool Equals(ReadOnlySpan<char> span) => Ordinal.Equal(text.Written, span);

    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(destination);
        ArgumentOutOfRangeException.ThrowIfNegative(destinationIndex);
        if (destinationIndex > destination.Length - count)
            Throw.Argument(
                "Either offset did not refer to a position in the string, or there is an insufficient length of "
                    + "destination character array.");
        CopyTo(sourceIndex, destination.AsSpan(destinationIndex), count);
    }

    public void CopyTo(int sourceIndex, Span<char> destination, int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        if ((uint)sourceIndex > (uint)Length) TextErrors.IndexPastEnd(nameof(sourceIndex));
        if (sourceIndex > Length - count)
            Throw.Argument("Source string was not long enough. Check sourceIndex and count.");
        text.Written.Slice(sourceIndex, count).CopyTo(destination);
    }

    public ChunkEnumerator GetChunks() => new(text.Chars.AsMemory(0, Length));

    public StringBuilder Clear()
    {
        text.Length = 0;
        return this;
    }

    public StringBuilder Append(char value)
    {
        text.Append(value);
        return Grown(1);
    }

    public StringBuilder Append(string value)
    {
        if (value is null) return this;
        text.Append(value);
        return Grown(value.Length);
    }

    public StringBuilder Append(ReadOnlySpan<char> value)
    {
        text.Append(value);
        return Grown(value.Length);
    }

    public StringBuilder Append(char value, int repeatCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(repeatCount);
        if (repeatCount > MaxCapacity - Length)
            Throw.ArgumentOutOfRange(nameof(repeatCount), "The length cannot be greater than the capacity.");
        text.Append(value, repeatCount);
        return this;
    }

    public StringBuilder Append(bool value) => AppendValue(value);
    public StringBuilder Append(sbyte value) => AppendValue(value);
    public StringBuilder Append(byte value) => AppendValue(value);
    public StringBuilder Append(short value) => AppendValue(value);
    public StringBuilder Append(ushort value) => AppendValue(value);
    public StringBuilder Append(int value) => AppendValue(value);
    public StringBuilder Append(uint value) => AppendValue(value);
    public StringBuilder Append(long value) => AppendValue(value);
    public StringBuilder Append(ulong value) => AppendValue(value);
    public StringBuilder Append(float value) => AppendValue(value);
    public StringBuilder Append(double value) => AppendValue(value);
    public StringBuilder Append(decimal value) => AppendValue(value);
    public StringBuilder Append(object value) => Append(value?.ToString());
    public StringBuilder Append(char[] value) => Append(new ReadOnlySpan<char>(value));
    public StringBuilder Append(ReadOnlyMemory<char> value) => Append(value.Span);
    public StringBuilder Append(StringBuilder value) => value is null ? this : Append(value.text.Written);
    public unsafe StringBuilder Append(char* value, int valueCount) =>
        Append(new ReadOnlySpan<char>(value, valueCount));
    public StringBuilder Append(char[] value, int startIndex, int charCount) =>
        Append(Part(value, value is null, startIndex, charCount, nameof(charCount)));
    public StringBuilder Append(string value, int startIndex, int count) =>
        count == 0 && startIndex >= 0 && value is not null
            ? this : Append(Part(value, value is null, startIndex, count, nameof(startIndex)));
    public StringBuilder Append(StringBuilder value, int startIndex, int count) =>
        count == 0 && startIndex >= 0 && value is not null ? this : Append(
            Part(value is null ? default : value.text.Written, value is null, startIndex, count, nameof(startIndex)));
    public StringBuilder Append([InterpolatedStringHandlerArgument("")] ref AppendInterpolatedStringHandler handler) =>
        Grown();
    public StringBuilder Append(
        IFormatProvider provider,
        [InterpolatedStringHandlerArgument("", nameof(provider))] ref AppendInterpolatedStringHandler handler) =>
        Grown();

    public StringBuilder AppendLine() => Platform.IsWindows ? Append("\r\n") : Append('\n');
    public StringBuilder AppendLine(string value) => Append(value).AppendLine();
    public StringBuilder AppendLine(
        [InterpolatedStringHandlerArgument("")] ref AppendInterpolatedStringHandler handler) =>
        AppendLine();
    public StringBuilder AppendLine(
        IFormatProvider provider,
        [InterpolatedStringHandlerArgument("", nameof(provider))] ref AppendInterpolatedStringHandler handler) =>
        AppendLine();

    public StringBuilder AppendJoin(string separator, params string[] values) =>
        Append(string.Join(separator, Argument.Required(values)));
    public StringBuilder AppendJoin(string separator, params ReadOnlySpan<string> values) =>
        Append(string.Join(separator, values));
    public StringBuilder AppendJoin(string separator, params object[] values) => Append(string.Join(separator, values));
    public StringBuilder AppendJoin(string separator, params ReadOnlySpan<object> values) =>
        Append(string.Join(separator, values));
    public StringBuilder AppendJoin(char separator, params string[] values) => AppendJoin(separator.ToString(), values);
    public StringBuilder AppendJoin(char separator, params ReadOnlySpan<string> values) =>
        AppendJoin(separator.ToString(), values);
    public StringBuilder AppendJoin(char separator, params object[] values) => AppendJoin(separator.ToString(), values);
    public StringBuilder AppendJoin(char separator, params ReadOnlySpan<object> values) =>
        AppendJoin(separator.ToString(), values);
    public StringBuilder AppendJoin<T>(char separator, IEnumerable<T> values) =>
        AppendJoin(separator.ToString(), values);

    public StringBuilder AppendJoin<T>(string separator, IEnumerable<T> values)
    {
        Joining.AppendSequence(ref text, separator, values);
        return Grown();
    }

    public StringBuilder AppendFormat(string format, object arg0) => AppendFormat(provider: null, format, arg0);
    public StringBuilder AppendFormat(string format, object arg0, object arg1) =>
        AppendFormat(provider: null, format, arg0, arg1);
    public StringBuilder AppendFormat(string format, object arg0, object arg1, object arg2) =>
        AppendFormat(provider: null, format, arg0, arg1, arg2);
    public StringBuilder AppendFormat(string format, params object[] args) =>
        AppendFormat(provider: null, format, args);
    public StringBuilder AppendFormat(string format, params ReadOnlySpan<object> args) =>
        AppendItems(null, format, args);
    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0) =>
        AppendItems(provider, format, [arg0]);
    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0, object arg1) =>
        AppendItems(provider, format, [arg0, arg1]);
    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0, object arg1, object arg2) =>
        AppendItems(provider, format, [arg0, arg1, arg2]);
    public StringBuilder AppendFormat(IFormatProvider provider, string format, params object[] args) =>
        AppendItems(provider, format, args ?? throw new ArgumentNullException(nameof(args)));
    public StringBuilder AppendFormat(IFormatProvider provider, string format, params ReadOnlySpan<object> args) =>
        AppendItems(provider, format, args);
    public StringBuilder AppendFormat(IFormatProvider provider, CompositeFormat format, params object[] args) =>
        AppendFormat(provider, CompositeFormat.For(format, args?.Length ?? int.MaxValue), args);
    public StringBuilder AppendFormat(
        IFormatProvider provider, CompositeFormat format, params ReadOnlySpan<object> args) =>
        AppendFormat(provider, CompositeFormat.For(format, args.Length), args);
    public StringBuilder AppendFormat<TArg0>(IFormatProvider provider, CompositeFormat format, TArg0 arg0) =>
        AppendFormat(provider, format, (ReadOnlySpan<object>)[arg0]);
    public StringBuilder AppendFormat<TArg0, TArg1>(IFormatProvider provider, CompositeFormat format, TArg0 arg0,
        TArg1 arg1) => AppendFormat(provider, format, (ReadOnlySpan<object>)[arg0, arg1]);
    public StringBuilder AppendFormat<TArg0, TArg1, TArg2>(IFormatProvider provider, CompositeFormat format, TArg0 arg0,
        TArg1 arg1, TArg2 arg2) => AppendFormat(provider, format, (ReadOnlySpan<object>)[arg0, arg1, arg2]);

    public StringBuilder Insert(int index, bool value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, sbyte value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, byte value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, short value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, ushort value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, int value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, uint value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, long value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, ulong value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, float value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, double value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, decimal value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, object value) => value is null ? this : Insert(index, value.ToString());
    public StringBuilder Insert(int index, char value) => Insert(index, new ReadOnlySpan<char>(in value));
    public StringBuilder Insert(int index, string value) => Insert(index, value.AsSpan());
    public StringBuilder Insert(int index, char[] value) => Insert(index, new ReadOnlySpan<char>(value));
    public StringBuilder Insert(int index, char[] value, int startIndex, int charCount) =>
        Insert(index, Part(value, value is null, startIndex, charCount, nameof(startIndex)));

    public StringBuilder Insert(int index, string value, int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        if ((long)count * (value?.Length ?? 0) > MaxCapacity - Length) throw new OutOfMemoryException();
        var repeated = new TextBuffer(0);
        for (int i = 0; i < count; i++) repeated.Append(value);
        return Insert(index, repeated.Written);
    }

    public StringBuilder Insert(int index, ReadOnlySpan<char> value)
    {
        if ((uint)index > (uint)Length) TextErrors.IndexPastEnd(nameof(index));
        if (value.Length > MaxCapacity - Length)
            Throw.ArgumentOutOfRange("requiredLength", "capacity was less than the current size.");
        Memory.Move(ref text.Open(index, value.Length), in value.first, value.Length);
        return this;
    }

    public StringBuilder Remove(int startIndex, int length)
    {
        Part(text.Written, false, startIndex, length, nameof(length));
        text.Written.Slice(startIndex + length).CopyTo(text.Written.Slice(startIndex));
        text.Length -= length;
        return this;
    }

    public StringBuilder Replace(char oldChar, char newChar) => Replace(oldChar, newChar, 0, Length);
    public StringBuilder Replace(string oldValue, string newValue) => Replace(oldValue, newValue, 0, Length);
    public StringBuilder Replace(ReadOnlySpan<char> oldValue, ReadOnlySpan<char> newValue) =>
        Replace(oldValue, newValue, 0, Length);

    public StringBuilder Replace(char oldChar, char newChar, int startIndex, int count)
    {
        Replaced(startIndex, count).Replace(oldChar, newChar);
        return this;
    }

    public StringBuilder Replace(string oldValue, string newValue, int startIndex, int count) =>
        Replace(
            (oldValue ?? throw new ArgumentNullException(nameof(oldValue))).Text, newValue.AsSpan(), startIndex, count);

    public StringBuilder Replace(ReadOnlySpan<char> oldValue, ReadOnlySpan<char> newValue, int startIndex, int count)
    {
        var part = Replaced(startIndex, count);
        if (oldValue.IsEmpty) Throw.Argument("The value cannot be an empty string.", nameof(oldValue));
        if (Ordinal.IndexOf(part, oldValue) < 0) return this;
        var result = new TextBuffer(text.Chars.Length);
        result.Append(text.Written.Slice(0, startIndex));
        TextEditing.AppendReplaced(ref result, part, oldValue, newValue);
        result.Append(text.Written.Slice(startIndex + count));
        text = result;
        return Grown();
    }

    Span<char> Replaced(int startIndex, int count)
    {
        if ((uint)startIndex > (uint)Length) TextErrors.IndexPastEnd(nameof(startIndex));
        if ((uint)count > (uint)(Length - startIndex)) TextErrors.IndexPastEnd(nameof(count));
        return text.Written.Slice(startIndex, count);
    }

    static ReadOnlySpan<char> Part(
        ReadOnlySpan<char> value, bool isNull, int startIndex, int length, string blamed,
        [CallerArgumentExpression(nameof(length))] string lengthName = null)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex);
        ArgumentOutOfRangeException.ThrowIfNegative(length, lengthName);
        if (length > value.Length - startIndex)
        {
            if (isNull) Throw.ArgumentNull(nameof(value));
            TextErrors.IndexPastEnd(blamed);
        }
        return value.Slice(startIndex, length);
    }

    StringBuilder AppendValue<T>(T value) where T : IAppendable
    {
        int before = text.Length;
        value.AppendTo(ref text);
        return Grown(text.Length - before);
    }

    StringBuilder AppendItems(IFormatProvider provider, string format, ReadOnlySpan<object> args)
    {
        CompositeFormatting.Append(ref text, provider, format, args);
        return Grown();
    }

    StringBuilder Grown(int added = 0)
    {
        if (text.Length > MaxCapacity) RejectLength(added);
        return this;
    }

    void RejectLength(int added)
    {
        text.Length = Math.Min(text.Length - added, MaxCapacity);
        Throw.ArgumentOutOfRange("valueCount", "The length cannot be greater than the capacity.");
    }

    /// <summary>The text is kept in one piece, so there is one chunk.</summary>
    public struct ChunkEnumerator
    {
        bool started;

        internal ChunkEnumerator(ReadOnlyMemory<char> chunk) => Current = chunk;

        public ReadOnlyMemory<char> Current { get; }

        public readonly ChunkEnumerator GetEnumerator() => this;
        public bool MoveNext() => !started && (started = true);
    }

    [InterpolatedStringHandler]
    public struct AppendInterpolatedStringHandler
    {
        readonly StringBuilder builder;
        readonly Interpolation holes;

        public AppendInterpolatedStringHandler(int literalLength, int formattedCount, StringBuilder stringBuilder) =>
            builder = stringBuilder;
        public AppendInterpolatedStringHandler(
            int literalLength, int formattedCount, StringBuilder stringBuilder, IFormatProvider provider)
            : this(literalLength, formattedCount, stringBuilder) => holes = new(provider);

        public void AppendLiteral(string value) => builder.text.Append(value);
        public void AppendFormatted<T>(T value) => holes.Append(ref builder.text, value);
        public void AppendFormatted<T>(T value, string format) => holes.Append(ref builder.text, value, 0, format);
        public void AppendFormatted<T>(T value, int alignment) => holes.Append(ref builder.text, value, alignment);
        public void AppendFormatted<T>(T value, int alignment, string format) =>
            holes.Append(ref builder.text, value, alignment, format);
        public void AppendFormatted(string value) => holes.Append(ref builder.text, value);
        public void AppendFormatted(string value, int alignment = 0, string format = null) =>
            holes.Append(ref builder.text, value, alignment, format);
        public void AppendFormatted(object value, int alignment = 0, string format = null) =>
            holes.Append(ref builder.text, value, alignment, format);
        public void AppendFormatted(ReadOnlySpan<char> value) => builder.text.Append(value);
        public void AppendFormatted(ReadOnlySpan<char> value, int alignment = 0, string format = null) =>
            Interpolation.AppendSpan(ref builder.text, value, alignment);
    }
}
