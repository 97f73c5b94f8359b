// The collections and errors that other cases leave out.
using System.Collections;
using System.Collections.ObjectModel;
using System.Collections.Specialized;
using System.ComponentModel;
using System.Runtime.InteropServices;

var watched = new ObservableCollection<string> { "a" };
((INotifyPropertyChanged)watched).PropertyChanged += (_, e) => Console.Write(e.PropertyName + " ");
((INotifyCollectionChanged)new ReadOnlyObservableCollection<string>(watched)).CollectionChanged +=
    (_, e) => Show(e.Action, e.NewItems?[0], e.NewStartingIndex, e.OldItems?[0], e.OldStartingIndex);
watched.Add("b");
watched[0] = "c";
watched.Move(0, 1);
watched.Remove("b");
watched.CollectionChanged += (_, _) => Fail(() => watched.Add("again"));
watched.Clear();

var ordered = new OrderedDictionary<string, int> { ["x"] = 1, ["y"] = 2 };
ordered.Insert(1, "m", 5);
ordered.Remove("x");
ordered.SetAt(1, "z", 9);
Show(Seq(ordered), ordered.IndexOf("z"), Seq(ordered.Keys), ordered.GetAt(0));
Fail(() => ordered.Add("m", 0));

var counts = new Dictionary<string, int>();
var bySpan = counts.GetAlternateLookup<ReadOnlySpan<char>>();
foreach (int start in new[] { 0, 3, 6 }) CollectionsMarshal.GetValueRefOrAddDefault(bySpan, "to be to".AsSpan(start, 2), out _)++;
Show(Seq(counts), bySpan.Remove("be"), bySpan.ContainsKey("be"), new HashSet<string> { "q" }.GetAlternateLookup<ReadOnlySpan<char>>().Add("q"));

var words = new ByInitial { "apple", "pear" };
words[1] = "quince";
Show(words['q'], words.Contains('p'), words.Remove('a'), Seq(words));
Fail(() => words.Add("quail"));

var untyped = new ArrayList { 3, 1, 2 };
untyped.Sort();
untyped.InsertRange(1, new Stack(new[] { 7, 8 }));
Show(Seq(untyped), untyped.IndexOf(2), Seq((int[])untyped.ToArray(typeof(int))), Seq((Queue)new Queue(untyped).Clone()));
foreach (DictionaryEntry entry in new SortedList { ["b"] = 1, ["a"] = 2 }) Show(entry.Key, entry.Value);
foreach (DictionaryEntry entry in (IDictionary)counts) Show(entry);

var list = new List<int> { 1, 2, 3 };
Fail(() => list.Insert(9, 1));
Fail(() => list.RemoveRange(2, 5));
Fail(() => ((IList)list).Add("x"));
Fail(() => list.ForEach(x => list[0] = x));
Fail(() => ((IList<int>)list.AsReadOnly()).Add(1));
Fail(() => ((ICollection<string>)counts.Keys).Clear());
Fail(() => new Queue<int>(-1));
Fail(() => new SortedDictionary<int, int> { { 1, 1 }, { 1, 2 } });
Fail(() => new Hashtable { { 1, 1 }, { 1, 2 } });
Fail(() => new List<object> { new(), new() }.Sort());
Fail(() => Enumerable.Range(0, 50).ToList().Sort((_, _) => -1));
Fail(() => list.Single(x => x > 1));
Show(Seq(Enumerable.Sequence(10, 1, -4)), Seq(Enumerable.Sequence<byte>(250, 255, 4)), Seq(Enumerable.InfiniteSequence(1.5, 2).Take(2)));
Show(Enumerable.Range(0, 20_000).Aggregate(Enumerable.Empty<int>(), (all, x) => all.Append(x)).Sum());

static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));
static string Seq(IEnumerable items) => "[" + string.Join(",", items.Cast<object>()) + "]";

static void Fail(Action action)
{
    try { action(); }
    catch (Exception e) { Show(e.GetType().Name, e.Message); }
}

class ByInitial : KeyedCollection<char, string>
{
    protected override char GetKeyForItem(string item) => item[0];
}
