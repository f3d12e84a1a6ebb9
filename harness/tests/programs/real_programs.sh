#!/usr/bin/env bash
# real_programs.sh QIREF: runs the shipped cases against programs that other people wrote.
# A failure that is not in a .known list may be a false alarm: see docs/programs.md.
# Leaves programs.html, their report, beside QIREF.
# Needs Node.js 18 or later, npm, and Debian's fairy-stockfish, sjaakii and fairymax.
set -euo pipefail
qiref=$1
here=$(dirname "$0")
cores=$(getconf _NPROCESSORS_ONLN)
QIREF_DB=$(dirname "$qiref")/programs.db
export QIREF_DB
rm -f "$QIREF_DB"

npm install --prefix "$here" --no-package-lock --ignore-scripts --no-audit --no-fund \
    --loglevel=error

# expect_passes LEAST FLAG...: skips do not fail a run, so this also wants LEAST cases to pass.
expect_passes() {
    local least=$1 report totals
    shift
    echo "qiref run $*"
    report=$("$qiref" run --lang en -j "$cores" "$@") || { echo "$report"; return 1; }
    totals=$(tail -n 1 <<<"$report")
    echo "$totals"
    [ "${totals%% *}" -ge "$least" ] || { echo "fewer than $least cases passed" >&2; return 1; }
}

adapter() {
    printf 'node %q' "$here/$1.mjs"
}

status=0
expect_passes 10000 --adapter "$(adapter ffish)" --known-failures "$here/ffish.known" || status=1
rulings=(--only 'repetition.*' --only end.move-limit --only end.material)
expect_passes 600 --adapter "$(adapter ffish) tournament" "${rulings[@]}" \
    --known-failures "$here/ffish-tournament.known" || status=1
expect_passes 10000 --adapter "$(adapter elephantops)" \
    --known-failures "$here/elephantops.known" || status=1
expect_passes 10000 --engine /usr/games/fairy-stockfish || status=1

# These are asked about one move at a time, so the whole suite takes them minutes. Runs of so few
# cases stay out of the report.
expect_passes 300 --db :memory: --engine /usr/games/maxqi --quick || status=1
expect_passes 300 --db :memory: --engine /usr/games/sjaakii --quick || status=1
expect_passes 25 --db :memory: --engine /usr/games/sjaakii "$here/../../../cases/xiangqi/perft" \
    --only '*-depth-[123]' --known-failures "$here/sjaakii.known" || status=1

# For the report, those with known failures run once more with their faults showing.
"$qiref" run -j "$cores" --adapter "$(adapter ffish) tournament" "${rulings[@]}" >/dev/null || [ $? = 1 ]
"$qiref" run -j "$cores" --adapter "$(adapter elephantops)" >/dev/null || [ $? = 1 ]
"$qiref" report --lang en --out "$(dirname "$qiref")/programs.html"
exit "$status"
