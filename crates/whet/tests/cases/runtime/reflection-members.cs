using System.ComponentModel;
using System.Reflection;

static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));
static string Names(IEnumerable<MemberInfo> members) => string.Join(",", members.Select(member => member.Name));
static string Try(Func<object> f) { try { return "" + f(); } catch (Exception e) { return e.GetType().Name + ":" + e.InnerException?.Message; } }

const BindingFlags Own = BindingFlags.DeclaredOnly | BindingFlags.Instance | BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;
Type type = typeof(Boat);
Show(Names(type.GetFields()), Names(type.GetFields(Own).OrderBy(f => f.Name, StringComparer.Ordinal)), Names(type.GetProperties()), Names(type.GetEvents()));
Show(Names(type.GetMethods().OrderBy(m => m.Name, StringComparer.Ordinal)), type.GetConstructors().Length, Names(type.GetNestedTypes()));
Show(type.GetMethod("Sail", [typeof(int)]), type.GetMethod("Sail", [typeof(string)]), type.GetProperty("Item"), type.GetField("Limit"), Try(() => type.GetMethod("Sail")));

var boat = (Boat)Activator.CreateInstance(type, "Ark", 3);
object[] arguments = [7, null];
Show(type.GetMethod("Split").Invoke(null, arguments), arguments[1], typeof(Vehicle).GetMethod("Describe").Invoke(boat, null));
Show(type.GetMethod("Sail", [typeof(long)]).Invoke(boat, [(byte)4]), type.GetProperty("Item").GetValue(boat, [2]), type.GetField("Limit").GetValue(null));
Show(Try(() => type.GetMethod("Split").Invoke(null, [-1, null])), Try(() => type.GetMethod("Split").Invoke(null, ["x", null])), Try(() => type.GetProperty("Name").GetValue(null)));

object point = new Point(1, 2);
typeof(Point).GetProperty("Y").SetValue(point, 9);
Show(point, string.Join(",", new { A = 1, B = "b" }.GetType().GetProperties().Select(p => p.Name + ":" + p.PropertyType.Name)));
foreach (Size size in Enum.GetValues<Size>())
    Show(size, typeof(Size).GetField(size.ToString()).GetCustomAttribute<DescriptionAttribute>()?.Description ?? "none", typeof(Size).GetMember(size.ToString()).Length);
Show(string.Join(",", type.GetCustomAttributes<TagAttribute>().Select(tag => tag.Text)), type.IsDefined(typeof(LocalAttribute)), typeof(Vehicle).IsDefined(typeof(LocalAttribute)));
Show(((TagAttribute[])type.GetMethod("Describe").GetCustomAttributes(typeof(TagAttribute), true))[0].Sizes[1], typeof(Size).IsDefined(typeof(FlagsAttribute), false));
Show(Names(Assembly.GetExecutingAssembly().GetTypes().Where(t => t.IsSubclassOf(typeof(Attribute)) && t.Namespace is null).OrderBy(t => t.Name)), Type.GetType("Boat+Mast"), Type.GetType("System.Int32"));

[AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
class TagAttribute(string text) : Attribute { public string Text => text; public Size[] Sizes = []; }
[AttributeUsage(AttributeTargets.Class, Inherited = false)]
class LocalAttribute : Attribute;
enum Size { [Description("the least")] Small, Large }
record struct Point(int X, int Y);

[Tag("vehicle"), Local]
abstract class Vehicle
{
    public int Wheels;
    public string Name { get; protected set; }
    [Tag("method", Sizes = [Size.Small, Size.Large])] public virtual string Describe() => "vehicle";
}

[Tag("boat")]
class Boat : Vehicle
{
    public const int Limit = 12;
    readonly int masts;
    public Boat(string name, long masts) => (Name, this.masts) = (name, (int)masts);
    public event Action Docked { add { } remove { } }
    public int this[int deck] => deck * masts;
    public override string Describe() => $"{Name} with {masts}";
    public string Sail(long miles) => miles + " miles";
    public string Sail(string port) => "to " + port;
    public static int Split(int n, out int rest) => n < 0 ? throw new FormatException("negative") : (n - (rest = n % 2)) / 2;
    public class Mast;
}
