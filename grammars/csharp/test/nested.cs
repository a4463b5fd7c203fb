using System;

class Nested
{
    private int count // The comment is no part of the field.
        ;

    string Outer(string separator = ")")
    {
        var text = $"}}{(count > 0 ? "{" : "}"):#,##0} {{";
        var path = $@"C:\{text}\"" class Fake {{";
        var raw = """ void Fake() { " """;
        string Inner<T>(T value) where T : class => raw + value;
        return Inner(path) + separator + '}';
    }

    void Plain()
    {
        if (count > 0) { count = new Random(1) { }.Next(); }
    }
}
