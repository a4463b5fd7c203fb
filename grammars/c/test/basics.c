#include <stdio.h>

#define LIMIT 64
#define MAX(a, b) \
    ((a) > (b) ? (a) : (b))

static const int retries = 3, delay = 250;
const char *const names[] = {"a", "b"};
const char *cursor;
extern const int version;
int counter;

struct list {
    struct list *next;
    union value { int i; float f; } value;
};
struct list *head;

enum colour { RED, GREEN };

typedef struct {
    int x, y;
} Point, *PointRef;
typedef int (*compare_fn)(const void *, const void *);

int add(int a, int b);
char *copy(const char *text), *join(int count, ...);
int (*handler)(int);

/* Not part of the range. */
static inline
unsigned long
clamp(unsigned long w, /* wanted */
      unsigned long max)
{
    const int local = 1;
    struct pair { int a, b; } p;
    return w > max ? max : w;
}

char **split(char *text) { return 0; }

void (*on_signal(int number, void (*action)(int)))(int) {
    return action;
}

int (isdigit)(int c) { return c >= '0' && c <= '9'; }
