# Tools that the machine lacks are installed under .tools.
export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/.tools/conda/bin:$(PATH)

FUZZTIME ?= 5m

.PHONY: test tools lint fresh test-go test-browser pages bench fuzz release

test: lint fresh test-go test-browser

tools:
	sh scripts/install-tools.sh

lint: tools
	env golangci-lint run ./...
	env GOOS=js GOARCH=wasm golangci-lint run ./cmd/solitaire-wasm
	npx biome ci .
	npx tsc

fresh: tools
	go run ./internal/tools/pagebuild -check

test-go: tools
	go test -race -timeout 30m ./...

test-browser: tools
	npx playwright test

pages: tools
	go generate ./web

bench: tools
	sh scripts/bench.sh $(PARTS)

fuzz:
	sh scripts/fuzz.sh $(FUZZTIME)

release:
	go run ./internal/tools/release $(VERSION)
