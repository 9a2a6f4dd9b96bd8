#!/usr/bin/env bash
# Each relative link and image of the named pages leads to a file, and to a heading if it names one.
set -euo pipefail

prose() { awk '/^ *```/ { code = !code; next } !code' "$1"; }

anchors() {
    prose "$1" | sed -nE 's/^#+ +//p' | tr '[:upper:] ' '[:lower:]-' | tr -cd '[:alnum:]_\n-'
}

status=0
links=0
for page; do
    # shellcheck disable=SC2016 # The backticks are Markdown's.
    while read -r link; do
        [[ $link != *:* ]] || continue
        links=$((links + 1))
        path=${link%%#*}
        target=$page
        [[ -z $path ]] || target=$(dirname "$page")/$path
        if [[ ! -e $target ]] ||
            { [[ $link == *'#'* ]] && ! grep -qxF -e "${link#*#}" <<<"$(anchors "$target")"; }; then
            echo "$page: $link leads nowhere"
            status=1
        fi
    done < <(prose "$page" | sed 's/`[^`]*`//g' | grep -oE '\]\([^) ]+|(src|href)="[^"]+' |
        sed -E 's/^(\]\(|[a-z]+=")//')
done
echo "$links links"
((links > 0)) && exit "$status"
