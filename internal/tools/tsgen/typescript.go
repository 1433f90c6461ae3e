package main

import (
	"cmp"
	"fmt"
	"go/types"
	"slices"
	"strings"
)

// These Go names differ in TypeScript, some because browsers have taken them.
var renamed = map[string]string{
	protocolPackage + ".Error":       "Refusal",
	protocolPackage + ".Event":       "GameEvent",
	protocolPackage + ".Message":     "Frame",
	protocolPackage + ".MessageType": "FrameType",
	protocolPackage + ".Version":     "protocolVersion",
}

// These Go types have a TypeScript type that is not declared from them.
var given = map[string]string{
	"diplomat/solitaire.Variant": "GameName",
	messageType:                  "Message",
	recordType:                   "string",
}

const messageType = "diplomat/internal/message.Message"

// module is a TypeScript file. It declares each named type that it mentions.
type module struct {
	strings.Builder
	src   *source
	types []*types.TypeName
	// words is the way from the file to web/shared/words, which it imports if it hasMessages.
	words       string
	hasMessages bool
}

func (m *module) printf(format string, args ...any) { fmt.Fprintf(m, format, args...) }

func (m *module) comment(indent string, of types.Object) {
	if doc := m.src.docs[of.Pos()]; doc != nil {
		m.printf("%s/** %s */\n", indent, strings.Join(strings.Fields(doc.Text()), " "))
	}
}

func nameOf(object types.Object, usual string) string {
	return cmp.Or(renamed[object.Pkg().Path()+"."+object.Name()], usual)
}

// constants declares a package's constants, but for those that make up a union of strings.
func (m *module) constants(pkg *types.Package) {
	m.printf("\n")
	for _, c := range exported[*types.Const](m.src, pkg) {
		if _, named := c.Type().(*types.Named); !named || !isBasic(c.Type(), types.IsString) {
			m.printf("export const %s = %s;\n", nameOf(c, camel(c.Name())), c.Val().ExactString())
		}
	}
}

func (m *module) typeOf(t types.Type) string {
	m.hasMessages = m.hasMessages || t.String() == messageType
	if name, ok := given[t.String()]; ok {
		return name
	}
	switch t := types.Unalias(t).(type) {
	case *types.Pointer:
		return m.typeOf(t.Elem())
	case *types.Map:
		return "Record<string, " + m.typeOf(t.Elem()) + ">"
	case *types.Named:
		if isText(t) && !isBasic(t, types.IsString) {
			return "string"
		}
		if !slices.Contains(m.types, t.Obj()) {
			m.types = append(m.types, t.Obj())
		}
		return nameOf(t.Obj(), t.Obj().Name())
	case interface{ Elem() types.Type }:
		return m.typeOf(t.Elem()) + "[]"
	}
	switch {
	case isBasic(t, types.IsString):
		return "string"
	case isBasic(t, types.IsBoolean):
		return "boolean"
	case isBasic(t, types.IsNumeric):
		return "number"
	}
	return "unknown"
}

func (m *module) nullableTypeOf(t types.Type) string {
	if _, ok := t.(*types.Pointer); ok {
		return m.typeOf(t) + " | null"
	}
	return m.typeOf(t)
}

// finish declares the types mentioned so far, and those that they mention in turn.
func (m *module) finish() string {
	for i := 0; i < len(m.types); i++ {
		t := m.types[i]
		m.printf("\n")
		m.comment("", t)
		if fields, ok := t.Type().Underlying().(*types.Struct); ok {
			m.declareInterface(nameOf(t, t.Name()), fields)
		} else {
			m.printf("export type %s =%s;\n", nameOf(t, t.Name()), m.union(t))
		}
	}
	if m.hasMessages {
		return "import type { Message } from \"" + m.words + "\";\n" + m.String()
	}
	return m.String()
}

func (m *module) declareInterface(name string, s *types.Struct) {
	m.printf("export interface %s {\n", name)
	m.declareFields("  ", s)
	m.printf("}\n")
}

func (m *module) declareFields(indent string, s *types.Struct) {
	for _, f := range fieldsOf(s) {
		m.comment(indent, f)
		m.printf("%s", indent)
		switch {
		case f.optional:
			m.printf("%s?: %s;\n", f.key, m.typeOf(f.Type()))
		case f.tagged:
			m.printf("%s: %s;\n", f.key, m.typeOf(f.Type()))
		default:
			m.printf("%s: %s;\n", f.key, m.nullableTypeOf(f.Type()))
		}
	}
}

// union lists a string type's constants. Any other type is what it is made of.
func (m *module) union(t *types.TypeName) (members string) {
	for _, c := range exported[*types.Const](m.src, t.Pkg()) {
		if c.Type() == t.Type() && isBasic(c.Type(), types.IsString) {
			members += "\n  | " + c.Val().ExactString()
		}
	}
	return cmp.Or(members, " "+m.typeOf(t.Type().Underlying()))
}
