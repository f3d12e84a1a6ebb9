#!/usr/bin/env bash
# templates.sh QIREF: uses each adapter template as a student would. Needs cc, Python 3, a JDK and
# Node.js.
#
# The commands come from the template's own top comment, and it is filled in by uncommenting its
# own examples, so neither can go stale. The program behind it is a toy in toy/, the same in every
# language: only a pawn may move, one point forward; it chatters without a newline; and it has a
# bug, "code 99", when Red moves a cannon on the i-file.
set -euo pipefail
qiref=$(realpath "$1")
toy=$(realpath "$(dirname "$0")/toy")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/bin"
ln -s "$qiref" "$scratch/bin/qiref"
export PATH=$scratch/bin:$PATH QIREF_DB=$scratch/qiref.db LC_ALL=C.UTF-8

fail() {
    cat output >&2
    echo "templates.sh: $language, $stage: $*" >&2
    exit 1
}

# expect STATUS COMMAND [TEXT...]: the command's exit status, and texts that its output must hold.
expect() {
    local wanted=$1 command=$2 status=0 text
    shift 2
    sh -c "$command" >output 2>&1 </dev/null || status=$?
    [ "$status" = "$wanted" ] || fail "'$command' exited with $status, not $wanted"
    for text; do
        grep -qF -- "$text" output || fail "'$command' did not say '$text'"
    done
}

# Sets make, build and run to the commands in the top comment, and file to the template's name.
read_commands() {
    local commands
    commands=$(qiref adapter new "$language" | sed -n '/qiref adapter new/,/qiref run/s/^[ *]*//p')
    make=$(sed -n '1p' <<<"$commands")
    build=$(sed '1d;$d' <<<"$commands")
    run=$(sed -n '$p' <<<"$commands")
    file=${make##* }
}

fill_in() {
    sed -i -E 's,^( +)(//|#) ,\1,' "$file"
    case $language in
    c) sed -i '/^} AskedMove;/a #include "toy.h"' "$file" ;;
    python) sed -i '/^import sys/a from toy import Game, IllegalMove, list_moves' "$file" ;;
    java) sed -i '/^ *return NOT_FILLED_IN;/d' "$file" ;;
    javascript) sed -i '1i const { Game, IllegalMove, listMoves } = require("./toy.js");' "$file" ;;
    esac
}

change_hello() {
    sed -i "/protocol=1/s/queries=[^\"]*/$1/" "$file"
    expect 0 "$build"
}

test_template() {
    stage='as printed'
    read_commands
    expect 0 "$make"
    expect 0 "$build"
    [ ! -s output ] || fail "the build was not quiet"
    expect 2 "$run cases.yaml" '0 passed, 0 failed, 6 skipped'

    stage='filled in'
    fill_in
    expect 0 "$build"
    expect 0 "$run cases.yaml" '6 passed, 0 failed, 0 skipped'
    expect 1 "$run faults.yaml --only bug" 'code 99' '0 passed, 1 failed'

    stage='from the opening only'
    change_hello 'queries=legal start=only'
    expect 0 "$run cases.yaml" '2 passed, 0 failed, 4 skipped'
    expect 1 "$run faults.yaml --only refused-history" 'refuses b9c7' '0 passed, 1 failed'

    stage='listing moves'
    change_hello 'queries=moves'
    expect 0 "$run cases.yaml" '6 passed, 0 failed, 0 skipped'
}

for language in c python java javascript; do
    cp -R "$toy" "$scratch/$language"
    cd "$scratch/$language"
    test_template
    echo "$language: the template works"
done

language=any stage='naming the language'
expect 0 'qiref adapter new Py' 'def play'
expect 0 'qiref adapter new JAVA --game xiangqi' 'class Adapter'
expect 0 'qiref adapter new js' 'function play'
expect 0 'qiref adapter new node' 'function play'
expect 2 'qiref adapter new cobol' 'c, python, java or javascript'
expect 2 'qiref adapter old c' "unknown verb 'old'"
