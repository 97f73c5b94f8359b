Console.WriteLine("the wrong entry point");

namespace Prices
{
    internal class Price
    {
        internal virtual int Cents => 9;
    }
}
