import static java.util.Objects.requireNonNull;

class Plain<T> {
  private static final int LIMIT = 3;
  static final Map<String, int[]> FIRST = Map.of("a", new int[0]), SECOND = null;
  final static int REORDERED = 1;
  private final List<T> items;
  int width, height;
  boolean isTask = new Object() {} instanceof Runnable;

  @Deprecated(since = ")")
  public Plain(List<T> items) throws IOException { this.items = requireNonNull(items); }

  <U> Plain(U only) { this.items = null; }

  protected Plain() { this.items = null; }

  @Override @SafeVarargs
  public static <U extends T> @Nullable List<U>[] of(U... values) { return null; }

  int sum(int a, // the first
      int b) { return a + b; }

  Runnable task() {
    Runnable idle = new Object() == null ? () -> { int local; } : null;
    return new Runnable() {
      public void run() { int other = 1; }
    };
  }

  interface Limits {
    int MOST = 9;
    int least();
  }

  enum Kind {
    SMALL(1) { int size() { return 1; } }, LARGE(2);
    Kind(int size) {}
  }
}
