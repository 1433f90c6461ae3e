package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	quotedKind = regexp.MustCompile(`"([a-z]\w*(?:\.[\w-]+)+)"`)
	notProduct = regexp.MustCompile(`^(\..+|node_modules|e2e|locales|internal/tools|web/dist|web/testing)$|_test\.go$|\.test\.ts$`)
	fileName   = regexp.MustCompile(`\.(go|js|json|html|txt|db|css|xml|sql|bin|png|jpg)$`)
)

// checkSources finds kinds that no source names, and uses in Go that do not fit the catalogue.
func checkSources(root fs.FS, kinds map[string]arguments) error {
	unused := maps.Clone(kinds)
	topics := map[string]bool{}
	for kind := range kinds {
		topics[topicOf(kind)] = true
	}
	var problems []error
	err := fs.WalkDir(root, ".", func(file string, entry fs.DirEntry, err error) error {
		switch skipped := notProduct.MatchString(file); {
		case err != nil:
			return err
		case skipped && entry.IsDir():
			return fs.SkipDir
		case skipped || !slices.Contains([]string{".go", ".ts", ".tsx"}, path.Ext(file)):
			return nil
		}
		source, err := fs.ReadFile(root, file)
		for _, match := range quotedKind.FindAllSubmatch(source, -1) {
			delete(unused, string(match[1]))
		}
		if path.Ext(file) == ".go" {
			problems = append(problems, checkGo(file, source, kinds, topics))
		}
		return err
	})
	for _, kind := range slices.Sorted(maps.Keys(unused)) {
		problems = append(problems, fmt.Errorf("%s is never used", kind))
	}
	return errors.Join(append(problems, err)...)
}

func topicOf(kind string) string { return strings.Split(kind, ".")[0] }

func checkGo(file string, source []byte, kinds map[string]arguments, topics map[string]bool) error {
	files := token.NewFileSet()
	tree, err := parser.ParseFile(files, file, source, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	complain := func(at ast.Node, format string, args ...any) {
		err = errors.Join(err, fmt.Errorf("%s: %s", files.Position(at.Pos()), fmt.Sprintf(format, args...)))
	}
	for node := range ast.Preorder(tree) {
		if kind := literal(node); kinds[kind] == nil && topics[topicOf(kind)] && quotedKind.FindString(strconv.Quote(kind)) == strconv.Quote(kind) && !fileName.MatchString(kind) {
			complain(node, "%s is not in the catalogue", kind)
		}
		call, isCall := node.(*ast.CallExpr)
		if !isCall || call.Ellipsis.IsValid() {
			continue
		}
		callee := string(source[files.Position(call.Fun.Pos()).Offset:files.Position(call.Fun.End()).Offset])
		at := slices.IndexFunc(call.Args, func(arg ast.Expr) bool { return kinds[literal(arg)] != nil })
		if callee == "message.New" && at != 0 && literal(call.Args[0]) != "" && !topics[topicOf(literal(call.Args[0]))] {
			complain(call, "%s is not in the catalogue", literal(call.Args[0]))
		}
		// Another function may add arguments of its own.
		if callee != "message.New" || at != 0 {
			continue
		}
		kind := literal(call.Args[0])
		var given []string
		for i := 1; i < len(call.Args); i += 2 {
			given = append(given, literal(call.Args[i]))
		}
		for name := range kinds[kind] {
			if !slices.Contains(given, name) || len(call.Args)%2 == 0 {
				complain(call, "%s needs %s", kind, name)
			}
		}
	}
	return err
}

// literal returns the value of a string literal, or "".
func literal(node ast.Node) string {
	if lit, ok := node.(*ast.BasicLit); ok && lit.Kind == token.STRING {
		text, _ := strconv.Unquote(lit.Value)
		return text
	}
	return ""
}
