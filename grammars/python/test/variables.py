"""A docstring.

def not_a_function():
"""
WIDTH, HEIGHT = 80, 24
first, (second, *rest) = [third, fourth] = pairs
low = high = 0
TIMEOUT: float = 2.5
pending: list[str]
a = 1; B = 2
TABLE = {
    "one": 1,  # a comment
}
pick = lambda item, default=None: item or default
type Pair[T] = tuple[T, T]
config.debug = True
total += 1

try:
    import json
except ImportError:
    json = None
else: LOADED = True

for key, value in TABLE.items():
    if key:
        def describe(): return key

match key:
    case "one": chosen = 1
    case _:
        class Fallback(Generic[T], metaclass=Meta):
            limit = 1

            if DEBUG:
                def trace(self): ...
