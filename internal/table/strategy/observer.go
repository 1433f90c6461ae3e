package strategy

import (
	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/table"
)

// Observer follows a game from one seat: what the table has heard, and what
// the others chose to do. Its size is bounded, so the work for an event does
// not grow with the length of the game.
type Observer struct {
	seat  table.Seat
	dealt card.Set
	heard int
	// Someone who never asks a question is taken not to listen to them either,
	// and to know only what the requests show.
	public, byRequests deduce.Knowledge
	asks               [table.MaxPlayers + 1]bool
	// asked and requested are the cards that each seat has singled out.
	asked, requested deduce.Hands
	// mentioned are all the cards that each seat has asked about, however widely.
	mentioned deduce.Hands
	choices   []choice
	// running is set while the latest choice may yet be narrowed down.
	running bool
	// stopped is what each seat had heard when it last ended a turn.
	stopped [table.MaxPlayers + 1]*stop
	// shown is the chance that this seat's actions have shown what it holds of each rank.
	shown [card.King + 1]float64
}

// NewObserver starts at the deal of a view.
func NewObserver(v table.View) *Observer {
	return &Observer{seat: v.Seat(), dealt: v.Dealt(), public: deduce.AtTheDeal(v), byRequests: deduce.AtTheDeal(v)}
}

// Observe hears all the events of a view.
func Observe(v table.View) *Observer {
	// Older choices would be forgotten anyway.
	const recent = 400
	o, events := NewObserver(v), v.Events()
	for i := range events {
		if len(events)-i > recent {
			o.hearAnswer(&events[i])
		} else {
			o.Hear(&events[i])
		}
	}
	return o
}

// Hear follows the next event.
func (o *Observer) Hear(e *table.Event) {
	if e.Seat != o.seat {
		o.noteChoice(e)
	} else {
		for r := card.Ace; r <= card.King; r++ {
			o.shown[r] += (1 - o.shown[r]) * tell(e.Action, r, o.dealt)
		}
	}
	o.hearAnswer(e)
}

// Known returns what the seat knows. Call [deduce.Knowledge.Settle] next.
func (o *Observer) Known() deduce.Knowledge { return o.public.Holding(o.seat, o.dealt) }

func (o *Observer) hearAnswer(e *table.Event) {
	// Of the facts that stay open, only a game of hundreds of questions has more.
	const mostFacts = 150
	o.public.Hear(o.heard, e, true)
	o.byRequests.Hear(o.heard, e, e.Kind == table.Lay)
	if o.heard++; len(o.public.Facts) > 2*mostFacts {
		o.public.SettleLightly()
		o.public.Facts = o.public.Facts[max(0, len(o.public.Facts)-mostFacts):]
	}
}

func (o *Observer) noteChoice(e *table.Event) {
	const mostChoices = 60
	named, heard := o.noteNames(e), &o.byRequests
	if o.asks[e.Seat] {
		heard = &o.public
	}
	if e.EndsTurn() && heard.SettleLightly() {
		o.stopped[e.Seat] = &stop{seat: e.Seat, known: heard.Holding(table.Spectator, 0)}
	}
	// A run of questions that narrows down, or stays on one rank, counts once.
	if last := len(o.choices) - 1; named != 0 && o.running && o.choices[last].leadsTo(named) {
		o.choices[last].named, o.choices[last].request = named, e.Kind == table.Lay
	} else if named != 0 && (e.EndsTurn() || heard.SettleLightly()) {
		ch := choice{seat: e.Seat, named: named, request: e.Kind == table.Lay}
		o.choices = append(o.choices[max(0, len(o.choices)+1-mostChoices):], ch.knowing(heard))
	} else {
		named = 0
	}
	o.running = named != 0 && e.Yes
}

// A question about more cards than mostNamed singles none out.
const mostNamed = 6

// noteNames returns the cards that an event names, if they are few.
func (o *Observer) noteNames(e *table.Event) (named card.Set) {
	o.mentioned[e.Seat] |= Asks(e.Action).About()
	switch e.Kind {
	case table.Lay:
		named = card.SetOf(e.Card)
		o.requested[e.Seat] |= named
	case table.Ask:
		if o.asks[e.Seat] = true; e.Question.About().Len() <= mostNamed {
			named = e.Question.About()
			// To name a whole rank singles out none of its cards.
			o.asked[e.Seat] |= named & wholeRanks(^named)
		}
	}
	return named
}
