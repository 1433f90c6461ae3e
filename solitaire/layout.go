package solitaire

import (
	"errors"
	"slices"
	"strings"

	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/textin"
)

// The size of every variant.
const (
	Piles = 8
	Cards = 104
)

// Layout is a game before its first move.
type Layout struct {
	Variant Variant
	Number  Number             // only a label: the cards count
	Piles   [Piles][]card.Card // bottom card first
	Stock   []card.Card        // in drawing order
}

// Deal returns the layout that a number names.
func Deal(v Variant, n Number) Layout {
	cards := shuffled(n)
	slices.Reverse(cards)
	dealt := Piles * v.Rules().PileSize
	l := Layout{Variant: v, Number: n, Stock: cards[dealt:]}
	for i, c := range cards[:dealt] {
		l.Piles[i%Piles] = append(l.Piles[i%Piles], c)
	}
	return l
}

// String returns the layout as one line: GAME NUMBER P1/P2/…/P8 STOCK.
func (l Layout) String() string {
	piles := make([]string, Piles)
	for i, pile := range l.Piles {
		piles[i] = card.Join(pile)
	}
	return l.Variant.String() + " " + l.Number.String() + " " + strings.Join(piles, "/") + " " + card.Join(l.Stock)
}

// ParseLayouts reads layouts, each of which starts a line. Its errors name the line.
func ParseLayouts(text string) ([]Layout, error) {
	var layouts []Layout
	for number, line := range unwrappedLines(text) {
		l, err := parseLayout(line)
		if err != nil {
			return nil, textin.AtLine(number, err)
		}
		layouts = append(layouts, l)
	}
	return layouts, nil
}

var tighten = strings.NewReplacer(" , ", ",", ", ", ",", " ,", ",", " / ", "/", "/ ", "/", " /", "/")

func parseLayout(line string) (l Layout, err error) {
	fields := strings.Fields(tighten.Replace(strings.Join(strings.Fields(strings.TrimSuffix(line, ".")), " ")))
	if len(fields) != 4 {
		return l, message.New("solNo.layoutParts", "count", len(fields))
	}
	if l.Variant, err = ParseVariant(fields[0]); err != nil {
		return l, err
	}
	if dashes.Replace(fields[1]) != "-" {
		if l.Number, err = ParseNumber(fields[1]); err != nil {
			return l, err
		}
	}
	piles := strings.Split(fields[2], "/")
	if len(piles) != Piles {
		return l, message.New("solNo.layoutPiles", "count", len(piles))
	}
	for i, pile := range piles {
		if l.Piles[i], err = card.ParseList(pile); err != nil {
			return l, err
		}
	}
	if l.Stock, err = card.ParseList(fields[3]); err != nil {
		return l, err
	}
	return l, l.check()
}

func (l Layout) check() error {
	if int(l.Variant) >= len(variants) {
		return errors.New("the layout names no known game")
	}
	size := l.Variant.Rules().PileSize
	for i, pile := range l.Piles {
		if len(pile) != size {
			return message.New("solNo.pileSize", "pile", Pile(i), "count", len(pile), "game", l.Variant, "size", size)
		}
	}
	var copies [256]int
	for _, c := range slices.Concat(append(l.Piles[:], l.Stock)...) {
		if !card.Deck.Has(c) {
			return errors.New("the layout holds a value that is not a card")
		}
		copies[c]++
	}
	var faults []message.Message
	for c := range card.Deck.All() {
		if copies[c] != 2 && len(faults) < 4 {
			faults = append(faults, message.New("solNo.copies", "card", c, "count", copies[c]))
		}
	}
	if faults != nil {
		return message.New("solNo.notTwice", "faults", message.And(faults...))
	}
	return nil
}
