#!/usr/bin/env bash
# The README's first ```text block is what its first program prints. Arguments: README PROGRAM
set -euo pipefail

tidy() { sed -e 's/[[:space:]]*$//' -e '/^$/d'; }

shown=$(awk '/^```text/ { inside = 1; next } inside && /^```/ { exit } inside' "$1" | tidy)
printed=$("$2" | tidy)
[[ -n $printed && $shown == "$printed" ]] && exit
printf 'The README shows another map than its snippet prints, which is:\n%s\n' "$printed"
exit 1
