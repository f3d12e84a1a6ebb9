#!/usr/bin/env bash
# Installs and packages a copy of the source, removes the copy, and uses what is left as others would.
set -euo pipefail
source=$(realpath "$(dirname "$0")/../../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset QIREF_CASES
export QIREF_DB=$work/qiref.db XDG_CACHE_HOME=$work/cache CMAKE_BUILD_PARALLEL_LEVEL
CMAKE_BUILD_PARALLEL_LEVEL=$(nproc)

quietly() {
    "$@" >log 2>&1 || { cat log; echo "failed: $*" >&2; return 1; }
}

# says TEXT COMMAND...: the command's output has the text, whatever its exit status.
says() {
    local text=$1
    shift
    "$@" >log 2>&1 || true
    grep -qF -- "$text" log || { cat log; echo "'$*' does not say '$text'" >&2; return 1; }
}

# The outside project's ctest has its own two tests and no others, and names the rule.
try_outside_project() {
    rm -rf "outside build"
    quietly cmake -S outside -B "outside build" "$@"
    quietly cmake --build "outside build"
    says 'Total Tests: 2' ctest --test-dir "outside build" -N
    quietly ctest --test-dir "outside build" -R right --no-tests=error
    says 'horse.leg  A horse' ctest --test-dir "outside build" -R wrong --output-on-failure
}

# A table that is named after no piece, and has no rule row. Nothing is written under the prefix.
try_coverage() {
    local coverage=("$1/bin/qiref" coverage --cases 作业.csv)
    printf '%s\n' 条件,说明,1,2 C1,落点处无棋子,1,0 E2,,1, E3,,,1 着法,,炮二平五,炮八进七 >作业.csv
    touch before
    quietly "${coverage[@]}" 炮 --out 作业.html --min columns=22,lines=50,faults=1
    quietly test -s 作业.html -a -s 作业-lcov/index.html
    says '没有用例越过棋子走到空位' "${coverage[@]}" --lang zh
    says 'needs Python 3.11' env QIREF_PYTHON=./absent "${coverage[@]}" --lang en
    quietly test -z "$(find "$1" -newer before)"
}

try_prefix() {
    local qiref=$1/bin/qiref
    says ' passed, 0 failed' "$qiref" run
    says 'protocol=1' "$qiref" adapter new python
    try_coverage "$1"
    quietly "$qiref" report --out report.html
    quietly "$qiref" view horse-1 --screenshot horse.png
    quietly test -s "$1/share/qiref/templates/checkers/adapter.c"
    quietly test -s "$1/share/doc/qiref/docs/../cases/xiangqi/rules.yaml"
    # shellcheck disable=SC2046 # the flags are meant to split
    quietly cc outside/adapter.c -o adapter $(PKG_CONFIG_PATH=$(dirname "$(find "$1" -name qiref.pc)") pkg-config --cflags --libs qiref)
    quietly "$qiref" run --quick --adapter ./adapter
    try_outside_project -DCMAKE_PREFIX_PATH="$1"
}

check_man_page() {
    local page command word
    page=$(LC_ALL=C MANWIDTH=300 man --warnings -l "$1"/share/man/man1/qiref.1* 2>log)
    [ ! -s log ] || { cat log; return 1; }
    for command in $("$1/bin/qiref" --help --lang en | awk '/^  [a-z]/ { print $1 }'); do
        for word in "$command" $("$1/bin/qiref" "$command" --help | awk '/^  --/ { print $1 }'); do
            grep -qw -- "$word" <<<"$page" || { echo "the man page lacks $word" >&2; return 1; }
        done
    done
}

mkdir checkout
(cd "$source" && git ls-files -z --cached --others --exclude-standard | tar --null -T - -cf -) | tar -xf - -C checkout
cp -r checkout/harness/tests/package/outside .
quietly git -C checkout init -b main
quietly git -C checkout add -A
quietly git -C checkout -c user.name=test -c user.email=test@example.invalid commit -m copy

echo "FetchContent"
try_outside_project -DQIREF_GIT="file://$work/checkout"

# What is installed does not depend on the optimiser, and -O1 builds in half the time.
quietly cmake -S checkout -B checkout/build -DBUILD_TESTING=OFF -DCMAKE_C_FLAGS_RELEASE="-O1 -DNDEBUG"
quietly cmake --build checkout/build
quietly cmake --install checkout/build --prefix "$work/first"
quietly cpack --config checkout/build/CPackConfig.cmake -B packages
rm -rf checkout

echo "cmake --install, moved"
mv first moved
try_prefix "$work/moved"
check_man_page "$work/moved"

echo "The Debian package"
says libsqlite3 dpkg-deb --field packages/qiref_*.deb Depends
says python3-yaml dpkg-deb --field packages/qiref_*.deb Depends
dpkg-deb --extract packages/qiref_*.deb unpacked
try_prefix "$work/unpacked/usr"
