namespace Prices;

public class Price
{
    readonly int field = 7;

    public int Cents => field;
}

public static class Doubling
{
    public static int Twice(this Price price) => 2 * price.Cents;
}
