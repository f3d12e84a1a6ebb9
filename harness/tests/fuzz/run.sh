#!/usr/bin/env bash
# run.sh SECONDS|quick [TARGET...]: builds the fuzzer into build-fuzz/, and runs it on each target.
# 'quick' is a fixed number of runs from a fixed seed. An input that fails is left in build-fuzz/.
set -euo pipefail
cd "$(dirname "$0")/../../.."
length=${1:?usage: run.sh SECONDS|quick [TARGET...]}
shift
inputs=harness/tests/fuzz/inputs
[ $# != 0 ] || set -- "$inputs"/*

# About five seconds' worth of each.
quick_runs() {
    case $1 in
    pgn) echo 2000 ;;
    wxf | dpxq-text | rows) echo 1000 ;;
    dhtmlxq) echo 3000 ;;
    workbook) echo 5000 ;;
    xqf) echo 6000 ;;
    answer) echo 15000 ;;
    notation) echo 25000 ;;
    case-file) echo 40000 ;;
    hello) echo 80000 ;;
    *) echo 50000 ;;
    esac
}

mkdir -p build-fuzz
{
    cmake -S . -B build-fuzz -DCMAKE_C_COMPILER="${CC:-clang-19}" -DCMAKE_BUILD_TYPE=Debug \
        -DCMAKE_C_FLAGS=-O1 -DQIREF_FUZZ=ON -DQIREF_VIEWER=OFF -DBUILD_TESTING=OFF &&
        cmake --build build-fuzz --target fuzzer -j "$(getconf _NPROCESSORS_ONLN)"
} >build-fuzz/build.log 2>&1 || { cat build-fuzz/build.log >&2; exit 2; }

status=0
for target in "${@##*/}"; do
    corpus=build-fuzz/corpus/$target
    limits=(-max_total_time="$length")
    if [ "$length" = quick ]; then
        corpus=build-fuzz/quick/$target
        limits=(-seed=1 -runs="$(quick_runs "$target")")
        rm -rf "$corpus"
    fi
    mkdir -p "$corpus"
    log=build-fuzz/$target.log
    if build-fuzz/harness/tests/fuzz/fuzzer --target="$target" "${limits[@]}" -max_len=4096 -timeout=10 \
        -artifact_prefix="build-fuzz/$target-" "$corpus" "$inputs/$target" >"$log" 2>&1; then
        echo "$target: $(tail -n 1 "$log")"
    else
        tail -n 40 "$log"
        status=1
    fi
done
exit $status
