#!/bin/sh
# counts.sh QIREF: run at the top of the source. Holds the counts in the docs to the shipped suite.
set -eu
qiref=$1
unset QIREF_CASES
status=0

# A file that a user has dropped into cases/ is not part of it.
UNTRACKED=$(git -c core.quotePath=false ls-files --others cases 2>/dev/null || true)
export UNTRACKED

count_cases() {
    "$qiref" list "cases/$1" | awk -F '\t' '
        { sub(/:[0-9]+$/, "", $3) }
        !index("\n" ENVIRON["UNTRACKED"] "\n", "\n" $3 "\n") { count++ }
        END { print count + 0 }'
}

with_comma() {
    echo "$1" | sed 's/\(.\)\(...\)$/\1,\2/'
}

expect() {
    grep -qF -- "$2" "$1" || { echo "$1 should say: $2"; status=1; }
}

all_cases=0
all_rules=0
for game in xiangqi checkers; do
    cases=$(count_cases $game)
    rules=$("$qiref" list --rules --game $game | grep -c .)
    expect docs/cases.md "| \`$game\` | $(with_comma "$cases") | $rules |"
    all_cases=$((all_cases + cases))
    all_rules=$((all_rules + rules))
done
expect README.md "[$(with_comma $all_cases) cases cover $all_rules rules]"
exit $status
