package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// games each have a page, a worker, and an engine built from Go.
var games = []string{"solitaire", "table"}

// coldPackages are built without inlining. No search spends its time in them, and the table's engine is 7% smaller.
var coldPackages = []string{
	"encoding/json", "fmt", "reflect", "time", "golang.org/x/text/unicode/norm",
	"diplomat/internal/cardwords", "diplomat/internal/message", "diplomat/internal/textin",
	"diplomat/internal/solitaire/advice", "diplomat/internal/solitaire/bridge", "diplomat/internal/solitaire/session",
	"diplomat/internal/table/api", "diplomat/internal/table/language", "diplomat/internal/table/present",
	"diplomat/internal/table/proof", "diplomat/internal/table/protocol", "diplomat/internal/table/puzzle",
	"diplomat/internal/table/room", "diplomat/internal/table/say", "diplomat/internal/table/tagged",
}

func enginePackage(game string) string { return "./cmd/" + game + "-wasm" }

// addGame adds a game's engine and workers, and notes their names among the pages' constants.
func (s site) addGame(game string, constants map[string]string) (b bundle, err error) {
	engine, err := s.addEngine(game)
	if err != nil {
		return b, err
	}
	constants[strings.ToUpper(game)+"_ENGINE"] = strconv.Quote(engine)
	worker, err := s.addBundle(game+"-worker", "web/"+game+"/engine/worker.ts", constants)
	if err != nil {
		return b, err
	}
	b.Loaded, constants[strings.ToUpper(game)+"_WORKER"] = append(worker, engine), strconv.Quote(worker[0])
	if game == "table" {
		b.Early, err = s.addBundle("table-early", "web/table/engine/early.ts", constants)
	}
	return b, err
}

// addEngine stores an engine gzipped, since static hosts seldom compress it.
// Its name does not end in .gz, which some of them would mark as encoded.
func (s site) addEngine(game string) (string, error) {
	dir, err := os.MkdirTemp("", "diplomat-engine")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	file := filepath.Join(dir, "engine.wasm")
	build := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", file}
	for _, name := range coldPackages {
		build = append(build, "-gcflags="+name+"=-l")
	}
	if _, err := goTool(append(build, enginePackage(game))...); err != nil {
		return "", err
	}
	wasm, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	packed := packedBefore(game, wasm)
	if packed == nil {
		// Zopfli's gzip is 5% smaller than Go's, and the first visits' limits need that.
		packed, err = runNode([]byte(`import { gzipAsync } from "@gfx/zopfli";
			import { readFileSync } from "node:fs";
			process.stdout.write(await gzipAsync(readFileSync(` + strconv.Quote(file) + `), { numiterations: 1 }));`))
	}
	return s.addAsset(game+"-engine", ".bin", packed), err
}

// packedBefore returns the engine in web/dist if it has not changed, since packing takes half a minute.
func packedBefore(game string, wasm []byte) []byte {
	files, _ := filepath.Glob(filepath.Join(distDir, "assets", game+"-engine-*"))
	for _, file := range files {
		packed, _ := os.ReadFile(file)
		if unpacker, err := gzip.NewReader(bytes.NewReader(packed)); err == nil {
			if old, _ := io.ReadAll(unpacker); bytes.Equal(old, wasm) {
				return packed
			}
		}
	}
	return nil
}
