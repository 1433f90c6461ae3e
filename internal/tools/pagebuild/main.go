// Pagebuild builds web/dist from the pages' sources and the games' engines.
// With -check it only tells whether web/dist is up to date. It runs anywhere
// in the module.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	distDir   = "web/dist"
	stampFile = "sources.sha256"
)

// site holds built files by their paths in web/dist.
type site map[string][]byte

func main() {
	checkOnly := flag.Bool("check", false, "build nothing, and fail if web/dist is stale")
	flag.Parse()
	if err := run(*checkOnly); err != nil {
		fmt.Fprintln(os.Stderr, "pagebuild:", err)
		os.Exit(1)
	}
}

func run(checkOnly bool) error {
	goMod, err := goTool("env", "GOMOD")
	if err != nil {
		return err
	}
	if err := os.Chdir(filepath.Dir(goMod)); err != nil {
		return err
	}
	sources, err := listSources()
	if err != nil {
		return err
	}
	stamp, err := hashFiles(os.DirFS("."), sources)
	if err != nil {
		return err
	}
	if checkOnly {
		return checkStamp(os.DirFS(distDir), stamp)
	}
	if _, err := os.Stat("node_modules"); err != nil {
		return errors.New("node_modules is missing: run npm ci")
	}
	built := site{stampFile: []byte(stamp + "\n"), ".keep": nil}
	if err := built.addPages(); err != nil {
		return err
	}
	return built.write(distDir)
}

// goTool runs the go command as for the browser, and returns what it printed.
func goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWASM=satconv,signext", "CGO_ENABLED=0")
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

func (s site) write(dir string) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	for name, content := range s {
		file := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
