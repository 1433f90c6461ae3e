package main

import (
	"errors"
	"fmt"
	"os"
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
		Loader:            map[string]api.Loader{".woff2": api.LoaderFile, ".svg": api.LoaderFile, ".png": api.LoaderFile},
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

// addPage copies a page's HTML, with tags in its head that load its assets
// from under prefix.
func (s site) addPage(source, target, prefix string, assets []string) error {
	page, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	var head strings.Builder
	for _, asset := range assets {
		if tag, ok := assetTags[path.Ext(asset)]; ok {
			fmt.Fprintf(&head, tag+"\n", prefix+asset)
		} else if strings.HasPrefix(asset, "icon-") && path.Ext(asset) == ".svg" {
			fmt.Fprintf(&head, `<link rel="icon" href="%s">`+"\n", prefix+asset)
		}
	}
	before, after, ok := strings.Cut(string(page), "</head>")
	if !ok {
		return errors.New(source + " has no </head>")
	}
	s[target] = []byte(before + head.String() + "</head>" + after)
	return nil
}

var assetTags = map[string]string{
	".css":   `<link rel="stylesheet" href="%s">`,
	".js":    `<script type="module" src="%s"></script>`,
	".woff2": `<link rel="preload" as="font" crossorigin href="%s">`,
	".gz":    `<link rel="preload" as="fetch" crossorigin href="%s">`,
}

func (s site) addHome() error { return s.addServedPage("home", "index.html") }

func (s site) addTable() error {
	if _, err := os.Stat("web/table/main.tsx"); errors.Is(err, os.ErrNotExist) {
		return nil
	}
	return s.addServedPage("table", "table/index.html")
}

// addServedPage adds a page that only the server shows, at any depth of path.
func (s site) addServedPage(name, target string) error {
	assets, err := s.addBundle(name, "web/"+name+"/main.tsx", nil)
	if err != nil {
		return err
	}
	return s.addPage("web/"+name+"/index.html", target, "/assets/", assets)
}
