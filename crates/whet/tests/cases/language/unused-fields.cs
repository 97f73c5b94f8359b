class Fields
{
    int never; // warning: CS0169
    int written = 1; // warning: CS0414
    int unassigned; // warning: CS0649
    int named = 1;
    int byReference;
    (int X, int Y) inPart;

    public event Action Silent; // warning: CS0067

    static void Main() => Console.WriteLine(new Fields().Use());

    string Use()
    {
        int.TryParse("1", out byReference);
        inPart.X = unassigned;
        return nameof(named);
    }
}
