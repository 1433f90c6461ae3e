package protocol

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

const typeScriptFile = "../../../web/table/protocol.ts"

// UPDATE=1 rewrites the file.
func TestTypeScriptMatches(t *testing.T) {
	want := typeScript(t)
	if os.Getenv("UPDATE") != "" {
		if err := os.WriteFile(typeScriptFile, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(typeScriptFile); err != nil || string(got) != want {
		t.Fatalf("%s is stale (%v): run UPDATE=1 go test ./internal/table/protocol", typeScriptFile, err)
	}
}

func typeScript(t *testing.T) string {
	declarations := declarations(t)
	values := map[string][]string{}
	for _, d := range declarations {
		for _, spec := range d.Specs {
			if v, ok := spec.(*ast.ValueSpec); ok && v.Type != nil {
				values[tsType(v.Type)] = append(values[tsType(v.Type)], v.Values[0].(*ast.BasicLit).Value)
			}
		}
	}
	var out strings.Builder
	fmt.Fprintf(&out, "// Generated from internal/table/protocol. To rewrite: UPDATE=1 go test ./internal/table/protocol\n\nexport const protocolVersion = %d;\n", Version)
	for _, d := range declarations {
		spec, ok := d.Specs[0].(*ast.TypeSpec)
		if !ok {
			continue
		}
		name := tsType(spec.Name)
		out.WriteString("\n" + tsComment("", d.Doc))
		if fields, ok := spec.Type.(*ast.StructType); ok {
			fmt.Fprintf(&out, "export interface %s {\n%s}\n", name, tsFields(fields))
		} else {
			fmt.Fprintf(&out, "export type %s =\n  | %s;\n", name, strings.Join(values[name], "\n  | "))
		}
	}
	return out.String()
}

func declarations(t *testing.T) (all []*ast.GenDecl) {
	names, _ := filepath.Glob("*.go")
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		for _, d := range file.Decls {
			if d, ok := d.(*ast.GenDecl); ok {
				all = append(all, d)
			}
		}
	}
	return all
}

func tsFields(s *ast.StructType) string {
	var out strings.Builder
	for _, f := range s.Fields.List {
		key, options, _ := strings.Cut(reflect.StructTag(strings.Trim(f.Tag.Value, "`")).Get("json"), ",")
		if options != "" {
			key += "?"
		}
		fmt.Fprintf(&out, "%s  %s: %s;\n", tsComment("  ", f.Doc), key, tsType(f.Type))
	}
	return out.String()
}

func tsComment(indent string, doc *ast.CommentGroup) string {
	if doc == nil {
		return ""
	}
	return indent + "/** " + strings.Join(strings.Fields(doc.Text()), " ") + " */\n"
}

// These Go names differ in TypeScript, some because browsers have taken them.
var tsNames = map[string]string{
	"int": "number", "int64": "number", "float64": "number", "bool": "boolean",
	"Error": "Refusal", "Event": "GameEvent", "Request": "ClientRequest",
}

func tsType(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.StarExpr:
		return tsType(e.X)
	case *ast.ArrayType:
		return tsType(e.Elt) + "[]"
	case *ast.MapType:
		return "Record<string, " + tsType(e.Value) + ">"
	}
	name := e.(*ast.Ident).Name
	if other, ok := tsNames[name]; ok {
		return other
	}
	return name
}
