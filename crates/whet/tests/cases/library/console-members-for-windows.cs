Action[] uses =
[
    () => Console.WindowWidth = 80, () => Console.BufferHeight = 80, () => Console.SetWindowSize(80, 30), () => Console.Beep(440, 10),
    () => _ = Console.CapsLock, () => _ = Console.CursorVisible, () => _ = Console.Title,
    () => Console.WriteLine($"{Console.WindowLeft} {Console.CursorSize} {Console.LargestWindowWidth == Console.WindowWidth}"),
];
foreach (var use in uses)
{
    try { use(); }
    catch (PlatformNotSupportedException error) { Console.WriteLine(error.Message); }
}
