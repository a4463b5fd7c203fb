first:
  a: [1, 2
  b: 2
second:
  no colon
  c: 3
third: "open
fourth:
  d: 4
    e: 5
last: 1
