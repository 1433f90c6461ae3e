package main

import (
	"cmp"
	"errors"
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// source is type-checked Go, with its doc comments.
type source struct {
	root     string // the module's folder
	files    *token.FileSet
	packages map[string]*types.Package
	docs     map[token.Pos]*ast.CommentGroup // by the position of the name that they describe
}

func loadSource(paths ...string) (*source, error) {
	src := &source{files: token.NewFileSet(), packages: map[string]*types.Package{}, docs: map[token.Pos]*ast.CommentGroup{}}
	mode := packages.NeedName | packages.NeedImports | packages.NeedTypes | packages.NeedSyntax | packages.NeedModule
	loaded, err := packages.Load(&packages.Config{Mode: mode, Fset: src.files}, paths...)
	if err != nil {
		return nil, err
	}
	if packages.PrintErrors(loaded) > 0 {
		return nil, errors.New("the Go code does not compile")
	}
	for _, p := range loaded {
		src.root, src.packages[p.PkgPath] = p.Module.Dir, p.Types
		for _, file := range p.Syntax {
			ast.Inspect(file, src.noteDoc)
		}
	}
	return src, nil
}

func (s *source) noteDoc(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.GenDecl:
		if node.Tok == token.TYPE {
			s.docs[node.Specs[0].Pos()] = node.Doc
		}
	case *ast.FuncDecl:
		s.docs[node.Name.Pos()] = node.Doc
	case *ast.Field:
		s.docs[node.Pos()] = node.Doc
	}
	return true
}

// exported lists a package's exported objects of one kind, in the order of its files.
func exported[T types.Object](s *source, pkg *types.Package) (all []T) {
	for _, name := range pkg.Scope().Names() {
		if object, ok := pkg.Scope().Lookup(name).(T); ok && object.Exported() {
			all = append(all, object)
		}
	}
	slices.SortStableFunc(all, func(a, b T) int {
		first, second := s.files.Position(a.Pos()), s.files.Position(b.Pos())
		return cmp.Or(cmp.Compare(first.Filename, second.Filename), first.Line-second.Line)
	})
	return all
}

// field is a struct's field as the pages see it.
type field struct {
	*types.Var
	key              string
	tagged, optional bool
}

// fieldsOf flattens embedded structs, as encoding/json does.
func fieldsOf(s *types.Struct) (fields []field) {
	for i := range s.NumFields() {
		f := s.Field(i)
		tag, tagged := reflect.StructTag(s.Tag(i)).Lookup("json")
		key, options, _ := strings.Cut(tag, ",")
		if inner, ok := f.Type().Underlying().(*types.Struct); ok && f.Embedded() && !tagged {
			fields = append(fields, fieldsOf(inner)...)
		} else if f.Exported() && key != "-" {
			fields = append(fields, field{f, cmp.Or(key, camel(f.Name())), tagged, options != ""})
		}
	}
	return fields
}

func camel(name string) string { return strings.ToLower(name[:1]) + name[1:] }

// isText reports whether a type crosses as the text that its String method writes, as cards and moves do.
func isText(t types.Type) bool {
	method, _, _ := types.LookupFieldOrMethod(t, false, nil, "String")
	return method != nil
}

func isBasic(t types.Type, kind types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&kind != 0
}
