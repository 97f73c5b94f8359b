using System.Collections;
using System.Collections.Generic;

namespace System;

public sealed class CharEnumerator : IEnumerator<char>, ICloneable
{
    readonly string text;
    int index = -1;

    internal CharEnumerator(string text) => this.text = text;

    public char Current => (uint)index < (uint)text.Length
        ? text[index]
        : throw new InvalidOperationException(
            index < 0 ? "Enumeration has not started. Call MoveNext." : "Enumeration already finished.");

    object IEnumerator.Current => Current;

    public bool MoveNext() => index < text.Length && ++index < text.Length;
    public void Reset() => index = -1;
    public void Dispose() { }
    public object Clone() => MemberwiseClone();
}
