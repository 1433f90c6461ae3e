package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

const listGoFiles = `{{if and .Module .Module.Main}}{{$dir := .ImportPath}}` +
	`{{range .GoFiles}}{{$dir}}/{{.}} {{end}}{{range .EmbedFiles}}{{$dir}}/{{.}} {{end}}{{end}}`

// listSources names every file that the built pages depend on.
func listSources() ([]string, error) {
	listed, err := goTool("list", "-deps", "-f", listGoFiles, enginePackage(games[0]), enginePackage(games[1]))
	if err != nil {
		return nil, err
	}
	files := []string{"package-lock.json", "tsconfig.json", "docs/figures.json"}
	for file := range strings.FieldsSeq(listed) {
		files = append(files, strings.TrimPrefix(file, "diplomat/"))
	}
	messages, _ := fs.Glob(os.DirFS("."), "locales/*/*.json")
	files = append(files, messages...)
	for _, dir := range []string{"web/app", "web/devices", "web/home", "web/shared", "web/site", "web/solitaire", "web/table", "internal/tools/pagebuild"} {
		err := fs.WalkDir(os.DirFS("."), dir, func(file string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && !strings.HasSuffix(file, "_test.go") && !strings.HasSuffix(file, ".test.ts") && !strings.HasPrefix(entry.Name(), ".") {
				files = append(files, file)
			}
			return err
		})
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return files, nil
}

// hashFiles ignores line endings, which git may change on checkout.
func hashFiles(root fs.FS, files []string) (string, error) {
	sum := sha256.New()
	for _, file := range slices.Sorted(slices.Values(files)) {
		content, err := fs.ReadFile(root, file)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(sum, "%s %x\n", file, sha256.Sum256(bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))))
	}
	return fmt.Sprintf("%x", sum.Sum(nil)), nil
}

func checkStamp(dist fs.FS, want string) error {
	have, err := fs.ReadFile(dist, stampFile)
	if err != nil || strings.TrimSpace(string(have)) != want {
		return errors.New(distDir + " is stale: run go generate ./web and commit it")
	}
	return nil
}

// addAsset stores content under a name that changes whenever it does, so that
// browsers may keep it for ever. It returns that name.
func (s site) addAsset(stem, extension string, content []byte) string {
	sum := sha256.Sum256(content)
	name := fmt.Sprintf("%s-%X%s", stem, sum[:4], extension)
	s[path.Join("assets", name)] = content
	return name
}
