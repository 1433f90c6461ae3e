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
	"diplomat/internal/table/protocol"
	"diplomat/solitaire"
)

const (
	protocolPackage = "diplomat/internal/table/protocol"
	bridgePackage   = "diplomat/internal/solitaire/bridge"
)

func protocolFile(src *source) string {
	pkg := src.packages[protocolPackage]
	m := &module{src: src, types: exported[*types.TypeName](src, pkg)}
	m.constants(pkg)
	m.printf("export const decks = %s;\n", literal(protocol.Decks))
	m.printf("\n/** The calls that a host answers: what each takes, and what it gives. */\nexport interface Calls {\n")
	for _, name := range slices.Sorted(maps.Keys(api.BrowserCalls)) {
		m.printf("  %s: [%s, %s];\n", name, path.Ext(api.BrowserCalls[name].In.String())[1:], path.Ext(api.BrowserCalls[name].Out.String())[1:])
	}
	m.printf("}\n")
	return m.finish()
}

func callsFile(src *source) string {
	pkg, m := src.packages[bridgePackage], &module{src: src}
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
	rankWords, suitWords := map[string]string{}, map[string]string{}
	for rank := card.Ace; rank <= card.King; rank++ {
		ranks, rankWords[rank.String()] = append(ranks, rank.String()), rank.Name()
	}
	for suit := card.Clubs; suit <= card.Spades; suit++ {
		suits, suitWords[suit.String()] = append(suits, suit.String()), suit.Name()
	}
	return fmt.Sprintf(`
export const ranks = %s;
export const suits = %s;
export const rankWords: Record<string, string> = %s;
export const suitWords: Record<string, string> = %s;
`, literal(ranks), literal(suits), literal(rankWords), literal(suitWords))
}

func literal(value any) []byte {
	text, _ := json.Marshal(value) // these values always encode
	return text
}
