package main

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/imports"
)

// callSets are the types in package bridge whose methods the page calls.
var callSets = []string{"GameCalls", "SearchCalls"}

// recordType is a parameter that the page gives as a record's text.
const recordType = "*diplomat/solitaire.Game"

type call struct {
	*types.Func
	result  types.Type // nil if it has none
	refuses bool       // it returns an error too
}

func callsOf(pkg *types.Package, set string) (calls []call) {
	for method := range pkg.Scope().Lookup(set).Type().(*types.Named).Methods() {
		c := call{Func: method}
		for result := range method.Signature().Results().Variables() {
			if result.Type().String() == "error" {
				c.refuses = true
			} else {
				c.result = result.Type()
			}
		}
		if method.Exported() {
			calls = append(calls, c)
		}
	}
	return calls
}

// glue is Go code that carries calls from JavaScript and their results back,
// with no reflection, which would swell the download.
type glue struct {
	strings.Builder
	imports []string
	structs []*types.Named
}

func wasmGlue(pkg *types.Package) (string, error) {
	g := &glue{imports: []string{"errors", "syscall/js"}}
	fmt.Fprint(g, "func (c *calls) call(name string, args []js.Value) (any, error) {\nswitch name {\n")
	for _, set := range callSets {
		for _, c := range callsOf(pkg, set) {
			g.writeCase(c)
		}
	}
	fmt.Fprint(g, "}\nreturn nil, errors.New(\"the engine has no call named \" + name)\n}\n")
	for i := 0; i < len(g.structs); i++ {
		t := g.structs[i]
		fmt.Fprintf(g, "\nfunc %sValue(v %s) any {\nreturn object{\n", camel(t.Obj().Name()), g.name(t))
		for _, f := range fieldsOf(t.Underlying().(*types.Struct)) {
			fmt.Fprintf(g, "%q: %s,\n", f.key, g.value("v."+f.Name(), f.Type()))
		}
		fmt.Fprint(g, "}\n}\n")
	}
	code := "//go:build js && wasm\n\npackage main\n\nimport (\n\"" + strings.Join(g.imports, "\"\n\"") + "\"\n)\n\n" + g.String()
	formatted, err := imports.Process("calls.go", []byte(code), &imports.Options{FormatOnly: true, Comments: true})
	return "\n" + string(formatted), err
}

func (g *glue) writeCase(c call) {
	fmt.Fprintf(g, "case %q:\n", camel(c.Name()))
	var args []string
	for p := range c.Signature().Params().Variables() {
		args = append(args, g.argument(fmt.Sprintf("args[%d]", len(args)), p))
	}
	invocation := "c." + c.Name() + "(" + strings.Join(args, ", ") + ")"
	switch {
	case c.result == nil:
		fmt.Fprintf(g, "return nil, %s\n", invocation)
	case c.refuses:
		fmt.Fprintf(g, "v, err := %s\nreturn %s, err\n", invocation, g.value("v", c.result))
	default:
		fmt.Fprintf(g, "return %s, nil\n", g.value(invocation, c.result))
	}
}

func (g *glue) name(t types.Type) string {
	return types.TypeString(t, func(p *types.Package) string {
		g.imports = append(g.imports, p.Path())
		return p.Name()
	})
}

// argument returns the expression that reads a parameter from a js.Value.
func (g *glue) argument(from string, p *types.Var) string {
	switch t := p.Type(); {
	case t.String() == recordType:
		fmt.Fprintf(g, "%s, err := solitaire.ParseRecord(%s.String())\nif err != nil {\nreturn nil, err\n}\n", p.Name(), from)
		return p.Name()
	case isBasic(t, types.IsString):
		return g.name(t) + "(" + from + ".String())"
	case isBasic(t, types.IsNumeric):
		return g.name(t) + "(" + from + ".Float())"
	case isBasic(t, types.IsBoolean):
		return from + ".Bool()"
	}
	return "texts(" + from + ")"
}

// value returns the expression that makes a Go value fit for js.ValueOf.
func (g *glue) value(of string, t types.Type) string {
	each := func(item types.Type) string {
		return "func(v " + g.name(item) + ") any { return " + g.value("v", item) + " }"
	}
	switch {
	case t.String() == "diplomat/card.Card":
		return "cardCodes[" + of + "]"
	case t.String() == messageType:
		return "messageValue(" + of + ")"
	case isText(t):
		return of + ".String()"
	}
	switch under := t.Underlying().(type) {
	case *types.Pointer:
		return "nullable(" + of + ", " + each(under.Elem()) + ")"
	case *types.Slice:
		return "list(" + of + ", " + each(under.Elem()) + ")"
	case *types.Array:
		return "list(" + of + "[:], " + each(under.Elem()) + ")"
	case *types.Struct:
		named := t.(*types.Named)
		if !slices.Contains(g.structs, named) {
			g.structs = append(g.structs, named)
		}
		return camel(named.Obj().Name()) + "Value(" + of + ")"
	}
	return t.Underlying().String() + "(" + of + ")"
}
