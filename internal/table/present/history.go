package present

import (
	"sort"

	"diplomat/card"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/say"
	"diplomat/table"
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
	// Reading is a question in English.
	Reading string
	// Names are those of the seats at the time.
	Names []string
}

type note struct {
	turn                  int
	by                    protocol.Agent
	returned              []protocol.TableCard
	reading, name, toName string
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
	n := note{turn: h.Turn, by: about.By, reading: about.Reading, name: nameOf(about.Names, e.Seat), toName: nameOf(about.Names, e.Target)}
	if e.Kind == table.Ask && n.reading == "" {
		n.reading = e.Question.English()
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
			shown.Reading, shown.About = n.reading, Cards(e.Question.About()&deck)
			shown.Cards, shown.Facts = CardSpans(say.Mentioned(n.reading)), facts(e, deck)
			if shown.Text = e.Text; e.Text == "" {
				shown.Text = shown.Reading
			}
		case table.Lay:
			shown.Card, shown.About = codes[e.Card], Cards(card.SetOf(e.Card))
		case table.Claim:
			shown.Rank, shown.About = e.Rank.String(), Cards(card.OfRank(e.Rank))
		}
		list = append(list, shown)
	}
	return list
}
