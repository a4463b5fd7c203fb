#!/bin/bash
readonly LIMIT=10 RETRIES=3
declare -rx MODE=fast
declare -a queue
export PATH EDITOR=vi
export -n SECRET
count=0
count+=1
LANG=C sort names
if [ -t 1 ]; then colour=yes; fi
(scratch=1)

# Not part of the range.
greet() {
  local who=$1
  declare -r polite=yes
  declare -g last=$who
  shout() { echo "HELLO $who"; }
  count=1
}

function leave {
  exit 0
}

function net::fetch-all () (
  cd /tmp
) >log 2>&1
export -f greet
