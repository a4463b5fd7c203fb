project(shop C)
set(SOURCES main.c cart.c)
option(SHOP_TESTS "Build the tests" ON)

# Adds one test.
function(add_shop_test name)
  set(local 1)
  add_executable(${name} ${name}.c)
endfunction()

MACRO(warn text)
  message(WARNING ${text})
ENDMACRO()

add_library(shop STATIC ${SOURCES})
