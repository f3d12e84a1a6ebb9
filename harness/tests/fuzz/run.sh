#!/usr/bin/env bash
# run.sh SECONDS|quick [TARGET...]: builds the fuzzer into build-fuzz/, and runs it on each target.
# 'quick' is a fixed number of runs from a fixed seed. An input that fails is left in build-fuzz/.
set -euo pipefail
cd "$(dirname "$0")/../../.."
length=${1:?usage: run.sh SECONDS|quick [TARGET...]}
shift
inputs=harness/tests/fuzz/inputs
[ $# != 0 ] || { mapfile -t all < <(ls "$inputs") && set -- "${all[@]}"; }

# About five seconds' worth of each.
declare -A runs=([answer]=15000 [case-file]=40000 [dhtmlxq]=3000 [hello]=80000 [notation]=25000
    [pgn]=2000 [position]=50000 [table]=50000 [xqf]=6000)

mkdir -p build-fuzz
{
    cmake -S . -B build-fuzz -DCMAKE_C_COMPILER="${CC:-clang-19}" -DCMAKE_BUILD_TYPE=Debug \
        -DCMAKE_C_FLAGS=-O1 -DQIREF_FUZZ=ON -DQIREF_VIEWER=OFF -DBUILD_TESTING=OFF &&
        cmake --build build-fuzz --target fuzzer -j "$(getconf _NPROCESSORS_ONLN)"
} >build-fuzz/build.log 2>&1 || { cat build-fuzz/build.log >&2; exit 2; }

status=0
for target; do
    corpus=build-fuzz/corpus/$target
    limits=(-max_total_time="$length")
    if [ "$length" = quick ]; then
        corpus=build-fuzz/quick/$target
        limits=(-seed=1 -runs="${runs[$target]}")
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
