#!/bin/sh
# Measures the figures in docs/. Name some parts, or run them all: bench.sh solver bots
set -eu
cd "$(dirname "$0")/.."

parts="solver second settle coach par daily chances bots student lessons deduction review puzzle questions page load slow cost fair upkeep"
[ $# -gt 0 ] || set -- $parts

# Records the first bot's share under a name.
arena() {
	name=$1
	shift
	echo "$name"
	go run ./cmd/diplomat table arena --json --games 1000 --seed 90417 "$@" | go run ./internal/tools/figures/record "bots.$name"
}

league() {
	echo "league $*"
	command=$1
	shift
	go run ./internal/tools/league "$command" -seed 90417 "$@"
}

# Builds them once, however many parts need them.
released_bots() {
	[ -n "${first_hard:-}" ] || . scripts/released-bots.sh
}

# Unpacks release 4adcd10, to measure it side by side.
released_source() {
	second=$(mktemp -d)
	git archive 4adcd10 | tar -x -C "$second"
}

go_bench() {
	go test "$@" -run '^$' -benchtime 1x -timeout 0 -p 1
}

for part in "$@"; do
	case $part in
	solver) go run ./internal/tools/solverbench solver baseline jobs ;;
	second)
		released_source
		for tree in "$second" .; do
			echo "$tree"
			go run -C "$tree" ./internal/tools/solverbench solver --game diplomat,forty-and-eight,congress --deals 3000
		done
		rm -r "$second"
		;;
	daily) go run ./internal/tools/solverbench daily ;;
	settle) go run ./internal/tools/solverbench solver --game diplomat --nodes 100000000 ;;
	coach) go run ./internal/tools/solverbench coach ;;
	par) go run ./internal/tools/solverbench par ;;
	chances) go run ./internal/tools/calibrate play | go run ./internal/tools/calibrate check ;;
	bots)
		released_bots
		arena hard.first --bots "hard,$first_hard,$first_hard,$first_hard"
		arena hard.second --bots "hard,$second_hard,$second_hard,$second_hard"
		for pair in hard.sharp hard.medium hard.counter sharp.medium medium.easy easy.counter; do
			other=${pair#*.}
			arena "$pair" --bots "${pair%.*},$other,$other,$other"
		done
		arena hard.threePlayers --bots hard,medium,medium
		arena hard.sixPlayers --bots hard,medium,medium,medium,medium,medium --games 600
		arena hard.fiveRanks --bots hard,medium,medium,medium --ranks even
		arena hard.return --bots hard,medium,medium,medium --laid-out return
		arena hard.hard --bots hard,hard,hard,hard --games 400
		arena example.counter --bots "exec:python3 examples/bot.py,counter,counter,counter" --games 400 --seed 52104
		;;
	student)
		if [ -n "${BOT:-}" ]; then
			league student "$BOT"
		else
			released_bots
			league student hard
			league student -study 500 -practise 1000 -games 600 hard
			league student -study 100 -games 100 "$second_hard"
		fi
		;;
	lessons) league lessons ;;
	deduction) go_bench ./table/bot ./internal/table/deduce -bench . ;;
	review)
		released_bots
		league advice -games 100 -mistakes 500 -study 200 hard "$second_hard" medium easy
		go_bench ./internal/table/advice -bench .
		TOOLS=1 npx playwright test table/review.tool
		;;
	puzzle)
		go test ./internal/table/puzzle -run '^$' -bench Make -benchtime 200x
		TOOLS=1 npx playwright test table/puzzle.tool
		;;
	questions) go test ./table/question ./internal/table/present -run '^$' -bench . -p 1 ;;
	page) TOOLS=1 npx playwright test benchmark.tool store.tool ;;
	load)
		go run ./internal/tools/load --rooms 200,500,1000,2000 --for 20s
		go run ./internal/tools/load --rooms 200,2000 --postgres 2 --for 20s
		go run ./internal/tools/load --every 1s,500ms,250ms --for 20s
		go run ./internal/tools/load --bot-rooms 50 --for 20s
		;;
	slow) go run ./internal/tools/load --slow 0,100000 ;;
	cost)
		released_source
		for tree in "$second" . "$second" . "$second" .; do
			echo "$tree"
			go run -C "$tree" ./internal/tools/load --rooms 500 --every 1s --for 10s
		done
		rm -r "$second"
		;;
	upkeep) go_bench ./internal/server/store -bench LookingAfter ;;
	fair)
		go run ./internal/tools/load --reads 3 --for 20s
		go run ./internal/tools/load --hog --for 20s
		;;
	*)
		echo "bench.sh: \"$part\" is not one of: $parts" >&2
		exit 2
		;;
	esac
done
