#!/usr/bin/env bash
# hints.sh BUILD: runs programs that follow a house rule and do not say so. Each must be told the very
# words for its hello, and be blamed for no rule but those of the faults that it has besides.
set -euo pipefail
PATH=$(realpath "$1"):$PATH
export QIREF_DB=:memory:
status=0

# expect WORDS CAUSES ADAPTER [FLAG...]: CAUSES are the rules or kinds of the causes, in order.
expect() {
    local words=$1 causes=$2 adapter=$3 report hinted found
    shift 3
    report=$(qiref run --lang en --format json --adapter "$adapter" "$@") || true
    hinted=$(sed -n -E '1s/.*answer hello with ([^"]*)".*/\1/p' <<<"$report")
    found=$(sed -n -E 's/^ *[{]"kind": "(rule", "rule": ")?([^"]*)".*/\2/p' <<<"$report" | xargs)
    if [ "$hinted; $found" = "$words; $causes" ]; then
        echo "ok: ${words:-no hint}; $causes"
    else
        echo "$adapter: expected '$words; $causes', got '$hinted; $found'" >&2
        status=1
    fi
}

# expect_rules GAME PROFILE OPTIONS [FLAG...]: the reference follows them, and says nothing of it.
expect_rules() {
    local game=$1 profile=$2 options=$3
    shift 3
    expect "profile=$profile $options" option "qiref serve --game $game --profile $profile \
        --set '$options' | sed -u 's/profile=.* history=/history=/'" "$@"
}

rulings=(--only 'repetition.*' --only 'end.*')
expect_rules xiangqi tournament 'repeats=4 move-limit=120 checks-counted=all repetition=check' "${rulings[@]}"
expect_rules xiangqi tournament 'repeats=5 move-limit=77 repetition=draw' "${rulings[@]}"
expect_rules xiangqi tournament 'material-draw=after-capture fen-counter=ignored' "${rulings[@]}"
expect_rules xiangqi tournament 'repeats=none checks-in-a-row=4' "${rulings[@]}"
expect_rules checkers standard 'corners=closed unused-corners=open' --quick
expect_rules checkers standard 'corners=pass marbles=15' --quick
expect_rules checkers standard 'leave-goal=never' --only 'goal.*' --only hop.chain
expect_rules checkers standard 'turn-limit=7' --only 'history.*' --only 'end.*'

expect 'profile=standard corners=pass' 'option move.list' \
    'faulty-checkers --corners pass --claim profile=standard --fault move-listed-per-path' --quick
expect 'profile=standard leave-goal=never' 'option turn.pass' \
    'faulty-checkers --leave-goal never --claim profile=standard --fault pass-never-allowed' --quick
expect valid=syntax option "faulty-xiangqi --valid syntax --claim ''" --only 'position.*'
expect '' position.facing 'faulty-xiangqi --fault valid-facing' --only 'position.*'

# These garble the requests that the program could not read.
expect 'script=simplified digits=half-width' option \
    "sed -u -E '/^read/s/馬|車|進|後|砲|俥|１|２|３|４|５|６|７|８|９/x/' | qiref serve" --only 'notation.*'
expect 'script=traditional' option \
    "sed -u -E '/^read/s/马|车|进|后/x/' | qiref serve" --only 'notation.*'
expect seats=14,135 option \
    "sed -u -E '/ (14|135) [1-6]/!s/[.]/x/' | qiref serve --game checkers" --only 'turn.*'
expect seats=135 option "sed -u -E '/ 135 [1-6]/!s/[.]/x/' | qiref serve --game checkers" --quick
expect seats=14 end.win \
    "sed -u -E '/^result/{/ 14 [14]/!s/\t[^\t]*\t.*/\tstart\t-/}' | qiref serve --game checkers" \
    --only 'win-*'
expect '' turn.order 'faulty-checkers --fault turn-always-clockwise' --quick
exit "$status"
