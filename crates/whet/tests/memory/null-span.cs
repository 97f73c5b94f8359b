Console.Write("filling");
try
{
    unsafe { new Span<int>((void*)args.Length, 4).Fill(1); }
}
catch (Exception) { Console.Write(" caught"); }
