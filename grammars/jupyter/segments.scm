; A notebook defines nothing itself. Its segments are those of the code in its cells.
