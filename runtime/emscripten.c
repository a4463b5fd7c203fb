// What web-tree-sitter's JavaScript expects of a module that Emscripten has built.
#include <stdint.h>
#include <stdlib.h>

#include "runtime.h"

IMPORT(env, emscripten_resize_heap) bool resize_heap(size_t size);
IMPORT(env, _abort_js) _Noreturn void abort_js(void);

// Nothing moves: the module is linked for fixed addresses.
void __wasm_apply_data_relocs(void) {}

void abort(void) { abort_js(); }

// Memory must grow through the binding, which then renews its views of it.
void *sbrk(intptr_t increment) {
  extern char __heap_base;
  static char *end = &__heap_base;
  uint64_t wanted = (uint64_t)(uintptr_t)end + increment;
  uint64_t size = (uint64_t)__builtin_wasm_memory_size(0) * 65536;
  if (increment < 0 || (wanted > size && (wanted > UINT32_MAX || !resize_heap(wanted)))) return (void *)-1;
  end += increment;
  return end - increment;
}
