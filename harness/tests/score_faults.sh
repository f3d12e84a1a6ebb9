#!/usr/bin/env bash
# score_faults.sh BUILD GAME [MODE...]: switches on each fault of the faulty program in turn, and
# holds the suite to the share that it must catch and name. Prints each fault that it misses.
set -euo pipefail
PATH=$(realpath "$1"):$PATH
program=faulty-$2
shift 2
export QIREF_DB=:memory:

# Mode: qiref's flags, the program's flags, and the least percentages caught and named first.
declare -A modes=(
    [full]="||100|95"
    [quick]="--quick||90|0"
    [opening]="|--start-only|90|0"
    [moves]="|--queries moves --no-history|0|0"
    [legal]="|--queries legal --no-history|0|0"
    [legal-quick]="--quick|--queries legal --no-history|0|0"
    [legal-opening]="|--queries legal --start-only|0|0"
)
# The opening of checkers has two players, so the faults that need more cannot show from there.
[ "$program" != faulty-checkers ] || modes[opening]="|--start-only|70|0"

# Prints a fault's name, its rules, qiref's exit status and the rule that is named first.
try_fault() {
    local status=0 report
    # shellcheck disable=SC2086 # the flags are meant to split
    report=$(qiref run $1 --lang en --adapter "$2 --fault $3" 2>&1) || status=$?
    echo "$3 $4 $status ${report%% *}"
}
export -f try_fault

[ $# != 0 ] || set -- full quick opening
for mode; do
    IFS='|' read -r ours theirs least_caught least_named <<<"${modes[$mode]}"
    # shellcheck disable=SC2086
    qiref run $ours --adapter "$program $theirs" | tail -n 1
    $program --list | cut -f 1,2 |
        xargs -P "$(nproc)" -L 1 bash -c 'try_fault "$@"' - "$ours" "$program $theirs" |
        awk -v mode="$mode" -v least_caught="$least_caught" -v least_named="$least_named" '
            { family = substr($4, 1, index($4, ".")); faults++ }
            $3 != 1 { print "  not caught:", $1; next }
            { caught++ }
            index("," $2, "," family) { named++; next }
            { print "  " $1 ": " $4 " is named for " $2 }
            END {
                print mode ": of " faults " faults, " caught + 0 " caught, " named + 0 " named first"
                exit !(faults > 0 && 100 * caught >= least_caught * faults &&
                       100 * named >= least_named * faults)
            }'
done
