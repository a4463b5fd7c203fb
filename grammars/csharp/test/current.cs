global using System;

namespace Shop;

file readonly record struct Point(int X, int Y);

public class Cart(IStore store) : Basket(store)
{
    public required List<int> Items { get; init; } = [1, 2, .. More];
    public string Label { get => field; set => field = value.Trim(); }

    public string Describe() => $$"""
        { "items": {{Items.Count}} }
        """;

    static bool IsShort(int[] a) => a is [] or [_, ..] and not { Length: > 3 };
    public void operator +=(int item) { Items?.Add(item); }
}

static class Extras
{
    extension(string text)
    {
        public bool IsBlank => text.Length == 0;
        public T First<T>(scoped ref T seed) where T : allows ref struct => seed;
    }
}
// Not part of the namespace.
