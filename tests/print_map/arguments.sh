#!/usr/bin/env bash
# Runs print_map, whose path is the argument, as a user would.
set -euo pipefail
program=$1
errors=$(mktemp)
trap 'rm "$errors"' EXIT

fail() {
    echo "$1"
    exit 1
}

# refuses WORDS ARGUMENT...
refuses() {
    local status=0 output
    output=$("$program" "${@:2}" 2>"$errors") || status=$?
    [[ $status == [12] && -z $output && $(<"$errors") == *"$1"* ]] ||
        fail "print_map ${*:2} should complain of \"$1\"; status $status, and: $(<"$errors")"
}

map=$("$program" 7 41 17)
[[ $(grep -cxE '[#.,]{41}' <<<"$map") == 17 && $map == *.* ]] || fail "not 41x17: $map"
[[ $map == "$("$program" 7 41 17)" ]] || fail "one seed gave two maps"
[[ $map != "$("$program" 8 41 17)" ]] || fail "two seeds gave one map"

map=$("$program" 2>"$errors")
[[ $(<"$errors") =~ ^seed\ ([0-9]+)$ ]] || fail "the chosen seed is not reported"
[[ $map == "$("$program" "${BASH_REMATCH[1]}")" ]] || fail "the reported seed gives another map"

refuses 'seed: "abc"' abc
refuses 'seed: "-1"' -1
refuses 'seed: "18446744073709551616"' 18446744073709551616
refuses 'height: "2x"' 1 20 2x
refuses 'size.width: 0' 1 0 20
refuses 'size.width: 40000' 1 40000 20
refuses usage 1 20
refuses usage 1 20 20 20
