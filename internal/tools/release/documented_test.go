package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const root = "../../.."

func output(t *testing.T, dir string, command ...string) string {
	t.Helper()
	var complaints strings.Builder
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Stderr = dir, &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, &complaints)
	}
	return string(out)
}

func TestTheDocumentedStepsUseThePackagesFromAnotherModule(t *testing.T) {
	page, err := os.ReadFile(root + "/docs/go.md")
	if err != nil {
		t.Fatal(err)
	}
	block := func(language string) string {
		_, rest, _ := strings.Cut(string(page), "```"+language+"\n")
		code, _, _ := strings.Cut(rest, "```")
		return code
	}
	checkout, _ := filepath.Abs(root)
	mine := t.TempDir()
	if err := os.Symlink(checkout, filepath.Join(mine, "..", "diplomat")); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(mine, "main.go"), []byte(block("go")), 0o644); err != nil {
		t.Fatal(err)
	}
	if got := output(t, mine, "sh", "-ec", block("sh")); got == "" || got != block("text") {
		t.Errorf("it printed %q", got)
	}
}
