#!/usr/bin/env bash
# score_faults.sh BUILD GAME [MODE...]: runs the faulty program with each fault alone, or with seeded
# mixes of two to five, and holds the suite to the share that it must catch and name. Prints each fault
# that it misses. SEED chooses other mixes. The tournament profile's faults are left out.
set -euo pipefail
PATH=$(realpath "$1"):$PATH
game=$2
program=faulty-$game
shift 2
export QIREF_DB=:memory:
# Naming the game's folder spares each of some hundred runs the reading of the other game's cases.
export cases
cases=$(dirname "$0")/../../cases/$game

# Mode: qiref's flags | the program's flags | mixes, or 0 for each fault alone | the least percentages
# of faults caught and named | the most causes for each hundred faults named.
declare -A modes=(
    [full]="--no-diagnosis||0|100|0|0"
    [opening]="--no-diagnosis|--start-only|0|85|0|0"
    [quick]="--quick||0|90|85|130"
    [mixes]="||16|100|95|130"
    [opening-mixes]="|--start-only|16|100|95|140"
    [named]="||0|100|95|130"
    [student]="--quick|--start-only --queries legal,check,result|0|0|0|200"
)
usual=(quick full opening mixes opening-mixes)
if [ "$game" = checkers ]; then
    # One wrong kind of hop can be several causes, and the opening has only two players.
    modes[opening]="--no-diagnosis|--start-only|0|70|0|0"
    modes[quick]="--quick||0|90|80|160"
    modes[mixes]="||4|100|80|200"
    unset 'usual[4]'
fi

# Prints a line of names for each mix, by Park and Miller's generator. A mix has no two faults with a
# rule in common, and only faults that can show together with others: none that needs a flag, none that
# spoils every answer, and from the opening none that needs another position.
mixes() {
    $program --list | awk -F '\t' -v count="$1" -v opening="$2" -v seed="${SEED:-1}" '
        BEGIN { hidden = "^(valid|invalid|red-always|first-seat|bounds-allow|turn-(always|between)|pass-[nok]|undo-(turns|skips))|-valid$|corner-2|armies" }
        $4 == "" && $2 != "unstable" && $1 !~ /keeps-turn|always-starts/ && !(opening != "" && $1 ~ hidden) {
            names[n] = $1; rules[n++] = $2
        }
        END {
            for (mix = 0; mix < count; mix++) {
                line = ""; split("", used)
                for (size = 2 + mix % 4; size > 0; size -= is_free) {
                    seed = seed * 16807 % 2147483647
                    pick = int(seed / 127) % n; is_free = 1
                    for (i = split(rules[pick], own, ","); i > 0; i--) if (own[i] in used) is_free = 0
                    for (i = split(rules[pick], own, ","); is_free && i > 0; i--) used[own[i]]
                    if (is_free) line = line " " names[pick]
                }
                print substr(line, 2)
            }
        }'
}

# Prints the faults, qiref's exit status after a bar, and each cause's rule or, if it is of another
# kind, that. A fault that is the very same as an option is named by the rule that the option changes.
try_faults() {
    local ours=$1 theirs=$2 status=0 report
    shift 2
    # shellcheck disable=SC2086 # the flags are meant to split
    report=$(qiref run "$cases" $ours --format json --adapter "$theirs$(printf ' --fault %s' "$@")") || status=$?
    echo "$* | $status" "$(sed -n -E 's/^ *[{]"kind": "((rule|option)", "rule": ")?([^"]*)".*/\3/p' <<<"$report" | xargs)"
}
export -f try_faults

# Prints what try_faults does for each fault alone, or for each mix. A whole run asks all that --quick
# does, so it need not be made again for a fault that --quick has caught.
try_all() {
    local caught=/dev/null
    [ "$mode" != full ] || caught=$scratch/caught-by-quick
    cat "$caught"
    if [ "$count" = 0 ]; then $program --list | grep -v 'profile tournament' | cut -f 1; else mixes "$count" "$theirs"; fi |
        { grep -vxFf <(cut -d ' ' -f 1 "$caught") || true; } |
        xargs -r -P "$(nproc)" -L 1 bash -c 'try_faults "$@"' - "$ours" "$program $theirs"
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
touch "$scratch/caught-by-quick"

[ $# != 0 ] || set -- "${usual[@]}"
for mode; do
    IFS='|' read -r ours theirs count least_caught least_named most_causes <<<"${modes[$mode]}"
    # shellcheck disable=SC2086
    qiref run ${ours/--no-diagnosis/} --adapter "$program $theirs" | tail -n 1
    try_all >"$scratch/tried"
    [ "$mode" != quick ] || sed -n 's/ | 1.*/ | 1/p' "$scratch/tried" >"$scratch/caught-by-quick"
    awk -v mode="$mode" -v least_caught="$least_caught" -v least_named="$least_named" \
        -v most_causes="$most_causes" '
        NR == FNR { rules[$1] = "," $2 ","; next }
        {
            for (bar = 1; $bar != "|"; bar++) continue
            causes += NF - bar - 1
            for (i = 1; i < bar; i++) {
                faults++; caught += $(bar + 1) == 1; found = 0
                for (j = bar + 2; j <= NF; j++) found += index(rules[$i], "," $j ",")
                named += found > 0
                if ($(bar + 1) != 1) print "  not caught:", $i
                else if (!found && most_causes > 0) print "  " $i " is not named:", $0
            }
        }
        END {
            print mode ": of " faults " faults, " caught + 0 " caught, " named + 0 " named, in " causes + 0 " causes"
            exit !(faults > 0 && 100 * caught >= least_caught * faults &&
                   100 * named >= least_named * faults && 100 * causes <= most_causes * named)
        }' <($program --list) "$scratch/tried"
done
