#!/usr/bin/env bash
# Compiles the C against musl's headers, which declare nothing beyond POSIX unless asked to. musl-gcc
# does not look in /usr/include, so of that folder it sees only the libraries' headers linked here.
set -euo pipefail
cd "$(dirname "$0")/../.."
headers=$(mktemp -d)
trap 'rm -rf "$headers"' EXIT
ln -s /usr/include/{cmocka.h,csv.h,expat.h,expat_external.h,fontconfig,jansson.h,jansson_config.h,sqlite3.h,yaml.h,zip.h,zipconf.h} "$headers"
ln -s "/usr/include/$(gcc -print-multiarch)/SDL2" "$headers"

# What CMake would define as a path or a version is empty here.
git ls-files -z --cached --others --exclude-standard 'reference/*.c' 'harness/*.c' 'coverage/faulty/*.c' \
    ':!harness/tests/programs' |
    xargs -0 -P "$(getconf _NPROCESSORS_ONLN)" -n 20 musl-gcc -fsyntax-only -std=c11 \
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror -D_XOPEN_SOURCE=700 \
        -DQIREF_{VERSION,SOURCE,BUILD,PYTHON,SOURCE_CASES,INSTALLED_CASES,SOURCE_ROOT,INSTALLED_ROOT}='""' \
        -I harness -I coverage/faulty -I reference -I reference/include \
        -isystem "$headers" -isystem /usr/include/SDL2
echo "The C compiles against musl's headers."
