#!/usr/bin/env bash
# windows_clone.sh COMPILER: clones the last commit as Git for Windows would, under a path with a
# space and Chinese in it. There it builds with warnings as errors, and runs the quick tests
# and the check of the generated files.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
clone="$work/我的 文档/qiref"
git -c advice.detachedHead=false clone -q -c core.autocrlf=true "$(dirname "$0")/../.." "$clone"
cd "$clone"
# The compiler's warnings do not depend on the optimiser, and -O1 builds sooner.
CC=$1 cmake -S . -B build -DCMAKE_C_FLAGS_RELEASE=-O1 >"$work/log" 2>&1 || { cat "$work/log"; exit 1; }
CI=true ./dev test -LE slow >"$work/log" 2>&1 || { cat "$work/log"; exit 1; }
CI=true ./dev test -R generators/fresh >>"$work/log" 2>&1 || { cat "$work/log"; exit 1; }
tail -n 3 "$work/log"
