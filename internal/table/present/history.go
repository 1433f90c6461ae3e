package present

import (
	"cmp"
	"context"
	"sort"
	"sync"

	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/say"
	"diplomat/table"
	"diplomat/table/question"
)

// History is a game, with what a page shows of each event that a record
// leaves out. A copy of it can be played on, and dropped to undo that.
type History struct {
	Game table.Game
	// Turn counts the game's turns from 1.
	Turn  int
	notes []note
}

// Note is what a record does not say of an event. Each part may be left out.
type Note struct {
	By protocol.Agent
	// Words gives a question in the shape in which it was asked. See [Wording].
	Words func() message.Message
	// Names are those of the seats at the time.
	Names []string
}

type note struct {
	turn         int
	by           protocol.Agent
	returned     []protocol.TableCard
	words        func() message.Message
	name, toName string
}

// Wording puts a question into words when they are first wanted, since that reads its text again.
func Wording(f question.Formula, text string) func() message.Message {
	return sync.OnceValue(func() message.Message { return say.Asked(f, text) })
}

// Word works out every question's words now. It gives up when ctx ends.
func (h *History) Word(ctx context.Context) error {
	for _, n := range h.notes {
		if n.words != nil && ctx.Err() == nil {
			_ = n.words()
		}
	}
	return ctx.Err()
}

// Begin starts the history of a game from its deal.
func Begin(g *table.Game) History { return History{Game: *g.At(0), Turn: 1} }

// Steps counts the events.
func (h *History) Steps() int { return len(h.notes) }

// Public is the game as a spectator sees it.
func (h *History) Public() table.View { return h.Game.View(table.Spectator) }

// Add applies an event.
func (h *History) Add(e table.Event, about Note) error {
	before := h.Public()
	if err := h.Game.Apply(e); err != nil {
		return err
	}
	n := note{turn: h.Turn, by: about.By, words: about.Words, name: nameOf(about.Names, e.Seat), toName: nameOf(about.Names, e.Target)}
	if e.Kind == table.Ask && n.words == nil {
		n.words = Wording(e.Question, e.Text)
	}
	if e.EndsTurn() {
		n.returned = onTable(before, before.Table()&^h.Public().Table())
		h.Turn++
	}
	h.notes = append(h.notes, n)
	return nil
}

func nameOf(names []string, s table.Seat) string {
	if s < 1 || int(s) > len(names) {
		return ""
	}
	return names[s-1]
}

// StepsBefore counts the events before a turn.
func (h *History) StepsBefore(turn int) int {
	return sort.Search(len(h.notes), func(i int) bool { return h.notes[i].turn >= turn })
}

// Events returns the events that follow the first few.
func (h *History) Events(after int) []protocol.Event {
	v := h.Public()
	deck := v.Options().Ranks.Cards()
	list := make([]protocol.Event, 0, len(h.notes)-after)
	for i, e := range v.Events()[after:] {
		n := h.notes[after+i]
		shown := protocol.Event{
			Step: after + i + 1, TurnNumber: n.turn, Kind: protocol.EventKind(e.Kind.String()),
			Seat: int(e.Seat), To: int(e.Target), Name: n.name, ToName: n.toName, Yes: e.Yes,
			Returned: n.returned, EndsTurn: e.EndsTurn(), By: n.by, Line: e.String(),
		}
		switch e.Kind {
		case table.Ask:
			words := n.words()
			shown.Words, shown.About, shown.Facts = &words, Cards(e.Question.About()&deck), facts(e, deck)
			shown.Reading, shown.Cards = English(words)
			shown.Text, shown.Typed = cmp.Or(e.Text, shown.Reading), e.Text != ""
		case table.Lay:
			shown.Card, shown.About = codes[e.Card], Cards(card.SetOf(e.Card))
		case table.Claim:
			shown.Rank, shown.About = e.Rank.String(), Cards(card.OfRank(e.Rank))
		}
		list = append(list, shown)
	}
	return list
}
