#!/bin/sh
# Measures the figures in docs/. Name some parts, or run them all: bench.sh solver bots
set -eu
cd "$(dirname "$0")/.."

[ $# -gt 0 ] || set -- solver settle coach par bots deduction page load fair

arena() {
	echo "arena $*"
	go run ./cmd/diplomat table arena --games 2000 --seed 52104 "$@"
}

for part in "$@"; do
	case $part in
	solver) go run ./internal/tools/solverbench solver baseline jobs ;;
	settle) go run ./internal/tools/solverbench solver --game diplomat --nodes 100000000 ;;
	coach) go run ./internal/tools/solverbench coach ;;
	par) go run ./internal/tools/solverbench par ;;
	bots)
		for bot in hard medium easy; do arena --bots "$bot,counter,counter,counter"; done
		arena --bots hard,counter,counter,counter --laid-out return
		arena --bots hard,medium,medium,medium
		arena --bots hard,medium,medium,medium --laid-out return
		arena --bots medium,easy,easy,easy
		arena --bots hard,counter,counter
		arena --bots hard,medium,medium
		arena --bots hard,counter,counter,counter,counter,counter
		arena --bots hard,medium,medium,medium,medium,medium
		go test ./internal/table/strategy -run '^$' -bench Exploiter -benchtime 1x -timeout 0
		;;
	deduction)
		go test ./table/bot ./internal/table/deduce -run '^$' -bench . -benchtime 1x -timeout 0 -p 1
		;;
	page) TOOLS=1 npx playwright test solitaire/benchmark.tool ;;
	load)
		go run ./internal/tools/load --rooms 200,500,1000,2000 --for 20s
		go run ./internal/tools/load --rooms 200,2000 --postgres 2
		go run ./internal/tools/load --every 1s,500ms,250ms --for 20s
		go run ./internal/tools/load --bot-rooms 50
		;;
	fair)
		go run ./internal/tools/load --reads 3
		go run ./internal/tools/load --hog
		;;
	*)
		echo "bench.sh: \"$part\" is not one of solver, settle, coach, par, bots, deduction, page, load, fair" >&2
		exit 2
		;;
	esac
done
