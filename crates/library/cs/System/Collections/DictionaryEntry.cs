namespace System.Collections;

public struct DictionaryEntry(object key, object value)
{
    public object Key { readonly get; set; } = key;
    public object Value { readonly get; set; } = value;

    public readonly void Deconstruct(out object key, out object value)
    {
        key = Key;
        value = Value;
    }

    public override readonly string ToString() => "[" + Key + ", " + Value + "]";
}
