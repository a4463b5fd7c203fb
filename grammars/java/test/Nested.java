import static java.util.Map.entry;

class Nested {
    static final String PAGE = """
        class Fake { \""" }
        """;
    static final int[] SIZES = new int[] {'{', '"', 3};
    Object marker = new Object() { int field; };

    enum Sign {
        PLUS("+") {
            int apply(int a) { return a; }
        },
        MINUS("}") { int unused; };

        Sign(String text) { check(text, Sign.class); }
    }

    static {
        record Pair<A>(A first, /* ) */ A second) {}
    }

    void run(@Named({"a", "b"}) int count, // how many
             Runnable then) {
        if (count > 0) {
            pool.submit(() -> {
                class Local { void go() { record.save("{"); } }
                return new Box<List<int[]>>(count) { void open() {} };
            });
        }
        for (int i = 0; i < count; i++) { then.run(); }
    }
}
