#!/usr/bin/env bash
# Runs one loraxd command on each folder that stdin names, one to a line, and prints JSON lines.
#   ls -d repos/* | parallel.sh calls --name eval
set -euo pipefail

# Exit code 1 only means that nothing was found. What a failed try printed is dropped, so a retry repeats no line.
scan_one() {
  "${LORAXD:-loraxd}" "$@" || [ $? -eq 1 ]
}
export -f scan_one
PARALLEL_SHELL=bash exec parallel --keep-order --retries 3 --quote scan_one "$@" --json --threads 1 --
