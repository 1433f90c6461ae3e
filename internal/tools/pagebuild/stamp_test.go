package main

import (
	"slices"
	"testing"
	"testing/fstest"
)

func TestStampGoesStaleWithContentButNotLineEndings(t *testing.T) {
	stampOf := func(content string) string {
		stamp, err := hashFiles(fstest.MapFS{"a.ts": {Data: []byte(content)}}, []string{"a.ts"})
		if err != nil {
			t.Fatal(err)
		}
		return stamp
	}
	dist := fstest.MapFS{stampFile: {Data: []byte(stampOf("one\n") + "\n")}}
	if err := checkStamp(dist, stampOf("one\r\n")); err != nil {
		t.Error(err)
	}
	if checkStamp(dist, stampOf("two\n")) == nil || checkStamp(fstest.MapFS{}, stampOf("one\n")) == nil {
		t.Error("stale or missing pages passed the check")
	}
}

func TestSourcesIncludeTheEngine(t *testing.T) {
	t.Chdir("../../..")
	sources, err := listSources()
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"solitaire/game.go", "internal/solitaire/advice/daily.txt", "cmd/solitaire-wasm/main.go", "internal/table/room/hub.go", "web/solitaire/page/main.tsx"} {
		if !slices.Contains(sources, want) {
			t.Errorf("%s is not among the sources", want)
		}
	}
}
