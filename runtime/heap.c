// The allocator. A parse makes millions of small blocks, and frees them together with the tree.
//
// Small blocks of one size share a page. A page whose blocks are all free serves any size again, from its start,
// so that a new tree lies in memory in the order in which it was built. Large blocks are left to the C library.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "runtime.h"

#define PAGE_BYTES (16 * 1024)
#define PAGES_PER_REQUEST 16
#define MAX_PAGE_COUNT (0x80000000u / PAGE_BYTES)
#define SIZE_STEP 8
#define MAX_SMALL_SIZE 256

typedef struct Block {
  struct Block *next;
} Block;

typedef struct Page {
  Block *freed;
  // The rest of the page, which no block has used yet.
  char *untouched;
  uint16_t block_size;
  uint16_t capacity;
  uint32_t used;
  struct Page *previous, *next;
} Page;

_Static_assert(sizeof(Page) <= 32, "the blocks begin at 32");

// For each size, the pages that have room.
static Page *open_pages[MAX_SMALL_SIZE / SIZE_STEP + 1];
static Page *empty_pages;
static char *new_pages, *new_pages_end;
// One bit for each page-sized stretch of memory.
static uint8_t is_page[MAX_PAGE_COUNT / 8];

static void *or_abort(void *block) {
  if (!block) abort();
  return block;
}

static inline Page *page_of(const void *block) {
  uintptr_t index = (uintptr_t)block / PAGE_BYTES;
  return is_page[index / 8] & 1 << index % 8 ? (Page *)(index * PAGE_BYTES) : NULL;
}

static void add_open_page(Page *page) {
  Page **first = &open_pages[page->block_size / SIZE_STEP];
  page->previous = NULL;
  page->next = *first;
  if (*first) (*first)->previous = page;
  *first = page;
}

static void remove_open_page(Page *page) {
  if (page->next) page->next->previous = page->previous;
  if (page->previous) page->previous->next = page->next;
  else open_pages[page->block_size / SIZE_STEP] = page->next;
}

__attribute__((noinline)) static Page *open_page(size_t block_size) {
  Page *page = empty_pages;
  if (page) {
    empty_pages = page->next;
  } else {
    if (new_pages == new_pages_end) {
      new_pages = or_abort(aligned_alloc(PAGE_BYTES, PAGES_PER_REQUEST * PAGE_BYTES));
      new_pages_end = new_pages + PAGES_PER_REQUEST * PAGE_BYTES;
    }
    page = (Page *)new_pages;
    new_pages += PAGE_BYTES;
    uintptr_t index = (uintptr_t)page / PAGE_BYTES;
    is_page[index / 8] |= 1 << index % 8;
  }
  *page = (Page){.untouched = (char *)page + 32, .block_size = block_size, .capacity = (PAGE_BYTES - 32) / block_size};
  add_open_page(page);
  return page;
}

void *heap_malloc(size_t size) {
  if (size > MAX_SMALL_SIZE) return or_abort(malloc(size));
  size_t steps = size ? (size + SIZE_STEP - 1) / SIZE_STEP : 1;
  Page *page = open_pages[steps];
  if (!page) page = open_page(steps * SIZE_STEP);
  void *block = page->freed;
  if (block) {
    page->freed = page->freed->next;
  } else {
    block = page->untouched;
    page->untouched += steps * SIZE_STEP;
  }
  if (++page->used == page->capacity) remove_open_page(page);
  return block;
}

EXPORT(free) void heap_free(void *block) {
  Page *page = page_of(block);
  if (!page) {
    free(block);
    return;
  }
  ((Block *)block)->next = page->freed;
  page->freed = block;
  if (page->used-- == page->capacity) {
    add_open_page(page);
  } else if (page->used == 0 && (page->previous || page->next)) {
    // The last page of a size stays, since the next block would open it again.
    remove_open_page(page);
    page->next = empty_pages;
    empty_pages = page;
  }
}

EXPORT(calloc) void *heap_calloc(size_t count, size_t size) {
  uint64_t total = (uint64_t)count * size;
  if (total > MAX_SMALL_SIZE) return or_abort(calloc(count, size));
  // Swift's scanner asks for no bytes and then uses four, as it can with the C library's allocator.
  return memset(heap_malloc(total), 0, total ? total : SIZE_STEP);
}

// CMake's scanner reads its state before it has written it. No tree may depend on what lay there before.
EXPORT(malloc) void *heap_malloc_for_others(size_t size) {
  return heap_calloc(1, size);
}

EXPORT(realloc) void *heap_realloc(void *block, size_t size) {
  if (!block) return heap_malloc(size);
  Page *page = page_of(block);
  if (!page) return or_abort(realloc(block, size));
  if (size <= page->block_size) return block;
  void *larger = memcpy(heap_malloc(size), block, page->block_size);
  heap_free(block);
  return larger;
}
