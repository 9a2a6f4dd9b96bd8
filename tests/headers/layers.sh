#!/usr/bin/env bash
# Includes point one way: to a file's own layer, or one beneath it. The last argument is -I and the
# include folder.
set -euo pipefail
folder=${*: -1}
cd "${folder#-I}/anagura"

# Policies share a level, and so may not include one another's folders.
level() {
    case $1 in
    core/* | version.hpp) echo 1 ;;
    bits/*) echo 2 ;;
    floor/*) echo 3 ;;
    query/* | ascii.* | save.*) echo 4 ;;
    build/* | dungeon.* | edition.*) echo 5 ;;
    rooms/* | roads/* | terrain/* | finish/* | world/*) echo 6 ;;
    flow/*) echo 7 ;;
    recipe/* | recipe.* | floor_table.*) echo 8 ;;
    anagura.hpp | implementation.hpp) echo 9 ;;
    *)
        echo "$1 belongs to no layer" >&2
        exit 1
        ;;
    esac
}

status=0
seen=0
while IFS='"' read -r place name _; do
    file=${place%%:*}
    case $name in
    ../*) target=${name#../} ;;
    *) target=$(dirname "$file")/$name && target=${target#./} ;;
    esac
    from=$(level "$file")
    to=$(level "$target")
    seen=$((seen + 1))
    if ((to > from)) || [[ $to == 6 && $from == 6 && ${file%%/*} != "${target%%/*}" ]]; then
        echo "$file may not include $target"
        status=1
    fi
done < <(grep -r '^#include "' -- *)
((seen > 100)) && exit "$status"
