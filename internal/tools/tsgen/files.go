package main

import (
	"encoding/json"
	"fmt"
	"go/types"
	"maps"
	"path"
	"slices"
	"strings"

	"diplomat/card"
	"diplomat/internal/table/api"
	"diplomat/internal/table/habit"
	"diplomat/internal/table/protocol"
	"diplomat/solitaire"
)

const (
	protocolPackage = "diplomat/internal/table/protocol"
	bridgePackage   = "diplomat/internal/solitaire/bridge"
)

func protocolFile(src *source) string {
	pkg := src.packages[protocolPackage]
	m := &module{src: src, words: "../shared/words"}
	requests := map[string]*types.TypeName{}
	for _, t := range exported[*types.TypeName](src, pkg) {
		if name := requestNamed(t.Name()); name != "" {
			requests[name] = t
		} else if t.Name() != "Request" && t.Name() != "OnTurn" {
			m.types = append(m.types, t)
		}
	}
	m.constants(pkg)
	m.printf("export const decks = %s;\n", literal(protocol.Decks))
	rivals := make([]string, len(habit.Levels))
	for i, level := range habit.Levels {
		rivals[i] = level.Bot + ": " + string(literal(level.Rivals))
	}
	m.printf("export const rivals = { %s };\n", strings.Join(rivals, ", "))
	m.printf("export const phrases: Message[] = %s;\n", literal(protocol.Phrases))
	m.declareRequests(requests)
	m.printf("\n/** The calls that a host answers: what each takes, and what it gives. */\nexport interface Calls {\n")
	for _, name := range slices.Sorted(maps.Keys(api.BrowserCalls)) {
		m.printf("  %s: [%s, %s];\n", name, path.Ext(api.BrowserCalls[name].In.String())[1:], path.Ext(api.BrowserCalls[name].Out.String())[1:])
	}
	m.printf("}\n")
	return m.finish()
}

// requestNamed gives the name on the wire of a request's Go type, or nothing.
func requestNamed(goName string) string {
	for name, t := range protocol.Requests.Types {
		if t.Name() == goName {
			return name
		}
	}
	return ""
}

func (m *module) declareRequests(requests map[string]*types.TypeName) {
	m.printf("\n/** Each request's own fields, by its type. */\nexport interface Requests {\n")
	for _, name := range slices.Sorted(maps.Keys(requests)) {
		m.comment("  ", requests[name])
		if fields := requests[name].Type().Underlying().(*types.Struct); fields.NumFields() == 0 {
			m.printf("  %s: object;\n", name)
		} else {
			m.printf("  %s: {\n", name)
			m.declareFields("    ", fields)
			m.printf("  };\n")
		}
	}
	m.printf("}\n\n/** A client's frame. With Type, one of those types. */\n")
	m.printf("export type ClientRequest<Type extends keyof Requests = keyof Requests> = {\n  [T in Type]: { type: T; id?: string } & Requests[T];\n}[Type];\n")
}

func callsFile(src *source) string {
	pkg, m := src.packages[bridgePackage], &module{src: src, words: "../../shared/words"}
	m.constants(pkg)
	var games []string
	for _, v := range solitaire.Variants() {
		games = append(games, v.String())
	}
	m.printf("export const gameNames = %s as const;\n\nexport type GameName = (typeof gameNames)[number];\n", literal(games))
	for _, set := range callSets {
		m.printf("\n")
		m.comment("", pkg.Scope().Lookup(set))
		m.printf("export interface %s {\n", set)
		for _, c := range callsOf(pkg, set) {
			var params []string
			for p := range c.Signature().Params().Variables() {
				params = append(params, p.Name()+": "+m.typeOf(p.Type()))
			}
			result := "void"
			if c.result != nil {
				result = m.nullableTypeOf(c.result)
			}
			m.comment("  ", c)
			m.printf("  %s(%s): %s;\n", camel(c.Name()), strings.Join(params, ", "), result)
		}
		m.printf("}\n")
	}
	return m.finish()
}

func cardWordsFile() string {
	var ranks, suits []string
	suitClasses := map[string]string{}
	for rank := card.Ace; rank <= card.King; rank++ {
		ranks = append(ranks, rank.String())
	}
	for suit := card.Clubs; suit <= card.Spades; suit++ {
		suits, suitClasses[suit.String()] = append(suits, suit.String()), suit.Name()
	}
	return fmt.Sprintf(`
export const ranks = %s;
export const suits = %s;
export const suitClasses: Record<string, string> = %s;
`, literal(ranks), literal(suits), literal(suitClasses))
}

func literal(value any) []byte {
	text, _ := json.Marshal(value) // these values always encode
	return text
}
