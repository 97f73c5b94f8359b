using System;
using System.ComponentModel;
using System.Threading.Tasks;
using Xunit.Sdk;
using static Xunit.Sdk.Describe;

namespace Xunit;

public partial class Assert
{
    public class RaisedEvent<T>(object sender, T args)
    {
        public RaisedEvent(T args) : this(null, args) { }

        public object Sender => sender;
        public T Arguments => args;
    }

    public static void Raises(Action<Action> attach, Action<Action> detach, Action testCode) =>
        Exactly(Listen(attach, detach).During(testCode));
    public static RaisedEvent<T> Raises<T>(Action<Action<T>> attach, Action<Action<T>> detach, Action testCode) =>
        Exactly(Listen(attach, detach).During(testCode));
    public static RaisedEvent<T> Raises<T>(
        Action<EventHandler<T>> attach, Action<EventHandler<T>> detach, Action testCode) =>
        Exactly(Listen(attach, detach).During(testCode));

    public static RaisedEvent<EventArgs> RaisesAny(
        Action<EventHandler> attach, Action<EventHandler> detach, Action testCode) =>
        Any(Listen(attach, detach).During(testCode));
    public static RaisedEvent<T> RaisesAny<T>(Action<Action<T>> attach, Action<Action<T>> detach, Action testCode) =>
        Any(Listen(attach, detach).During(testCode));
    public static RaisedEvent<T> RaisesAny<T>(
        Action<EventHandler<T>> attach, Action<EventHandler<T>> detach, Action testCode) =>
        Any(Listen(attach, detach).During(testCode));

    public static void NotRaisedAny(Action<Action> attach, Action<Action> detach, Action testCode) =>
        None(Listen(attach, detach).During(testCode));
    public static void NotRaisedAny<T>(Action<Action<T>> attach, Action<Action<T>> detach, Action testCode) =>
        None(Listen(attach, detach).During(testCode));
    public static void NotRaisedAny<T>(
        Action<EventHandler<T>> attach, Action<EventHandler<T>> detach, Action testCode) =>
        None(Listen(attach, detach).During(testCode));

    public static async Task RaisesAsync(Action<Action> attach, Action<Action> detach, Func<Task> testCode) =>
        Exactly(await Listen(attach, detach).During(testCode));
    public static async Task<RaisedEvent<T>> RaisesAsync<T>(
        Action<Action<T>> attach, Action<Action<T>> detach, Func<Task> testCode) =>
        Exactly(await Listen(attach, detach).During(testCode));
    public static async Task<RaisedEvent<T>> RaisesAsync<T>(
        Action<EventHandler<T>> attach, Action<EventHandler<T>> detach, Func<Task> testCode) =>
        Exactly(await Listen(attach, detach).During(testCode));

    public static async Task<RaisedEvent<EventArgs>> RaisesAnyAsync(
        Action<EventHandler> attach, Action<EventHandler> detach, Func<Task> testCode) =>
        Any(await Listen(attach, detach).During(testCode));
    public static async Task<RaisedEvent<T>> RaisesAnyAsync<T>(
        Action<Action<T>> attach, Action<Action<T>> detach, Func<Task> testCode) =>
        Any(await Listen(attach, detach).During(testCode));
    public static async Task<RaisedEvent<T>> RaisesAnyAsync<T>(
        Action<EventHandler<T>> attach, Action<EventHandler<T>> detach, Func<Task> testCode) =>
        Any(await Listen(attach, detach).During(testCode));

    public static async Task NotRaisedAnyAsync(Action<Action> attach, Action<Action> detach, Func<Task> testCode) =>
        None(await Listen(attach, detach).During(testCode));
    public static async Task NotRaisedAnyAsync<T>(
        Action<Action<T>> attach, Action<Action<T>> detach, Func<Task> testCode) =>
        None(await Listen(attach, detach).During(testCode));
    public static async Task NotRaisedAnyAsync<T>(
        Action<EventHandler<T>> attach, Action<EventHandler<T>> detach, Func<Task> testCode) =>
        None(await Listen(attach, detach).During(testCode));

    public static void PropertyChanged(INotifyPropertyChanged @object, string propertyName, Action testCode) =>
        Changed(propertyName, Listen(@object, propertyName).During(testCode));
    public static async Task PropertyChangedAsync(
        INotifyPropertyChanged @object, string propertyName, Func<Task> testCode) =>
        Changed(propertyName, await Listen(@object, propertyName).During(testCode));

    static Listener<object> Listen(Action<Action> attach, Action<Action> detach) =>
        Listener<object>.Of(attach, detach, heard => () => heard(null, null));
    static Listener<T> Listen<T>(Action<Action<T>> attach, Action<Action<T>> detach) =>
        Listener<T>.Of(attach, detach, heard => args => heard(null, args));
    static Listener<EventArgs> Listen(Action<EventHandler> attach, Action<EventHandler> detach) =>
        Listener<EventArgs>.Of(attach, detach, heard => new EventHandler(heard));
    static Listener<T> Listen<T>(Action<EventHandler<T>> attach, Action<EventHandler<T>> detach) =>
        Listener<T>.Of(attach, detach, heard => new EventHandler<T>(heard));

    /// <summary>A change with no name is one to every property.</summary>
    static Listener<object> Listen(INotifyPropertyChanged source, string name) =>
        Listener<object>.Of<PropertyChangedEventHandler>(
        handler => source.PropertyChanged += handler, handler => source.PropertyChanged -= handler,
        heard => (sender, args) =>
        {
            if (string.IsNullOrEmpty(args.PropertyName)
                || name.Equals(args.PropertyName, StringComparison.OrdinalIgnoreCase))
                heard(sender, args);
        });

    static RaisedEvent<T> Exactly<T>(RaisedEvent<T> raised)
    {
        if (raised is null) throw new RaisesException(Failure("Raises", "No event was raised"));
        if (raised.Arguments?.GetType() is not { } type || type == typeof(T)) return raised;
        throw new RaisesException(
            Failure("Raises", "Wrong event type was raised", "Expected", Value(typeof(T)), "Actual", Value(type)));
    }

    static RaisedEvent<T> Any<T>(RaisedEvent<T> raised) =>
        raised ?? throw new RaisesAnyException(Failure("RaisesAny", "No event was raised"));

    static void None(object raised)
    {
        if (raised is not null) throw new NotRaisesException(Failure("NotRaisedAny", "An unexpected event was raised"));
    }

    static void Changed(string name, object raised)
    {
        if (raised is null)
            throw new PropertyChangedException(Failure("PropertyChanged", "Property '" + name + "' was not set"));
    }

    /// <summary>Keeps the last event that a handler hears.</summary>
    sealed class Listener<T>
    {
        RaisedEvent<T> last;
        Action stop;

        public static Listener<T> Of<THandler>(
            Action<THandler> attach, Action<THandler> detach, Func<Action<object, T>, THandler> makeHandler)
        {
            Listener<T> listener = new();
            THandler handler = makeHandler((sender, args) => listener.last = new(sender, args));
            attach(handler);
            listener.stop = () => detach(handler);
            return listener;
        }

        public RaisedEvent<T> During(Action testCode)
        {
            try { testCode(); }
            finally { stop(); }
            return last;
        }

        public async Task<RaisedEvent<T>> During(Func<Task> testCode)
        {
            try { await testCode(); }
            finally { stop(); }
            return last;
        }
    }
}
