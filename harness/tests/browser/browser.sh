#!/usr/bin/env bash
# browser.sh BUILD: makes a report with faults and a hostile name in it, and uses it in headless
# Chromium at a phone's width. Leaves the page and a screenshot in BUILD/browser.
set -euo pipefail
build=$(realpath "$1")
here=$(realpath "$(dirname "$0")")
PATH=$build:$PATH
rm -rf "$build/browser"
mkdir "$build/browser"
cd "$build/browser"
export QIREF_DB=runs.db

fails() {
    ! qiref run --quick --adapter "$1" >/dev/null
}

cat >hostile.sh <<'SCRIPT'
faulty-xiangqi --fault horse-ignores-leg | sed -u \
    "s|name=[^ ]*|name=</bdi><script>document.title=1</script><img/src=x>'\"$(printf 'W%.0s' $(seq 40))|"
SCRIPT
qiref run --quick --adapter faulty-xiangqi >/dev/null
qiref run --only 'rook.*' --adapter 'faulty-xiangqi --fault undo-keeps-turn' >/dev/null || [ $? = 1 ]
fails 'sh hostile.sh'
fails "faulty-checkers --fault $(faulty-checkers --list | awk '$2 ~ /hop.chain/ { print $1; exit }')"
qiref report --out report.html --lang en
cp "$here/visit.html" .

# Its sandbox cannot start as root, which CI is.
chrome() {
    chromium --headless --no-sandbox --disable-gpu --disable-background-networking \
        --user-data-dir=profile --allow-file-access-from-files --virtual-time-budget=20000 "$@" 2>chromium.log
}
chrome --screenshot=report.png --window-size=1100,2600 "file://$PWD/report.html" >/dev/null
chrome --dump-dom "file://$PWD/visit.html" | sed -n 's/^\(ok\|FAILED\|done\)/&/p' | tee visit.log
grep -qx 'done' visit.log && ! grep -q FAILED visit.log
