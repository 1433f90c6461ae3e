# Tools that the machine lacks are installed under .tools.
export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/.tools/conda/bin:$(PATH)

FUZZTIME ?= 5m

.PHONY: test quick test-unit tools lint fresh test-go test-browser pages bench bots fuzz release

test: lint fresh test-unit test-go test-browser

# For the edit loop: no browser, no race detector, and no server that is broken on purpose.
quick: test-unit
	go run ./internal/tools/catalogue
	npx tsc
	go test $$(go list ./... | grep -v /internal/tools/)

test-unit: tools
	npx vitest run

tools:
	sh scripts/install-tools.sh

lint: tools
	env golangci-lint run ./...
	env GOOS=js GOARCH=wasm golangci-lint run ./cmd/solitaire-wasm ./cmd/table-wasm
	npx biome ci .
	go run ./internal/tools/layers
	go run ./internal/tools/catalogue
	npx tsc

fresh: tools
	go run ./internal/tools/tsgen -check
	go run ./internal/tools/pagebuild -check

# The race detector slows the engines badly, so it runs only where there are goroutines.
concurrent = /(cli|inorder|server|workpool|web|solver|api|arena|botproto|client|present|room|faults|load)(/|$$)

test-go: tools
	go test -race $$(go list ./... | grep -E '$(concurrent)')
	go test $$(go list ./... | grep -vE '$(concurrent)')

test-browser: tools
	npx playwright test

pages: tools
	go generate ./internal/tools/tsgen ./web

bench: tools
	sh scripts/bench.sh $(PARTS)

bots:
	sh scripts/fit-bots.sh

fuzz:
	sh scripts/fuzz.sh $(FUZZTIME)

release:
	go run ./internal/tools/release $(VERSION)
