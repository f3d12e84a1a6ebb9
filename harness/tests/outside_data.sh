#!/usr/bin/env bash
# outside_data.sh QIREF DATA: holds the reference to other people's move lists, games and perft counts.
set -euo pipefail
qiref=$1
data=$2
export QIREF_DB=:memory:

# Runs the case file on standard input, and wants exactly $1 passes.
expect_passes() {
    local report
    report=$("$qiref" run --deep -) || true
    echo "$report"
    [ "$report" = "$1 passed, 0 failed, 0 skipped" ]
}

lists=$data/xiangqi/movelists.tsv
awk -F '\t' 'NR == 1 { print "cases:"; next } {
    printf "- {id: standard-%d, position: %s, expect: {moves: \"%s\", check: %s}}\n", NR, $1, $2, $4
    printf "- {id: capture-%d, profile: king-capture, position: %s, expect: {moves: \"%s\"}}\n",
        NR, $1, $3
}' "$lists" | expect_passes $((2 * ($(wc -l <"$lists") - 1)))

counts=$(awk -F '\t' 'NR > 1 && $3 <= 400000000 {
    printf "- {id: perft-%d, position: %s, expect: {perft: {%d: %d}}}\n", NR, $1, $2, $3
}' "$data/xiangqi/perft.tsv")
printf 'cases:\n%s\n' "$counts" | expect_passes "$(wc -l <<<"$counts")"

lists=$data/checkers/movelists.tsv
awk -F '\t' 'NR == 1 { print "game: checkers\ncases:"; next }
    { printf "- {id: list-%d, position: %s, expect: {moves: %s}}\n", NR, $1, $2 }' "$lists" |
    expect_passes $(($(wc -l <"$lists") - 1))

# Each game must end on the recorded board, with the recorded result.
games=$data/checkers/games.tsv
while IFS=$'\t' read -r name position history result board; do
    answers=$(printf '%s\t%s\t%s\n' result "$position" "$history" position "$position" "$history" |
        "$qiref" serve --game checkers | cut -d ' ' -f 2 | xargs)
    echo "$name: $answers"
    [ "$answers" = "$result $board" ]
done < <(tail -n +2 "$games")

counts=$(awk -F '\t' 'NR > 1 && $4 <= 400000000 {
    gsub(" ", ", ", $2)
    gsub("=", ": ", $2)
    printf "- {id: perft-%d, options: {%s}, position: %s, expect: {perft: {%d: %d}}}\n",
        NR, $2, $1, $3, $4
}' "$data/checkers/perft.tsv")
printf 'game: checkers\ncases:\n%s\n' "$counts" | expect_passes "$(wc -l <<<"$counts")"

rulings=$(awk -F '\t' 'NR > 1 && $5 == "no" {
    printf "- {id: %s, position: %s, history: %s, expect: {result: %s}}\n", $1, $2, $3, $4
}' "$data/xiangqi/repetition.tsv")
printf 'profile: tournament\ncases:\n%s\n' "$rulings" | expect_passes "$(wc -l <<<"$rulings")"

records=$data/xiangqi/records
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mapfile -t files < <(awk -F '\t' -v folder="$records" 'NR > 1 && !seen[$1]++ {
    print folder "/" $1
}' "$records/expected.tsv")
count=$(($(wc -l <"$records/expected.tsv") - 1))
flawed=$(grep -c 'illegal$' "$records/expected.tsv")

# expect_import STORE NEW KNOWN FILE...
expect_import() {
    local report status=0
    report=$("$qiref" import --db "$scratch/$1" "${@:4}" | tail -n 1) || status=$?
    echo "$report"
    [ "$report, $status" = "$2 imported, $3 already stored, $flawed with a flaw, 1" ]
}

list_games() {
    "$qiref" games --db "$scratch/$1" --format json
}

expect_import first.db "$count" 0 "${files[@]}"
list_games first.db | python3 -c '
import json, sys
for game in json.load(sys.stdin):
    placement = " ".join(game["position"].split()[:2])
    print(game["plies"], placement, "illegal" if game.get("flaw") else "ok", sep="\t")
' | diff - <(tail -n +2 "$records/expected.tsv" | cut -f 3-5)
expect_import first.db 0 "$count" "${files[@]}"

for notation in chinese wxf iccs; do
    "$qiref" export --db "$scratch/first.db" all --notation $notation --out "$scratch/all.pgn"
    expect_import $notation.db "$count" 0 "$scratch/all.pgn"
    diff <(list_games first.db) <(list_games $notation.db)
    "$qiref" export --db "$scratch/$notation.db" all --notation $notation | cmp - "$scratch/all.pgn"
done
"$qiref" export --db "$scratch/first.db" all --format yaml | expect_passes "$count"
