LIB_BEGIN_NAMESPACE
LIB_BEGIN_EXPORT

class LIB_API DEPRECATED("use Gauge") Meter final : public Base<int> {
    REFLECTED_OBJECT
    PROPERTY(int ticks READ read)

public:
    LIB_API explicit Meter(int start) NO_THROW : ticks_(start) {}
    LIB_API ~Meter();
    NO_DISCARD int read() const LOCKS_EXCLUDED(lock_) { return ticks_; }
    void reset() OVERRIDE {};

public SLOTS:
    void tick();

private:
    NO_COPY(Meter);
    int ticks_ GUARDED_BY(lock_) = 0;
};

namespace detail VISIBLE(hidden) {

template <typename T, ENABLE_IF(sizeof(T) > 1)>
INLINE_ALWAYS auto widen(T value) -> long {
    EXPECT_THROW(Box<int> box(value), Error);
    TRY {
        printf("%" PRIu64, static_cast<int> LENGTH(value));
    }
    return value;
}

}  // namespace detail

TEST_CASE("widens", "[detail]") {
    foreach (const Item &item, items) {
        send_signal item.changed();
    }
}

extern "C" LIB_API int c_entry(void) { return 0; }

LIB_END_EXPORT
LIB_END_NAMESPACE
