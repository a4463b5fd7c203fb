int area(width, height)
    int width;
    int height;
{
    return width * height;
}

static char *
copy(text, size)
    register char *text; unsigned size;
{
    return text;
}

report(code)
    int code;
{
    return code;
}

main() {
    int twice(int x) { return 2 * x; }
    return twice(1);
}
