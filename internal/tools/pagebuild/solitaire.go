package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
)

const (
	enginePackage = "./cmd/solitaire-wasm"
	publicDir     = "web/solitaire/public"
)

// addSolitaire adds the solitaire, which names everything by relative address
// so that it works under any path. files.json lists what it needs, for the
// static export; the service worker keeps the same files for offline play.
func (s site) addSolitaire() error {
	engine, err := s.addEngine()
	if err != nil {
		return err
	}
	worker, err := s.addBundle("worker", "web/solitaire/engine/worker.ts", nil)
	if err != nil {
		return err
	}
	assets, err := s.addBundle("solitaire", "web/solitaire/main.tsx", map[string]string{
		"ENGINE_FILE": strconv.Quote(engine),
		"WORKER_FILE": strconv.Quote(worker[0]),
	})
	if err != nil {
		return err
	}
	assets = append(assets, engine)
	if err := s.addPage("web/solitaire/index.html", "solitaire/index.html", "assets/", assets); err != nil {
		return err
	}
	files, err := s.addPublicFiles()
	if err != nil {
		return err
	}
	for _, asset := range slices.Concat(assets, worker) {
		files = append(files, path.Join("assets", asset))
	}
	slices.Sort(files)
	if s["solitaire/files.json"], err = json.Marshal(files); err != nil {
		return err
	}
	return s.addServiceWorker()
}

// addEngine stores the engine gzipped, since static hosts seldom compress it.
func (s site) addEngine() (string, error) {
	dir, err := os.MkdirTemp("", "diplomat-engine")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	file := filepath.Join(dir, "engine.wasm")
	if _, err := goTool("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", file, enginePackage); err != nil {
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
	return s.addAsset("engine", ".wasm.gz", packed.Bytes()), nil
}

// addPublicFiles adds the files that must keep their names.
func (s site) addPublicFiles() ([]string, error) {
	entries, err := os.ReadDir(publicDir)
	if err != nil {
		return nil, err
	}
	names := []string{"licences.txt"}
	if s["solitaire/licences.txt"], err = licences(); err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if s["solitaire/"+entry.Name()], err = os.ReadFile(path.Join(publicDir, entry.Name())); err != nil {
			return nil, err
		}
		names = append(names, entry.Name())
	}
	return names, nil
}

func (s site) addServiceWorker() error {
	files := s["solitaire/files.json"]
	release := sha256.Sum256(slices.Concat(files, s["solitaire/index.html"]))
	scratch := site{}
	script, err := scratch.addBundle("sw", "web/solitaire/offline/service-worker.ts", map[string]string{
		"OFFLINE_FILES": string(files),
		"RELEASE":       fmt.Sprintf(`"%x"`, release[:6]),
	})
	if err != nil {
		return err
	}
	s["solitaire/sw.js"] = scratch[path.Join("assets", script[0])]
	return nil
}
