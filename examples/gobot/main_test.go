package main

import (
	"go/build"
	"strings"
	"testing"
)

func TestItBeatsRandom(t *testing.T) {
	if share, err := winShare("random", 4); err != nil || share < 0.7 {
		t.Errorf("it won %v: %v", share, err)
	}
}

func TestItImportsOnlyPublicPackages(t *testing.T) {
	example, err := build.ImportDir(".", 0)
	if err != nil || strings.Contains(strings.Join(example.Imports, " "), "/internal") {
		t.Errorf("it imports %v: %v", example.Imports, err)
	}
}
