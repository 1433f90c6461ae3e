// Release builds the archives for Linux, macOS and Windows into ./release.
//
//	go run ./internal/tools/release [VERSION]
//
// Without a version, it uses git's name for the commit.
package main

import (
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

const folder = "release"

func main() {
	log.SetFlags(0)
	if err := release(os.Args[1:]); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(args []string) error {
	if len(args) == 0 {
		described, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
		if err != nil {
			return fmt.Errorf("git cannot name this commit (%w): give a version", err)
		}
		args = strings.Fields(string(described))
	}
	if len(args) != 1 || !regexp.MustCompile(`^\w[\w.+-]*$`).MatchString(args[0]) {
		return fmt.Errorf("give one version, such as v1.0.0, not %q", args)
	}
	if _, err := goCommand(nil, "run", "./internal/tools/pagebuild", "-check"); err != nil {
		return fmt.Errorf("the built pages are stale: %w", err)
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var sums strings.Builder
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			name, archive, err := build(args[0], system, processor)
			if err == nil {
				err = os.WriteFile(filepath.Join(folder, name), archive, 0o644)
			}
			if err != nil {
				return fmt.Errorf("%s/%s: %w", system, processor, err)
			}
			fmt.Println(filepath.Join(folder, name))
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		}
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

func build(version, system, processor string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "diplomat-release-")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = strings.Join([]string{"diplomat", version, strings.Replace(system, "darwin", "macos", 1), processor}, "-")
	root := filepath.Join(stage, name)
	if err := os.CopyFS(filepath.Join(root, "docs"), os.DirFS("docs")); err != nil {
		return "", nil, err
	}
	for _, file := range []string{"README.md", "LICENSE"} {
		text, err := os.ReadFile(file)
		if err == nil {
			err = os.WriteFile(filepath.Join(root, file), text, 0o644)
		}
		if err != nil {
			return "", nil, err
		}
	}
	target := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + processor}
	if err := writeLicences(filepath.Join(root, "LICENSE-modules"), target); err != nil {
		return "", nil, err
	}
	_, err = goCommand(target,
		"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -X diplomat/internal/cli.version="+version, "-o", root, "./cmd/diplomat")
	if err != nil {
		return "", nil, err
	}
	if system == "windows" {
		archive, err = packZip(os.DirFS(stage))
		return name + ".zip", archive, err
	}
	archive, err = packTar(os.DirFS(stage))
	return name + ".tar.gz", archive, err
}

func goCommand(env []string, args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	return cmd.Output()
}
