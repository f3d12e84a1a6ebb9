#!/bin/sh
# layers.sh FOLDER=USED,USED... -- OBJECT...: run in harness/, with the parts of its CMakeLists.txt.
# Each folder must be a part, and include exactly the folders that it names. The object files must
# not call each other in a circle. Prints each fault, and exits with 1 if there is one.
set -eu
export LC_ALL=C
status=0

complain() {
    printf '%s\n' "$*"
    status=1
}

# includes FOLDER OTHER: prints each line under FOLDER that includes a file of OTHER.
includes() {
    grep -rnE --include='*.[ch]' --include='*.in' \
        "^[[:space:]]*#[[:space:]]*include[[:space:]]*[\"<](\\.\\.?/)*$2/" "$1"
}

check_part() {
    for other in */; do
        other=${other%/}
        case ,$2, in
        *,"$other",*)
            includes "$1" "$other" >/dev/null || complain "$1/ names $other/ but does not use it"
            ;;
        *)
            if [ "$other" != "$1" ] && includes "$1" "$other"; then
                complain "$1/ may not include $other/"
            fi
            ;;
        esac
    done
}

known=' package tests '
while [ "$1" != -- ]; do
    check_part "${1%=*}" "${1#*=}"
    known="$known${1%=*} "
    shift
done
shift
for folder in */; do
    case $known in
    *" ${folder%/} "*) ;;
    *) complain "$folder is not a part" ;;
    esac
done

# A line for each object's name, followed by a line for each of its symbols.
symbols=$(for object; do
    echo "${object##*.dir/}"
    nm -P -g "$object" || exit
done)

# tsort names the members of a circle on standard error, and on some systems still succeeds.
circle=$(printf '%s\n' "$symbols" | awk '
    NF == 1 { object = $1; next }
    $2 == "U" { users[++count] = object; used[count] = $1; next }
    { owner[$1] = object }
    END { for (i = 1; i <= count; i++) if (used[i] in owner) print users[i], owner[used[i]] }
' | { tsort >/dev/null || true; } 2>&1)
[ -z "$circle" ] || complain "These files call each other in a circle:
$(printf '%s\n' "$circle" | sed 's/^tsort: //' | grep '\.o$' | sort -u)"
exit "$status"
