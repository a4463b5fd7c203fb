int first(int x) {
    if (x > 0) {
        x--;
    return x;
}

int second(int x) {
    return first(x,
}

int third(void) {
    return 3;
}
