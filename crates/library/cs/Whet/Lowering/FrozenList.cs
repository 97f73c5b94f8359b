using System.Collections.ObjectModel;

namespace Whet.Lowering;

/// <summary>What a collection expression makes for IEnumerable&lt;T&gt; and the other read-only interfaces.</summary>
internal sealed class FrozenList<T>(T[] items) : ReadOnlyCollection<T>(items);
