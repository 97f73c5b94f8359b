using Whet;

namespace System.Reflection;

public sealed class PropertyInfo : MemberInfo
{
    internal PropertyInfo(RuntimeType owner, int number) => Place = new(owner, number);

    internal override MemberPlace Place { get; }

    public Type PropertyType => Record.Type;
    public MethodInfo GetMethod => field ??= (MethodInfo)Members.Describe(Place.Owner, Record.Accessor(0));
    public MethodInfo SetMethod => field ??= (MethodInfo)Members.Describe(Place.Owner, Record.Accessor(1));
    public bool CanRead => Record.Accessor(0) >= 0;
    public bool CanWrite => Record.Accessor(1) >= 0;

    public MethodInfo GetGetMethod(bool nonPublic = false) =>
        GetMethod is { } method && (nonPublic || method.IsPublic) ? method : null;
    public MethodInfo GetSetMethod(bool nonPublic = false) =>
        SetMethod is { } method && (nonPublic || method.IsPublic) ? method : null;
    public MethodInfo[] GetAccessors(bool nonPublic = false) =>
        Array.FindAll([GetGetMethod(nonPublic), GetSetMethod(nonPublic)], method => method is not null);
    public ParameterInfo[] GetIndexParameters() => ParameterInfo.AllOf(this);

    public object GetValue(object obj) => GetValue(obj, null);
    public object GetValue(object obj, object[] index) =>
        (GetMethod ?? throw new ArgumentException("Property Get method was not found.")).Invoke(obj, index);
    public void SetValue(object obj, object value) => SetValue(obj, value, null);

    public void SetValue(object obj, object value, object[] index) =>
        (SetMethod ?? throw new ArgumentException("Property set method not found.")).Invoke(obj, index is null
            ? [value] : [.. index, value]);

    [Compact]
    public override string ToString() =>
        Members.ShortName(PropertyType) + " " + Name
            + (Record.Parameters.IsEmpty ? "" : " [" + Members.ParameterList(Record) + "]");
}

public sealed class EventInfo : MemberInfo
{
    internal EventInfo(RuntimeType owner, int number) => Place = new(owner, number);

    internal override MemberPlace Place { get; }

    public Type EventHandlerType => Record.Type;
    public MethodInfo AddMethod => (MethodInfo)Members.Describe(Place.Owner, Record.Accessor(0));
    public MethodInfo RemoveMethod => (MethodInfo)Members.Describe(Place.Owner, Record.Accessor(1));

    public MethodInfo GetAddMethod(bool nonPublic = false) => nonPublic || AddMethod.IsPublic ? AddMethod : null;
    public MethodInfo GetRemoveMethod(bool nonPublic = false) =>
        nonPublic || RemoveMethod.IsPublic ? RemoveMethod : null;
    public void AddEventHandler(object target, Delegate handler) => AddMethod.Invoke(target, [handler]);
    public void RemoveEventHandler(object target, Delegate handler) => RemoveMethod.Invoke(target, [handler]);
    public override string ToString() => Members.ShortName(EventHandlerType) + " " + Name;
}
