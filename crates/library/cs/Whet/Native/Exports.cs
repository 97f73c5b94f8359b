namespace Whet;

/// <summary>
/// Each export of a library calls this first. With no Main to precede, module initialisers run here, once.
/// </summary>
internal static class Exports
{
    static Exports() => Intrinsics.RunModuleInitialisers();

    public static void Initialise() { }
}
