package main

import (
	"encoding/json"
	"errors"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// onDemand names the scripts that no page links. They are those that pair devices.
const onDemand = "devices"

// addBundle bundles one script with all that it imports, and returns the names of its assets.
func (s site) addBundle(name, entry string, constants map[string]string) ([]string, error) {
	assets, err := s.addBundles(map[string]string{name: entry}, constants)
	return assets[name], err
}

// addBundles bundles scripts, by name. What they share goes in files of its own, so that a visit fetches it once.
// It returns the assets that each needs at once, and under onDemand those that any of them may import later.
// The constants replace global names in the source.
func (s site) addBundles(entries, constants map[string]string) (map[string][]string, error) {
	var points []api.EntryPoint
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		points = append(points, api.EntryPoint{InputPath: entries[name], OutputPath: name})
	}
	goRoot, err := goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	result := api.Build(api.BuildOptions{
		EntryPointsAdvanced: points,
		Splitting:           len(points) > 1,
		Metafile:            true,
		Outdir:              distDir,
		EntryNames:          "[name]-[hash]",
		AssetNames:          "[name]-[hash]",
		Bundle:              true,
		Format:              api.FormatESModule,
		Engines: []api.Engine{
			{Name: api.EngineChrome, Version: "111"},
			{Name: api.EngineFirefox, Version: "115"},
			{Name: api.EngineSafari, Version: "16.4"},
		},
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		Charset:           api.CharsetUTF8,
		Define:            constants,
		Alias:             map[string]string{"go-wasm-exec": filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")},
		Loader:            map[string]api.Loader{".woff2": api.LoaderFile, ".svg": api.LoaderFile, ".png": api.LoaderFile},
		Plugins:           []api.Plugin{courtPlugin},
	})
	if problems := append(result.Errors, result.Warnings...); len(problems) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(problems, api.FormatMessagesOptions{}), ""))
	}
	for _, file := range result.OutputFiles {
		s[path.Join("assets", filepath.Base(file.Path))] = file.Contents
	}
	var built metafile
	err = json.Unmarshal([]byte(result.Metafile), &built)
	assets := map[string][]string{}
	for name, entry := range entries {
		for file, output := range built.Outputs {
			if output.EntryPoint == entry {
				assets[name] = built.needs(nil, file)
			}
		}
	}
	for _, file := range slices.Sorted(maps.Keys(built.Outputs)) {
		if entry := built.Outputs[file].EntryPoint; entry != "" && !slices.Contains(slices.Collect(maps.Values(entries)), entry) {
			assets[onDemand] = built.needs(assets[onDemand], file)
		}
	}
	return assets, err
}

// metafile is esbuild's account of the files that it made.
type metafile struct {
	Outputs map[string]struct {
		EntryPoint, CSSBundle string
		Imports               []struct{ Path, Kind string }
	}
}

// needs adds a file to a list of assets, after all that it needs at once.
func (m metafile) needs(assets []string, file string) []string {
	output, made := m.Outputs[file]
	if !made || slices.Contains(assets, path.Base(file)) {
		return assets
	}
	assets = m.needs(assets, output.CSSBundle)
	for _, imported := range output.Imports {
		if imported.Kind != "dynamic-import" {
			assets = m.needs(assets, imported.Path)
		}
	}
	return append(assets, path.Base(file))
}
