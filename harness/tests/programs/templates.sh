#!/usr/bin/env bash
# templates.sh QIREF [GAME...]: uses each adapter template as a student would. Needs cc, Python 3, a
# JDK and Node.js.
#
# The commands come from the template's own top comment, and it is filled in by uncommenting its
# own examples, so neither can go stale. The program behind it is a toy in toy/GAME/, the same in
# every language. It chatters without a newline, and has a bug, "code 99".
#
# xiangqi:  only a pawn may move, one point forward. The bug is in Red's cannon on the i-file.
# checkers: a marble may only step down and to the right, or back. The bug is in hole 22. With
#           AXIAL set, its moves are in axial coordinates.
set -euo pipefail
qiref=$(realpath "$1")
shift
[ $# != 0 ] || set -- xiangqi checkers
toy=$(realpath "$(dirname "$0")/toy")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/bin"
ln -s "$qiref" "$scratch/bin/qiref"
export PATH=$scratch/bin:$PATH QIREF_DB=$scratch/qiref.db LC_ALL=C.UTF-8
declare -A refused=([xiangqi]=b9c7 [checkers]=111-103)

fail() {
    cat output >&2
    echo "templates.sh: $game, $language, $stage: $*" >&2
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
    commands=$(qiref adapter new "$language" --game "$game" |
        sed -n '/qiref adapter new/,/qiref run/s/^[ *]*//p')
    make=$(sed -n '1p' <<<"$commands")
    build=$(sed '1d;$d' <<<"$commands")
    run=$(sed -n '$p' <<<"$commands")
    file=${make##* }
}

fill_in() {
    sed -i -E 's,^( +)(//|#) ,\1,' "$file"
    case $language in
    c) sed -i '/^} AskedMove;/a #include "toy.h"' "$file" ;;
    python) sed -i '/^import sys/a from toy import *' "$file" ;;
    java) sed -i '/^ *return NOT_FILLED_IN;/d' "$file" ;;
    javascript) sed -i '1i const { Game, IllegalMove, listMoves } = require("./toy.js");' "$file" ;;
    esac
}

change_hello() {
    sed -i "/protocol=1/s/queries=[^\"]*/$1/" "$file"
    expect 0 "$build"
}

# Hands the toy q and r in place of row and column, and reads its lists likewise.
test_axial() {
    stage='in axial coordinates'
    sed -i -E '/game.move\(/{s/\.row/.q/g; s/\.col/.r/g}
               s/number_at\(m\[/number_at_axial(m[/g; s/numberAt\(m\[/numberAtAxial(m[/g' "$file"
    for query in legal moves; do
        change_hello "queries=$query"
        expect 0 "AXIAL=1 $run cases.yaml" '6 passed, 0 failed, 0 skipped'
    done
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
    expect 1 "$run faults.yaml --only refused-history" "refuses ${refused[$game]}" '0 passed, 1 failed'

    stage='listing moves'
    change_hello 'queries=moves'
    expect 0 "$run cases.yaml" '6 passed, 0 failed, 0 skipped'
}

for game; do
    for language in c python java javascript; do
        cp -R "$toy/$game" "$scratch/$game-$language"
        cd "$scratch/$game-$language"
        test_template
        [ "$game" != checkers ] || test_axial
        echo "$game, $language: the template works"
    done
done

game=any language=any stage='naming the language'
expect 0 'qiref adapter new Py' 'def play'
expect 0 'qiref adapter new JAVA --game xiangqi' 'class Adapter'
expect 0 'qiref adapter new js' 'function play'
expect 0 'qiref adapter new node' 'function play'
expect 2 'qiref adapter new cobol' 'c, python, java or javascript'
expect 2 'qiref adapter old c' "unknown verb 'old'"
