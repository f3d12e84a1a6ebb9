#!/bin/sh
# Usage: own_graphs.sh QIREF, in the project's root.
# The graphs that docs/graphs.md shows pass, and so does each shipped graph of moves as a user's own.
set -eu
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
awk -v to="$folder" '/^```/ { file = /yaml/ ? to "/doc" NR ".yaml" : ""; next } file { print > file }' docs/graphs.md
test "$(find "$folder" -name 'doc*' | wc -l)" -eq 2
for table in cases/xiangqi/*/columns.json cases/checkers/*/columns.json; do
    topic=$(dirname "$table")
    cp "$topic/graph.yaml" "$folder/$(basename "$topic").yaml"
done
"$1" graph "$folder" >/dev/null
"$1" run "$folder" cases/xiangqi/horse
