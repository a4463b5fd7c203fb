namespace store::tables {

template <typename Key, typename Value = const char *>
class Table {
public:
    using Visitor = void (Table::*)(int);
    using typename Base<Key>::Iterator;
    enum : unsigned { empty = 0 };

    template <typename... Args>
    [[nodiscard]] Value &emplace(Args &&...args);
    Value *operator->() { return &operator*(); }
    Value &operator[](const Key &key) { return (this->*finder)(key); }
    operator const char *() const { return name; }
    friend bool operator<(const Table &, const Table &) { return false; }
    Table moved() && { return *this; }
    DEPRECATED(1.2) void clear(Options options = {}, int * = nullptr);
};

template <typename Key, typename Value>
template <typename... Args>
Value &Table<Key, Value>::emplace(Args &&...args) {
    struct Guard {
        ~Guard() { release(); }
    } guard;
    return typename Traits<Key>::Slot(unsigned(0));
}

template <>
struct Hash<int> : std::hash<long> {};

template <typename T>
    requires std::integral<T> && (sizeof(T) > 1)
T half(T value) noexcept { return value / 2; }

template <typename T>
using Owned = std::unique_ptr<T>;

extern template class Table<int>;
void forbid(double) = delete;

}  // namespace store::tables

void tables::reindex() try {
} catch (...) {
}

Cache::~Cache() {}

static Logger logger(name, level);
struct Flags { unsigned : 3; };
