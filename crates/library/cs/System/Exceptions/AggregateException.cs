using System.Collections.Generic;
using System.Collections.ObjectModel;

namespace System;

public class AggregateException : Exception
{
    const string Default = "One or more errors occurred.";
    readonly Exception[] all;

    public AggregateException() : this(Default) { }
    public AggregateException(string message) : base(message ?? Default) => all = [];
    public AggregateException(string message, Exception innerException)
        : this(message, [innerException ?? throw new ArgumentNullException(nameof(innerException))], true) { }
    public AggregateException(params Exception[] innerExceptions) : this(Default, innerExceptions) { }
    public AggregateException(IEnumerable<Exception> innerExceptions) : this(Default, innerExceptions) { }
    public AggregateException(string message, params Exception[] innerExceptions)
        : this(message, (IEnumerable<Exception>)innerExceptions) { }
    public AggregateException(string message, IEnumerable<Exception> innerExceptions)
        : this(message, [.. innerExceptions ?? throw new ArgumentNullException(nameof(innerExceptions))], true) { }

    AggregateException(string message, Exception[] owned, bool _)
        : base(message ?? Default, owned.Length > 0 ? owned[0] : null)
    {
        foreach (Exception inner in owned)
            if (inner is null) throw new ArgumentException("An element of innerExceptions was null.");
        all = owned;
    }

    public ReadOnlyCollection<Exception> InnerExceptions => field ??= new(all);

    public override string Message
    {
        get
        {
            string text = base.Message;
            foreach (Exception inner in all) text += " (" + inner.Message + ")";
            return text;
        }
    }

    public override Exception GetBaseException()
    {
        Exception root = this;
        while (root is AggregateException { all: [var only] }) root = only;
        return root;
    }

    public AggregateException Flatten()
    {
        List<Exception> leaves = [];
        List<AggregateException> nested = [this];
        for (int i = 0; i < nested.Count; i++)
            foreach (Exception inner in nested[i].all)
            {
                if (inner is AggregateException aggregate) nested.Add(aggregate);
                else leaves.Add(inner);
            }
        return new(GetType() == typeof(AggregateException) ? base.Message : Message, leaves.ToArray(), true);
    }

    public void Handle(Func<Exception, bool> predicate)
    {
        ArgumentNullException.ThrowIfNull(predicate);
        Exception[] unhandled = Array.FindAll(all, inner => !predicate(inner));
        if (unhandled.Length > 0) throw new AggregateException(Message, unhandled, true);
    }

    public override string ToString()
    {
        string text = base.ToString();
        for (int i = 0; i < all.Length; i++)
            if (all[i] != InnerException)
                text += Environment.NewLine + " ---> (Inner Exception #" + i.ToString() + ") " + all[i].ToString()
                    + "<---" + Environment.NewLine;
        return text;
    }
}
