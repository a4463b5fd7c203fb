#define DIALECT SVELTE
#define EXPORTED(name) tree_sitter_svelte_external_scanner_##name
#include "component.h"
