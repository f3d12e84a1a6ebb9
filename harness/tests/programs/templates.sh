#!/usr/bin/env bash
# templates.sh QIREF [GAME...]: uses each adapter template as a student would. Needs cc, Python 3, a
# JDK and Node.js.
#
# The commands come from the template's own top comment, and it is filled in by uncommenting its
# own examples, so neither can go stale. The program behind it is a toy in toy/GAME/, the same in
# every language. It chatters without a newline, and has a bug, "code 99". With FAULT=refusal, a
# refused move costs the turn.
#
# xiangqi:  only a pawn may move, one point forward, or back too with FAULT=backward. The bug is in
#           Red's cannon on the i-file.
# checkers: a move is one step or hop, even over an empty hole with FAULT=over-nothing. The bug is
#           in hole 22. With AXIAL set, moves are in axial coordinates. With HOPS set, a turn goes
#           on until it is ended.
set -euo pipefail
qiref=$(realpath "$1")
shift
[ $# != 0 ] || set -- xiangqi checkers
toy=$(realpath "$(dirname "$0")/toy")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/bin"
ln -s "$qiref" "$scratch/bin/qiref"
# Most of the time goes into starting Java, which is quicker without its optimising compiler.
printf '#!/bin/sh\nexec "%s" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC "$@"\n' \
    "$(command -v java)" >"$scratch/bin/java"
printf '#!/bin/sh\nexec "%s" -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC "$@"\n' \
    "$(command -v javac)" >"$scratch/bin/javac"
chmod +x "$scratch/bin/java" "$scratch/bin/javac"
export PATH=$scratch/bin:$PATH QIREF_DB=$scratch/qiref.db LC_ALL=C.UTF-8
declare -A refused=([xiangqi]=b9c7 [checkers]=2-29)
declare -A fault=([xiangqi]=backward [checkers]=over-nothing)
declare -A broken_rule=([xiangqi]=pawn.backward [checkers]=hop.over)
declare -A cases=([xiangqi]=10 [checkers]=11)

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

# fill_in FUNCTIONS [WORDS [SED]]: prints the template anew, uncomments the functions whose names
# match, adds the words to HELLO, edits it by the sed script, and builds it.
fill_in() {
    expect 0 "$make"
    awk -v RS= -v ORS='\n\n' -v names="(^|\n) *(//|#) (def|function|static) [^(\n]*($1)[(]" '
        { plain = tolower($0); gsub(/_/, "", plain) }
        plain ~ names || /my_program/ {
            $0 = "\n" $0; gsub(/\n *(\/\/|#) /, "\n"); $0 = substr($0, 2)
        }
        { print }' "$file" |
        sed -E "s/my_program/toy/; /name=mine/s/profile=standard/& ${2:-}/; ${3:-}" >filled
    mv filled "$file"
    expect 0 "$build"
}

test_printed() {
    stage='as printed'
    expect 0 "$make"
    ! LC_ALL=C grep -n '[^ -~]' "$file" >output || fail "it is not ASCII"
    expect 0 "LC_ALL=zh_CN.UTF-8 $make && cat $file" '新建对局'
    expect 0 "iconv -f GB18030 -t UTF-8 $file"
    expect 0 "${build/javac/javac -encoding GBK}"
    [ ! -s output ] || fail "the build was not quiet"
    expect 2 "$run cases.yaml" "0 passed, 0 failed, ${cases[$game]} skipped" 'fill in those'
}

test_filled_in() {
    local all='newgame|gamefrom|trymove|incheck|result|legalmoves|board|undo|freegame'
    local all_pass="${cases[$game]} passed, 0 failed, 0 skipped"
    stage='filled in'
    fill_in "$all"
    expect 0 "$run cases.yaml" "$all_pass"
    expect 1 "$run faults.yaml --only bug" 'code 99' '0 passed, 1 failed'
    expect 1 "FAULT=${fault[$game]} $run cases.yaml --only ${fault[$game]}" "${broken_rule[$game]}"
    expect 1 "FAULT=refusal $run cases.yaml --only attempt" history.refusal '0 passed, 1 failed'

    stage='in every dialect'
    if [ "$game" = xiangqi ]; then
        fill_in "$all" 'ranks=1-10 red=r letters=HE board=plain encoding=gbk'
    else # The toy is also handed q and r in place of row and column, and its lists read likewise.
        fill_in "$all" 'holes=1-121 paths=yes encoding=gbk' '/game.move\(/{s/\.row/.q/g; s/\.col/.r/g}
            s/number_at\(m\[/number_at_axial(m[/g; s/numberAt\(m\[/numberAtAxial(m[/g'
    fi
    expect 0 "AXIAL=1 $run cases.yaml" "$all_pass"

    stage='listing moves, and no more'
    fill_in 'gamefrom|legalmoves'
    expect 0 "$run cases.yaml" '0 failed, 3 skipped'

    stage='from the opening only'
    if [ "$game" = xiangqi ]; then # The toy is handed the points by name.
        fill_in 'newgame|trymove' 'ranks=1-10 letters=HE' \
            's/move\(move.from_row.*\)/move_named(move.start, move.end)/
             s/move\(move.fromRow.*\)/moveNamed(move.from, move.to)/
             s/move\(game, move->from_row.*\)/move_named(game, move->from, move->to)/'
    else
        fill_in 'newgame|trymove'
    fi
    expect 0 "$run cases.yaml" '3 passed, 0 failed'
    expect 1 "$run faults.yaml --only refused-history" "${refused[$game]} is illegal" \
        '0 passed, 1 failed'
}

test_hop_by_hop() {
    stage='hop by hop'
    fill_in 'newgame|gamefrom|trymove|endturn|freegame' holes=1-121
    expect 0 "HOPS=1 $run chains.yaml cases.yaml" '15 passed, 0 failed, 3 skipped'
    expect 1 "HOPS=1 FAULT=over-nothing $run chains.yaml --only too-far" '0 passed, 1 failed'
}

# The toy's own game has ten marbles, which shows that the template took it for this opening.
test_house_rules() {
    stage='with 15 marbles and a draw'
    local words='marbles=15 turn-limit=1 seats=14' draws='s/game[._]winner[(][a-z]*[)]/-1 + 0 * &/'
    fill_in 'newgame|gamefrom|trymove|result|freegame' "$words" "$draws"
    cat >house.yaml <<'END'
game: checkers
options: {marbles: 15, turn-limit: 1}
cases:
- {id: own-opening, move: 6-14, expect: {effect: stay}}
- {id: draw, history: 14-26, expect: {result: draw}}
END
    expect 1 "$run house.yaml --only own-opening" '6-14 is legal'
    fill_in 'gamefrom|trymove|result|freegame' "$words" "$draws"
    expect 0 "$run house.yaml" '2 passed'
}

for game; do
    for language in c python java javascript; do
        cp -R "$toy/$game" "$scratch/$game-$language"
        cd "$scratch/$game-$language"
        read_commands
        test_printed
        test_filled_in
        [ "$game" != checkers ] || test_hop_by_hop
        [ "$game" != checkers ] || test_house_rules
        echo "$game, $language: the template works"
    done
done

game=any language=any stage='naming the language'
expect 0 'qiref adapter new Py' 'def try_move'
expect 0 'qiref adapter new JAVA --game xiangqi' 'class Adapter'
expect 0 'qiref adapter new js' 'function tryMove'
expect 0 'qiref adapter new node' 'function tryMove'
expect 2 'qiref adapter new cobol' 'c, python, java or javascript'
expect 2 'qiref adapter old c' "unknown verb 'old'"
