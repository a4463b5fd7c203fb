// What the patched tree-sitter and our own C files share.
#ifndef LORAXD_RUNTIME_H_
#define LORAXD_RUNTIME_H_

#include <stdbool.h>
#include <stddef.h>

#define EXPORT(name) __attribute__((export_name(#name)))
#define IMPORT(module, name) __attribute__((import_module(#module), import_name(#name)))

void *heap_malloc(size_t size);
void *heap_calloc(size_t count, size_t size);
void *heap_realloc(void *block, size_t size);
void heap_free(void *block);

// These two are in src/core/syntax/runtime.ts.
IMPORT(loraxd, scannerIsStuck) void scanner_is_stuck(void);
IMPORT(loraxd, allowInterruption) void allow_interruption(void);

#endif
