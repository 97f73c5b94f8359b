using System.Threading;
using Whet;

namespace System;

public class Lazy<T>
{
    readonly Lock gate = new();
    readonly LazyThreadSafetyMode mode;
    readonly Func<T> factory;
    volatile bool created;
    bool creating;
    Runtime.ExceptionServices.ExceptionDispatchInfo failure;
    T value;

    public Lazy() : this(true) { }
    public Lazy(T value) => (this.value, created) = (value, true);
    public Lazy(bool isThreadSafe) : this(Mode(isThreadSafe)) { }
    public Lazy(LazyThreadSafetyMode mode) =>
        this.mode = (uint)mode <= (uint)LazyThreadSafetyMode.ExecutionAndPublication
        ? mode
        : throw new ArgumentOutOfRangeException(nameof(mode), "The mode argument specifies an invalid value.");
    public Lazy(Func<T> valueFactory) : this(valueFactory, true) { }
    public Lazy(Func<T> valueFactory, bool isThreadSafe) : this(valueFactory, Mode(isThreadSafe)) { }
    public Lazy(Func<T> valueFactory, LazyThreadSafetyMode mode) : this(mode) =>
        factory = valueFactory ?? throw new ArgumentNullException(nameof(valueFactory));

    static LazyThreadSafetyMode Mode(bool isThreadSafe) =>
        isThreadSafe ? LazyThreadSafetyMode.ExecutionAndPublication : LazyThreadSafetyMode.None;

    public bool IsValueCreated => created;

    public T Value
    {
        get
        {
            if (!created) Create();
            return value;
        }
    }

    void Create()
    {
        if (mode == LazyThreadSafetyMode.PublicationOnly)
        {
            Publish(Make());
            return;
        }
        lock (gate)
        {
            if (created) return;
            failure?.Throw();
            if (creating)
                Throw.InvalidOperation("ValueFactory attempted to access the Value property of this instance.");
            creating = factory is not null;
            try { Publish(Make()); }
            catch (Exception exception) when (factory is not null)
            {
                failure = Runtime.ExceptionServices.ExceptionDispatchInfo.Capture(exception);
                throw;
            }
        }
    }

    T Make() => factory is not null ? factory()
        : Intrinsics.IsValueType<T>() || Intrinsics.HasDefaultConstructor<T>() ? Activator.CreateInstance<T>()
        : throw new MissingMemberException(
            "The lazily-initialized type does not have a public, parameterless constructor.");

    void Publish(T made)
    {
        lock (gate)
        {
            if (!created) value = made;
            created = true;
        }
    }

    public override string ToString() => created ? value.ToString() : "Value is not created.";
}
