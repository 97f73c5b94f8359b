using Whet.Json;

namespace System.Text.Json.Serialization;

public abstract class ReferenceResolver
{
    public abstract void AddReference(string referenceId, object value);
    public abstract string GetReference(object value, out bool alreadyExists);
    public abstract object ResolveReference(string referenceId);
}

public abstract class ReferenceHandler
{
    public static ReferenceHandler Preserve { get; } = new ReferenceHandler<NumberingResolver>();
    public static ReferenceHandler IgnoreCycles { get; } = new CycleCutter();

    public abstract ReferenceResolver CreateResolver();

    internal virtual References Start() => new(CreateResolver());

    sealed class CycleCutter : ReferenceHandler
    {
        public override ReferenceResolver CreateResolver() => throw new InvalidOperationException();
        internal override References Start() => new(null);
    }
}

public sealed class ReferenceHandler<T> : ReferenceHandler where T : ReferenceResolver, new()
{
    public override ReferenceResolver CreateResolver() => new T();
}
