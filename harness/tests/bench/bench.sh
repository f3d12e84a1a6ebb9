#!/usr/bin/env bash
# bench.sh QIREF [DATA]: measures qiref beside Fairy-Stockfish, and prints ratios against the targets.
# Each time is the shortest of $ROUNDS on the wall clock. Exits with 1 if a target is missed.
set -euo pipefail
qiref=$(realpath "$1")
masters=${2:-}/xiangqi/records/ccpd/masters-big5.pgn
peer=/usr/games/fairy-stockfish
rounds=${ROUNDS:-3}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export QIREF_DB=$work/qiref.db LC_ALL=C
missed=0

# measure COMMAND...: sets $seconds and $megabytes, and leaves the output in $work/out.
measure() {
    local start
    seconds=1e9
    for _ in $(seq "$rounds"); do
        rm -f "$QIREF_DB"
        start=$EPOCHREALTIME
        /usr/bin/time -f %M -o "$work/memory" "$@" >"$work/out"
        seconds=$(calculate "t = $EPOCHREALTIME - $start; print t < $seconds ? t : $seconds")
    done
    megabytes=$(calculate "print $(<"$work/memory") / 1024")
}

calculate() {
    awk "BEGIN { ${1/print /r = }; print r }"
}

expect_output() {
    grep -qw -- "$1" "$work/out" || { echo "bench: the output lacks $1" >&2; exit 2; }
}

# row WORK RATIO UNIT COMPARISON TARGET
row() {
    local verdict=met
    [ "$(calculate "print ($2) $4 $5")" = 1 ] || { verdict=MISSED; missed=1; }
    printf '%-50s %8.3f s %8.3f %-9s %2s %-5s %s\n' "$1" "$seconds" "$(calculate "print $2")" "$3" "$4" "$5" "$verdict"
}

# In perft, the time that each program takes to start is left out.
measure_peer() {
    printf 'uci\nsetoption name UCI_Variant value xiangqi\nposition fen %s\ngo perft %d\nquit\n' "$1" "$2" >"$work/requests"
    measure sh -c "$peer <'$work/requests'"
    seconds=$(calculate "print $seconds - ${peer_start:-0}")
}

# Each published position at its greatest depth with under 140 million nodes, the opening first.
published_counts() {
    "$qiref" list --game xiangqi --only 'perft-*' --format json |
        sed -n 's/.*"position": "\([^"]*\)".*"perft": {"\([0-9]*\)": "\([0-9]*\)".*/\2 \3 \1/p' |
        awk '$2 < 140e6 { if (!($3 in last)) order[++count] = $3; last[$3] = $0 }
             END { for (i = 1; i <= count; i++) print last[order[i]] }'
}

# race DEPTH NODES POSITION: sets $theirs and $seconds. The two take turns, since a shared machine's
# speed drifts.
race() {
    local turns=$rounds rounds=1 ours=1e9
    theirs=1e9
    for _ in $(seq "$turns"); do
        measure_peer "$3" "$1"
        expect_output "$2"
        theirs=$(calculate "print $seconds < $theirs ? $seconds : $theirs")
        measure "$qiref" perft "$3" "$1"
        expect_output "$2"
        ours=$(calculate "print $seconds < $ours ? $seconds : $ours")
    done
    seconds=$ours
}

compare_perft() {
    local depth nodes position theirs own_start
    measure_peer "4k4/9/9/9/9/9/9/9/9/3K5 w" 1
    peer_start=$seconds
    measure "$qiref" perft start 1
    own_start=$seconds
    while read -r depth nodes position; do
        race "$depth" "$nodes" "$position"
        seconds=$(calculate "print $seconds - $own_start")
        [ -n "${T:-}" ] || { T=$theirs; printf "T, the peer's perft 5 from the opening, is %.2f s.\n\n" "$T"; }
        row "perft $depth ${position:0:40}" "$theirs / $seconds" 'x faster' '>=' 20
    done < <(published_counts)
    measure "$qiref" perft --game checkers start 7
    expect_output 2774031156
    row "checkers perft 7" "$seconds / $T" T '<=' 1
}

compare_suite() {
    local direct served
    measure "$qiref" run
    direct=$seconds
    row "qiref run" "$seconds / $T" T '<=' 0.2
    row "  its memory" "$megabytes" MB '<' 100
    measure "$qiref" run --adapter "'$qiref' serve"
    served=$seconds
    measure "$qiref" run --adapter "'$qiref' serve --game checkers"
    seconds=$(calculate "print $seconds + $served")
    row "through qiref serve, both games" "$seconds / $direct" 'x that' '<=' 3
}

# compare_growth WORK MOST_MEMORY COMMAND: on the files 1 and 10, of which the second is ten times as large.
compare_growth() {
    local small_seconds small_megabytes
    measure "$qiref" "$3" "$work/1.$4"
    small_seconds=$seconds small_megabytes=$megabytes
    measure "$qiref" "$3" "$work/10.$4"
    row "ten times the $1: time" "$seconds / $small_seconds" x '<=' 13
    row "  its memory" "$megabytes / $small_megabytes" x '<=' "$2"
}

grow_cases() {
    "$qiref" list --format json | sed -n '/"perft"/d; s/,$//; s/^  {/- {/p' >"$work/cases"
    for size in 1 10; do
        { echo cases:; for copy in $(seq $size); do sed "s/\"id\": \"/&$copy-/" "$work/cases"; done; } >"$work/$size.yaml"
    done
    compare_growth cases 10 run yaml
}

grow_games() {
    for size in 1 10; do
        for copy in $(seq $size); do sed "s/^\[Event \"/&$copy /" "$masters"; done >"$work/$size.pgn"
    done
    compare_growth games 2 import pgn
}

compare_perft
compare_suite
grow_cases
if [ -f "$masters" ]; then
    measure "$qiref" import "$masters"
    expect_output 2500
    row "importing 2,500 master games" "$seconds / $T" T '<=' 0.1
    grow_games
else
    echo "The import is not measured: QIREF_OUTSIDE_DATA names no folder with the master games."
fi
exit "$missed"
