using System.Runtime.CompilerServices;
using System.Text;
using Whet;

namespace System;

/// <summary>Formatting into a span.</summary>
public static partial class MemoryExtensions
{
    public static bool TryWrite(this Span<char> destination,
        [InterpolatedStringHandlerArgument(nameof(destination))] ref TryWriteInterpolatedStringHandler handler,
            out int charsWritten)
    {
        charsWritten = 0;
        return handler.Fits && Formatting.TryCopy(handler.Inner.Text, destination, out charsWritten);
    }

    public static bool TryWrite(this Span<char> destination, IFormatProvider provider,
        [InterpolatedStringHandlerArgument(nameof(destination), nameof(provider))]
        ref TryWriteInterpolatedStringHandler handler, out int charsWritten) =>
            destination.TryWrite(ref handler, out charsWritten);

    public static bool TryWrite<TArg0>(this Span<char> destination, IFormatProvider provider, CompositeFormat format,
        out int charsWritten, TArg0 arg0) =>
        Formatting.TryCopy(string.Format(provider, format, arg0), destination, out charsWritten);

    public static bool TryWrite<TArg0, TArg1>(this Span<char> destination, IFormatProvider provider,
        CompositeFormat format, out int charsWritten, TArg0 arg0, TArg1 arg1) =>
        Formatting.TryCopy(string.Format(provider, format, arg0, arg1), destination, out charsWritten);

    public static bool TryWrite<TArg0, TArg1, TArg2>(this Span<char> destination, IFormatProvider provider,
        CompositeFormat format, out int charsWritten, TArg0 arg0, TArg1 arg1, TArg2 arg2) =>
        Formatting.TryCopy(string.Format(provider, format, arg0, arg1, arg2), destination, out charsWritten);

    public static bool TryWrite(this Span<char> destination, IFormatProvider provider, CompositeFormat format,
        out int charsWritten, params object[] args) =>
        Formatting.TryCopy(string.Format(provider, format, args), destination, out charsWritten);

    public static bool TryWrite(this Span<char> destination, IFormatProvider provider, CompositeFormat format,
        out int charsWritten, params ReadOnlySpan<object> args) =>
        Formatting.TryCopy(string.Format(provider, format, args), destination, out charsWritten);

    [InterpolatedStringHandler]
    public ref struct TryWriteInterpolatedStringHandler
    {
        internal DefaultInterpolatedStringHandler Inner;
        readonly int room;

        public TryWriteInterpolatedStringHandler(int literalLength, int formattedCount, Span<char> destination,
            out bool shouldAppend)
            : this(literalLength, formattedCount, destination, null, out shouldAppend) { }

        public TryWriteInterpolatedStringHandler(int literalLength, int formattedCount, Span<char> destination,
            IFormatProvider provider, out bool shouldAppend)
        {
            Inner = new(literalLength, formattedCount, provider);
            room = (shouldAppend = literalLength <= destination.Length) ? destination.Length : -1;
        }

        /// <summary>Once it is false, no further hole is evaluated.</summary>
        internal bool Fits => Inner.Text.Length <= room;

        public bool AppendLiteral(string value) { Inner.AppendLiteral(value); return Fits; }
        public bool AppendFormatted<T>(T value)
            { Inner.AppendFormatted(value); return Fits; }
        public bool AppendFormatted<T>(T value, string format)
            { Inner.AppendFormatted(value, format); return Fits; }
        public bool AppendFormatted<T>(T value, int alignment)
            { Inner.AppendFormatted(value, alignment); return Fits; }
        public bool AppendFormatted<T>(T value, int alignment, string format)
            { Inner.AppendFormatted(value, alignment, format); return Fits; }
        public bool AppendFormatted(string value)
            { Inner.AppendFormatted(value); return Fits; }
        public bool AppendFormatted(string value, int alignment = 0, string format = null)
            { Inner.AppendFormatted(value, alignment, format); return Fits; }
        public bool AppendFormatted(object value, int alignment = 0, string format = null)
            { Inner.AppendFormatted(value, alignment, format); return Fits; }
        public bool AppendFormatted(scoped ReadOnlySpan<char> value, int alignment = 0, string format = null)
            { Inner.AppendFormatted(value, alignment, format); return Fits; }
        public bool AppendFormatted(scoped ReadOnlySpan<char> value)
            { Inner.AppendFormatted(value); return Fits; }
    }
}
