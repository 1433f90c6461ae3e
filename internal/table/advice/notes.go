package advice

import (
	"context"
	"slices"
	"sort"

	"diplomat/card"
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/say"
	"diplomat/internal/table/tells"
	"diplomat/table"
)

// noteNodes is the budget of each of the many small proofs behind the notes.
const noteNodes = 100_000

// NoteKind is what a [Note] found.
type NoteKind uint8

// A set that could have been taken for certain, a question whose answer could
// have been known, and an answer that gave a set to someone else.
const (
	MissedSet NoteKind = iota
	KnownAnswer
	GaveSet
)

// Note is a proved remark on one of a seat's events.
type Note struct {
	Kind NoteKind
	// Event is an index into the game's events, and Yes its answer.
	Event int
	Yes   bool
	// Rank is the set that was missed or given, and Other the rival who took it, if any.
	Rank  card.Rank
	Other table.Seat
}

// Say words the note.
func (n Note) Say(who say.Roster) message.Message {
	switch n.Kind {
	case GaveSet:
		return message.New("remark.gaveSet", "who", who.Name(n.Other), "rank", cardwords.TheRank(n.Rank))
	case KnownAnswer:
		return message.New("remark.knownAnswer", "yes", n.Yes)
	}
	missed := message.New("remark.missedSet", "rank", cardwords.TheRank(n.Rank))
	if n.Other == 0 {
		return missed
	}
	return message.Sentences(missed, message.New("remark.wentTo", "who", who.Name(n.Other)))
}

// Notes goes through one seat's play, in the game's order. It reads every hand,
// so it is for after the game, and no part of a grade. If ctx ends, it returns
// the notes so far and the error.
func Notes(ctx context.Context, g *table.Game, s table.Seat) (notes []Note, err error) {
	var missed table.Ranks
	whole, then := g.View(s), g.At(0)
	heard := tells.NewObserver(whole)
	for i, e := range whole.Events() {
		if err = ctx.Err(); err != nil {
			break
		}
		if e.Seat == s {
			known := heard.Public.Holding(s, whole.Dealt())
			known.Settle()
			notes = append(notes, knownAnswer(known, i, e)...)
			for _, r := range (whole.Options().Ranks &^ then.View(s).Claimed() &^ missed).List() {
				if e.EndsTurn() && ctx.Err() == nil && isSure(known, then, r) {
					notes, missed = append(notes, Note{Kind: MissedSet, Event: i, Rank: r, Other: rivalWith(whole, r)}), missed|table.RanksOf(r)
				}
			}
		} else if e.Kind == table.Claim {
			notes = append(notes, gift(ctx, g, s, i)...)
		}
		heard.Hear(&e)
		if err = then.Apply(e); err != nil {
			break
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
		if held&^k.Has[s] != 0 && !k.Suppose(s, all, false).Impossible(noteNodes) {
			return false
		}
	}
	return true
}

func knownAnswer(k deduce.Knowledge, event int, e table.Event) []Note {
	// Asking about nothing but one's own cards is a bluff, and no oversight.
	bluffs := e.Yes && e.Question.About()&^k.Has[e.Seat] == 0
	asked := e.Kind == table.Ask && !bluffs || e.Kind == table.Lay && !e.Yes
	if !asked || !k.Suppose(e.Target, tells.Asks(e.Action), !e.Yes).Impossible(noteNodes) {
		return nil
	}
	return []Note{{Kind: KnownAnswer, Event: event, Yes: e.Yes}}
}

// gift finds the answer that made another player sure of the set that they
// claimed, and notes it if it was an answer to this seat.
func gift(ctx context.Context, g *table.Game, s table.Seat, claimed int) []Note {
	events := g.View(s).Events()
	claim := events[claimed]
	heard := sort.Search(claimed, func(n int) bool {
		then := g.At(n)
		return ctx.Err() != nil || isSure(deduce.Gather(then.View(claim.Seat)), then, claim.Rank)
	})
	if ctx.Err() != nil || heard == 0 || events[heard-1].Seat != s || events[heard-1].Target == 0 {
		return nil
	}
	return []Note{{Kind: GaveSet, Event: heard - 1, Rank: claim.Rank, Other: claim.Seat}}
}
