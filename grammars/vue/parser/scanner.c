#define DIALECT VUE
#define EXPORTED(name) tree_sitter_vue_external_scanner_##name
#include "component.h"
