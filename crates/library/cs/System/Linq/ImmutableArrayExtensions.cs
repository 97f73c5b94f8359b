using System.Collections.Generic;
using System.Collections.Immutable;
using System.Runtime.InteropServices;

namespace System.Linq;

/// <summary>These run on the array inside, without a box around it.</summary>
public static class ImmutableArrayExtensions
{
    public static IEnumerable<TResult> Select<T, TResult>(this ImmutableArray<T> immutableArray,
        Func<T, TResult> selector) => Items(immutableArray).Select(selector);
    public static IEnumerable<T> Where<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        Items(immutableArray).Where(predicate);
    public static bool Any<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).Any();
    public static bool Any<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        Items(immutableArray).Any(predicate);
    public static bool All<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        Items(immutableArray).All(predicate);
    public static T First<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).First();
    public static T First<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        Items(immutableArray).First(predicate);
    public static T FirstOrDefault<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).FirstOrDefault();
    public static T FirstOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        Items(immutableArray).FirstOrDefault(predicate);
    public static T Last<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).Last();
    public static T Last<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        Items(immutableArray).Last(predicate);
    public static T LastOrDefault<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).LastOrDefault();
    public static T LastOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        Items(immutableArray).LastOrDefault(predicate);
    public static T Single<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).Single();
    public static T Single<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        Items(immutableArray).Single(predicate);
    public static T SingleOrDefault<T>(this ImmutableArray<T> immutableArray) =>
        Items(immutableArray).SingleOrDefault();
    public static T SingleOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        Items(immutableArray).SingleOrDefault(predicate);
    public static T[] ToArray<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).ToArray();
    public static T Aggregate<T>(this ImmutableArray<T> immutableArray, Func<T, T, T> func) =>
        immutableArray.IsEmpty ? default : Items(immutableArray).Aggregate(func);
    public static TAccumulate Aggregate<TAccumulate, T>(this ImmutableArray<T> immutableArray, TAccumulate seed,
        Func<TAccumulate, T, TAccumulate> func) => Items(immutableArray).Aggregate(seed, func);

    public static TResult Aggregate<TAccumulate, TResult, T>(this ImmutableArray<T> immutableArray, TAccumulate seed,
        Func<TAccumulate, T, TAccumulate> func, Func<TAccumulate, TResult> resultSelector) =>
        Items(immutableArray).Aggregate(seed, func, resultSelector);

    static T[] Items<T>(ImmutableArray<T> array) =>
        ImmutableCollectionsMarshal.AsArray(array) ?? throw new NullReferenceException();
}
