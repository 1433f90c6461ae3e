package main

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"
)

// The drawings come as React components, from which only the paths are taken.
var courtSource = sync.OnceValues(func() ([]byte, error) {
	return os.ReadFile("node_modules/@letele/playing-cards/dist/index.esm.js")
})

var (
	courtLayer = regexp.MustCompile(`id: "([CDHS])-([JQK])_svg__\w+",\s+preserveAspectRatio: "none",\s+viewBox: "0 0 1300 2000"\s+\}, [^{]+\{([^}]+)\}`)
	property   = regexp.MustCompile(`(\w+): "?([^"\n]*?)"?,?\n`)
	fraction   = regexp.MustCompile(`-?\d*\.\d+`)
	// The drawings' screen primaries become printer's inks.
	inks = map[string]string{"#FC4": "#e3b552", "red": "#bf3434", "#44F": "#2c4f7c", "": "#1f2430"}
)

// courtPlugin lets a style sheet name a court figure as url("court:QH").
var courtPlugin = api.Plugin{Name: "courts", Setup: func(build api.PluginBuild) {
	build.OnResolve(api.OnResolveOptions{Filter: `^court:[JQK][CDHS]$`}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		return api.OnResolveResult{Path: strings.TrimPrefix(args.Path, "court:") + ".svg", Namespace: "court"}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: `.`, Namespace: "court"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		svg, err := courtFigure(args.Path[:2])
		return api.OnLoadResult{Contents: &svg, Loader: api.LoaderFile}, err
	})
}}

var courtLayers = sync.OnceValues(func() (map[string]string, error) {
	source, err := courtSource()
	figures := map[string]string{}
	for _, layer := range courtLayer.FindAllStringSubmatch(string(source), -1) {
		// The source lists each figure's layers from the top one down.
		code := layer[2] + layer[1]
		figures[code] = layerPath(layer[3]) + figures[code]
	}
	return figures, err
})

// courtFigure draws the upper part of a double-headed figure.
func courtFigure(code string) (string, error) {
	figures, err := courtLayers()
	if err != nil {
		return "", err
	}
	if figures[code] == "" {
		return "", fmt.Errorf("@letele/playing-cards has no figure for %s", code)
	}
	return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -30 1300 1400" preserveAspectRatio="none" stroke-linecap="round" stroke-linejoin="round">` +
		`<use href="#half" transform="rotate(180 650 1000)"/><g id="half">` + figures[code] + `</g></svg>`, nil
}

func layerPath(properties string) string {
	p := map[string]string{}
	for _, match := range property.FindAllStringSubmatch(properties, -1) {
		p[match[1]] = match[2]
	}
	outline := fraction.ReplaceAllStringFunc(p["d"], toOneDecimal)
	if p["stroke"] != "" {
		return fmt.Sprintf(`<path fill="none" stroke="#22324f" stroke-width="%s" d="%s"/>`, p["strokeWidth"], outline)
	}
	return fmt.Sprintf(`<path fill="%s" d="%s"/>`, inks[p["fill"]], outline)
}

// toOneDecimal cuts a third off the drawings, and moves no line visibly.
func toOneDecimal(number string) string {
	value, _ := strconv.ParseFloat(number, 64)
	rounded := strconv.FormatFloat(value, 'f', 1, 64)
	if number[0] == '.' {
		// Its point was all that parted it from the number before.
		return " " + rounded
	}
	return rounded
}
