; The names in a notebook are those of the code in its cells.
