package shop;

/** A cart. */
@Entity
public class Cart<T> extends Base<T> implements Iterable<T> {
    public static final int LIMIT = 10;
    private int count, total = 0;

    Cart(int count) {
        this.count = count;
    }

    @Override
    public <R> List<R> map(Function<T, R> change)
            throws IOException {
        int local = 1;
        return run(new Runnable() {
            public void run() {}
        });
    }

    interface Listener extends EventListener {
        int VERSION = 1;
        void changed(Cart<?> cart);
    }

    enum State {
        OPEN, CLOSED;
        boolean open() { return this == OPEN; }
    }
}

record Line(String name, int amount) implements Priced {
    Line {
        check(amount);
    }
}

@interface Audited {
    String value() default "";
}
