// Package present turns the table game's values into the protocol's.
package present

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/protocol"
	"diplomat/table"
)

var codes = func() (codes [52]string) {
	for c := range card.Deck.All() {
		codes[c] = c.String()
	}
	return codes
}()

// Cards lists the codes of a set.
func Cards(set card.Set) []string {
	list := make([]string, 0, set.Len())
	for c := range set.All() {
		list = append(list, codes[c])
	}
	return list
}

// Ranks lists the letters of some ranks.
func Ranks(set table.Ranks) (list []string) {
	for _, r := range set.List() {
		list = append(list, r.String())
	}
	return list
}

// Variations names a game's two variations.
func Variations(o table.Options) (protocol.LaidOut, protocol.Sets) {
	laidOut, sets := protocol.Stay, protocol.Down
	if o.Return {
		laidOut = protocol.Return
	}
	if o.SetsUp {
		sets = protocol.Up
	}
	return laidOut, sets
}

// Position is what a view's seat sees on the table. With forget, it does not
// see the ranks of its own face-down sets.
func Position(v table.View, turnNumber int, forget bool) protocol.Position {
	return WithHand(PublicPosition(v, turnNumber), v, forget)
}

// WithHand adds to a public position what only the view's seat sees. It leaves its argument as it was.
func WithHand(p protocol.Position, v table.View, forget bool) protocol.Position {
	if v.Seat() == table.Spectator {
		return p
	}
	p.Hands = slices.Clone(p.Hands)
	own := &p.Hands[v.Seat()-1]
	if own.Cards = Cards(v.Hand()); !forget {
		own.Ranks = Ranks(v.Sets(v.Seat()))
	}
	return p
}

// PublicPosition is what everyone sees on the table.
func PublicPosition(v table.View, turnNumber int) protocol.Position {
	o := v.Options()
	p := protocol.Position{
		Step: len(v.Events()), Turn: int(v.Turn()), TurnNumber: turnNumber, Stalemate: v.Stalemate(),
		Hands: make([]protocol.Hand, o.Players), Table: onTable(v, v.Table()),
	}
	for i := range p.Hands {
		s, hand := table.Seat(i+1), &p.Hands[i]
		hand.Size, hand.Sets = v.HandSize(s), v.Sets(s).Len()
		if o.SetsUp {
			hand.Ranks = Ranks(v.Sets(s))
		}
	}
	for _, s := range v.Winners() {
		p.Winners = append(p.Winners, int(s))
	}
	return p
}

// OpenPosition shows every hand and set.
func OpenPosition(g *table.Game, turnNumber int) protocol.Position {
	v := g.View(table.Spectator)
	p := Position(v, turnNumber, false)
	for i := range p.Hands {
		s := table.Seat(i + 1)
		p.Hands[i].Cards, p.Hands[i].Ranks = Cards(g.Hand(s)), Ranks(v.Sets(s))
	}
	return p
}

// onTable gives some of the cards on the table their owners.
func onTable(v table.View, cards card.Set) []protocol.TableCard {
	list := make([]protocol.TableCard, 0, cards.Len())
	for c := range cards.All() {
		owner := table.Seat(v.Options().Players)
		for owner > 0 && !v.LaidOut(owner).Has(c) {
			owner--
		}
		list = append(list, protocol.TableCard{Card: codes[c], Owner: int(owner)})
	}
	return list
}
