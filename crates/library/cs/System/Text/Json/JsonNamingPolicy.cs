namespace System.Text.Json;

public abstract class JsonNamingPolicy
{
    protected JsonNamingPolicy() { }

    public static JsonNamingPolicy CamelCase { get; } = new Camel();
    public static JsonNamingPolicy SnakeCaseLower { get; } = new Separated('_', false);
    public static JsonNamingPolicy SnakeCaseUpper { get; } = new Separated('_', true);
    public static JsonNamingPolicy KebabCaseLower { get; } = new Separated('-', false);
    public static JsonNamingPolicy KebabCaseUpper { get; } = new Separated('-', true);

    public abstract string ConvertName(string name);

    /// <summary>Lowers the leading capitals, but for the one that starts the next word: URLValue is urlValue.</summary>
    sealed class Camel : JsonNamingPolicy
    {
        public override string ConvertName(string name)
        {
            int capitals = 0;
            while (capitals < name?.Length && char.IsUpper(name[capitals])) capitals++;
            if (capitals > 1 && capitals < name.Length && name[capitals] != ' ') capitals--;
            return capitals == 0 ? name : name[..capitals].ToLowerInvariant() + name[capitals..];
        }
    }

    sealed class Separated(char separator, bool upper) : JsonNamingPolicy
    {
        public override string ConvertName(string name)
        {
            ArgumentNullException.ThrowIfNull(name);
            var text = new StringBuilder();
            for (int i = 0; i < name.Length; i++)
            {
                if (name[i] == ' ') continue;
                if (text.Length > 0 && StartsWord(name, i)) text.Append(separator);
                text.Append(upper ? char.ToUpperInvariant(name[i]) : char.ToLowerInvariant(name[i]));
            }
            return text.ToString();
        }

        static bool StartsWord(string name, int i)
        {
            char before = name[i - 1];
            if (before == ' ')
                return char.IsLetterOrDigit(name[i]) && char.IsLetterOrDigit(name.AsSpan(0, i).TrimEnd(' ')[^1]);
            return char.IsUpper(name[i]) && (char.IsLower(before) || char.IsDigit(before) || char.IsUpper(before)
                && i + 1 < name.Length && char.IsLower(name[i + 1]));
        }
    }
}
