package advice

import (
	"context"
	"fmt"
	"slices"
	"sort"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/formula"
	"diplomat/table"
)

// The kinds of [Note].
const (
	MissedSet   = "missed-set"
	KnownAnswer = "known-answer"
	GaveSet     = "gave-set"
)

// Note is one remark on one of a seat's events. What it says is proved.
type Note struct {
	Kind string
	// Event is an index into the game's events.
	Event int
	// Rank is the set that was missed or given.
	Rank card.Rank
	// Other is the other seat that Text names, as "seat N", or 0.
	Other table.Seat
	Text  string
}

// Game reviews one seat's play, in the game's order. It reads every hand, so it
// is for after the game. If ctx ends, it returns the notes so far and the error.
func Game(ctx context.Context, g *table.Game, s table.Seat) (notes []Note, err error) {
	var missed table.Ranks
	for i, e := range g.View(s).Events() {
		if err = ctx.Err(); err != nil {
			break
		}
		if e.Seat != s {
			if e.Kind == table.Claim {
				notes = append(notes, gift(g, s, i)...)
			}
			continue
		}
		before := g.At(i)
		known := deduce.Gather(before.View(s))
		known.Settle()
		notes = append(notes, knownAnswer(known, i, e)...)
		for _, r := range (g.View(s).Options().Ranks &^ before.View(s).Claimed() &^ missed).List() {
			if e.EndsTurn() && ctx.Err() == nil && isSure(known, before, r) {
				notes, missed = append(notes, miss(g, s, i, r)), missed|table.RanksOf(r)
			}
		}
	}
	slices.SortStableFunc(notes, func(a, b Note) int { return a.Event - b.Event })
	return notes, err
}

// isSure reports whether the knowledge proves where a rank's cards are.
func isSure(k deduce.Knowledge, g *table.Game, r card.Rank) bool {
	for s := table.Seat(1); s <= k.Players(); s++ {
		held := g.Hand(s) & card.OfRank(r)
		all := formula.Compare(formula.CountOf(held), formula.AtLeast, formula.Num(held.Len()))
		if held&^k.Has[s] != 0 && !k.Suppose(s, all, false).Impossible(quickNodes) {
			return false
		}
	}
	return true
}

func miss(g *table.Game, s table.Seat, event int, r card.Rank) Note {
	note := Note{Kind: MissedSet, Event: event, Rank: r, Text: "You could have taken the " + r.Name() + "s for certain before this ended your turn."}
	for other := table.Seat(1); other <= table.MaxPlayers; other++ {
		if other != s && g.View(s).Sets(other).Has(r) {
			note.Other, note.Text = other, fmt.Sprintf("%s They went to seat %d.", note.Text, other)
		}
	}
	return note
}

func knownAnswer(k deduce.Knowledge, event int, e table.Event) []Note {
	question := formula.Open(e.Question)
	if e.Kind == table.Lay && !e.Yes {
		question = formula.Any(card.SetOf(e.Card))
	} else if e.Kind != table.Ask {
		return nil
	}
	if !k.Suppose(e.Target, question, !e.Yes).Impossible(quickNodes) {
		return nil
	}
	text := "You could have known that the answer was no. It ended your turn."
	if e.Yes {
		text = "You could have known that the answer was yes."
	}
	return []Note{{Kind: KnownAnswer, Event: event, Text: text}}
}

// gift finds the answer that made another player sure of the set that they
// claimed, and notes it if it was an answer to this seat.
func gift(g *table.Game, s table.Seat, claimed int) []Note {
	events := g.View(s).Events()
	claim := events[claimed]
	heard := sort.Search(claimed, func(n int) bool {
		then := g.At(n)
		return isSure(deduce.Gather(then.View(claim.Seat)), then, claim.Rank)
	})
	if heard == 0 || events[heard-1].Seat != s || events[heard-1].Target == 0 {
		return nil
	}
	return []Note{{
		Kind: GaveSet, Event: heard - 1, Rank: claim.Rank, Other: claim.Seat,
		Text: fmt.Sprintf("After this answer, seat %d could be sure where all the %ss were, and later claimed them.", claim.Seat, claim.Rank.Name()),
	}}
}
