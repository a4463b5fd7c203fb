BEGIN_DECLS

LIB_API int LIB_CALL exported(int flags) { return flags; }

LIB_API
const char * LIB_CALL
version(void);

PRINTF_LIKE(1, 2)
static void warn(const char *format, ...) NO_THROW NON_NULL((1));

static always_inline int hot_path(int count UNUSED, char FAR *data) { return count; }

EXTERN(int) wrapped_type(void);
int old_prototype PROTO((int mode, char *name));
int PREFIXED(open)(const char *path) { return 0; }
typedef int (LIB_CALL *callback)(void *user);

struct ALIGNED(16) packet {
    OBJECT_HEAD
    LIST_HEAD(items, item) queue;
    unsigned : 3;
    int size;
} PACKED;

static const struct entry table[] UNUSED = {
    HEADER_INIT(0, 0)
    ENTRY(first)
    { "size: " STRINGIFY(SIZE) " bytes", PREFIX SUFFIX },
};

DEFINE_LIST(item)
DEFINE_MAP(char *, int)

int walk(struct list *list, va_list args) {
    struct item *item = va_arg(args, struct item *);
    LOCK
    list_for_each(item, list) {
        TRACE(item)
        if (COMPARE(item, <, list)) goto done;
    }
    for_each_item(item, list)
        visit(item);
    ON_FAILURE(return -1;);
    switch (item->kind) {
    case 1 ... 9: break;
    }
done:
}

TEST(walk, "an empty list") {
    walk(0, 0);
}

static DEFINE_GETTER(size, "size")
static DEFINE_GETTER(name, "name")

struct stream {
    HANDLE_FIELDS
    STREAM_FIELDS
    RESERVED(4)
    PRIVATE_FIELDS
};

X(1)
X(2)
__declspec(align(8)) const char __table[] attribute_hidden = "";

const char *usage(IN DWORD Flags) {
    return translate(CONTEXT_ Flags, "first line \
second line");
}

END_DECLS

struct counter { _Atomic(unsigned long) hits; typeof(table[0]) *first; };
enum width : unsigned char { NARROW };

static void printflike(1, 2)
note(const char *format, ...) { timercmp(&now, &then, >); }
