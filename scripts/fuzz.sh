#!/bin/sh
# Runs every fuzz target for the given time: fuzz.sh 5m
set -eu
cd "$(dirname "$0")/.."

git grep -o '^func Fuzz[A-Za-z]*' -- '*_test.go' | while IFS=: read -r file declaration; do
	go test -run '^$' -fuzz "^${declaration#func }\$" -fuzztime "$1" "./$(dirname "$file")"
done
