#!/bin/bash
readonly LIMIT=10
export PATH
count=0

# Not part of the range.
greet() {
  echo "hello $1"
}

function leave {
  exit 0
}
