package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"path/filepath"
	"strconv"
)

// games each have a page, a worker, and an engine built from Go.
var games = []string{"solitaire", "table"}

func enginePackage(game string) string { return "./cmd/" + game + "-wasm" }

// addGame adds a game's scripts and engine, and returns the page's assets and then those that it loads for itself.
func (s site) addGame(game string) (linked, loaded []string, err error) {
	engine, err := s.addEngine(game)
	if err != nil {
		return nil, nil, err
	}
	worker, err := s.addBundle(game+"-worker", "web/"+game+"/engine/worker.ts", nil)
	if err != nil {
		return nil, nil, err
	}
	linked, err = s.addBundle(game, "web/"+game+"/main.tsx", map[string]string{
		"ENGINE_FILE": strconv.Quote(engine),
		"WORKER_FILE": strconv.Quote(worker[0]),
	})
	return linked, append(worker, engine), err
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
	if _, err := goTool("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", file, enginePackage(game)); err != nil {
		return "", err
	}
	wasm, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, err = packer.Write(wasm)
	if err := errors.Join(err, packer.Close()); err != nil {
		return "", err
	}
	return s.addAsset(game+"-engine", ".bin", packed.Bytes()), nil
}
