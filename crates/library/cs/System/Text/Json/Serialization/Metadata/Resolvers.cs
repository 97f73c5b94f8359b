using System.Collections.Generic;
using Whet.Json;

namespace System.Text.Json.Serialization.Metadata;

public interface IJsonTypeInfoResolver
{
    JsonTypeInfo GetTypeInfo(Type type, JsonSerializerOptions options);
}

public class DefaultJsonTypeInfoResolver : IJsonTypeInfoResolver
{
    public IList<Action<JsonTypeInfo>> Modifiers { get; } = [];

    public virtual JsonTypeInfo GetTypeInfo(Type type, JsonSerializerOptions options)
    {
        JsonTypeInfo contract = Generics.Of(type).TypeInfo(type, options);
        foreach (var modifier in Modifiers) modifier(contract);
        return contract;
    }
}

public static class JsonTypeInfoResolver
{
    public static IJsonTypeInfoResolver Combine(params IJsonTypeInfoResolver[] resolvers) =>
        new Chain([.. resolvers], null);
    public static IJsonTypeInfoResolver WithAddedModifier(this IJsonTypeInfoResolver resolver,
        Action<JsonTypeInfo> modifier) => new Chain([resolver], modifier);

    /// <summary>Gives the first answer of its links.</summary>
    internal sealed class Chain(List<IJsonTypeInfoResolver> links, Action<JsonTypeInfo> modifier)
        : IJsonTypeInfoResolver
    {
        public JsonTypeInfo GetTypeInfo(Type type, JsonSerializerOptions options)
        {
            foreach (var link in links)
            {
                if (link?.GetTypeInfo(type, options) is not { } contract) continue;
                modifier?.Invoke(contract);
                return contract;
            }
            return null;
        }
    }
}
