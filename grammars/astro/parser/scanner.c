#define DIALECT ASTRO
#define EXPORTED(name) tree_sitter_astro_external_scanner_##name
#include "component.h"
