#ifndef CONDITIONALS_H
#define CONDITIONALS_H 
#include <stddef.h> 

#ifdef __cplusplus
extern "C" {
#endif

#if __has_include(<threads.h>)
int with_threads(void) { return 1; }
#else
int without_threads(void) { return 0; }
#endif

#ifdef WIDE
int start(wchar_t **arguments) {
#else
int start(char **arguments) {
#endif
#if FAST
    if (quick(arguments)) {
#else
    if (careful(arguments)) {
#endif
        return 1;
    }
    return check(1
#ifdef STRICT
        && strict()
#endif
    );
}

#if 0
This isn't code at all.
#endif

#if 0
int disabled(void) { return 0; }
#define DISABLED 1
#else
int enabled(void) { return 1; }
#endif

enum level {
    LOW,
#define LOW LOW
    HIGH
#define HIGH HIGH
};

static const int steps[] = {
#define FIRST_STEP 1
    FIRST_STEP,
#ifdef MORE
    2,
#endif
#include "steps.inc"
};

int scale(int x) {
#ifdef EXACT
    x = exact(x);
#else
    if (x) {
        x = rough(x);
#endif
        x++;
#ifndef EXACT
    }
#endif
    return x;
}

#define PATTERN "src/*.c"
#define SWAP(a, b) /* in place */ \
    do { a ^= b; /* twice
                    more */ b ^= a; a ^= b; } while (0)
#define LOG(args...) printf(args)

#ifdef __cplusplus
}
#endif
#endif CONDITIONALS_H
