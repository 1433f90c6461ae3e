package main

import (
	"errors"
	"path"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// addBundle bundles a script with all that it imports, and returns the names
// of the assets made. The constants replace global names in the source.
func (s site) addBundle(name, entry string, constants map[string]string) ([]string, error) {
	goRoot, err := goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	result := api.Build(api.BuildOptions{
		EntryPointsAdvanced: []api.EntryPoint{{InputPath: entry, OutputPath: name}},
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
		Loader:            map[string]api.Loader{".woff2": api.LoaderFile, ".svg": api.LoaderFile, ".png": api.LoaderFile, ".md": api.LoaderText},
		Plugins:           []api.Plugin{courtPlugin},
	})
	if problems := append(result.Errors, result.Warnings...); len(problems) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(problems, api.FormatMessagesOptions{}), ""))
	}
	var assets []string
	for _, file := range result.OutputFiles {
		asset := filepath.Base(file.Path)
		s[path.Join("assets", asset)] = file.Contents
		assets = append(assets, asset)
	}
	return assets, nil
}
