namespace System.Reflection;

[Flags]
public enum MemberTypes
{
    Constructor = 1, Event = 2, Field = 4, Method = 8, Property = 16, TypeInfo = 32, Custom = 64, NestedType = 128,
    All = 191,
}

[Flags]
public enum BindingFlags
{
    Default = 0, IgnoreCase = 1, DeclaredOnly = 2, Instance = 4, Static = 8, Public = 16, NonPublic = 32,
    FlattenHierarchy = 64, InvokeMethod = 256, CreateInstance = 512, GetField = 1024, SetField = 2048,
    GetProperty = 4096,
    SetProperty = 8192, ExactBinding = 65536, OptionalParamBinding = 262144, DoNotWrapExceptions = 0x2000000,
}
