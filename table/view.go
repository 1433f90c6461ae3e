package table

import (
	"slices"

	"diplomat/card"
)

// View is a game as one seat knows it: what is public, and its own hand.
// A copy is a snapshot, which later play does not change.
type View struct {
	options  Options
	seat     Seat
	dealt    card.Set
	leftover card.Set
	events   []Event

	turn    Seat
	laidOut [MaxPlayers + 1]card.Set // on the table now, by the seat it came from
	sets    [MaxPlayers + 1]Ranks
	sizes   [MaxPlayers + 1]int
	claimed Ranks
	asked   int // questions in this turn
	idle    int // turns ended since the last claim
}

func newView(o Options, leftover card.Set) View {
	v := View{options: o, leftover: leftover, turn: o.leftOf(o.Dealer)}
	for s := 1; s <= o.Players; s++ {
		v.sizes[s] = o.handSize()
	}
	return v
}

// Options returns the game's options, with their defaults filled in.
func (v View) Options() Options { return v.options }

// WithQuestions returns the view with another [Options.Questions], which a
// record does not carry.
func (v View) WithQuestions(limit int) View {
	v.options.Questions = max(limit, 0)
	return v
}

// Seat returns whose view this is.
func (v View) Seat() Seat { return v.seat }

// Dealt returns the cards that the seat was dealt.
func (v View) Dealt() card.Set { return v.dealt }

// Hand returns the cards now in the seat's hand.
func (v View) Hand() card.Set { return v.dealt &^ v.laidOut[v.seat] &^ v.claimed.Cards() }

// Leftover returns the cards that the deal left face up on the table.
func (v View) Leftover() card.Set { return v.leftover }

// Events returns everything that has happened. The caller must not change it.
func (v View) Events() []Event { return slices.Clip(v.events) }

// Turn returns whose turn it is, or 0 once the game is over.
func (v View) Turn() Seat { return v.turn }

// Over reports whether the game has ended.
func (v View) Over() bool { return v.turn == 0 }

// Stalemate reports whether the game ended with ranks unclaimed.
func (v View) Stalemate() bool { return v.Over() && v.claimed != v.options.Ranks }

// Table returns the cards that lie face up on the table.
func (v View) Table() card.Set {
	cards := v.leftover &^ v.claimed.Cards()
	for _, laid := range v.laidOut {
		cards |= laid
	}
	return cards
}

// LaidOut returns the cards on the table that came from a seat's hand.
func (v View) LaidOut(s Seat) card.Set { return ofSeat(&v.laidOut, s) }

// HandSize returns how many cards a seat holds.
func (v View) HandSize(s Seat) int { return ofSeat(&v.sizes, s) }

// Sets returns the ranks that a seat has claimed. Claims are made in the open,
// so a view has them even when sets then lie face down.
func (v View) Sets(s Seat) Ranks { return ofSeat(&v.sets, s) }

// Claimed returns the ranks that anyone has claimed.
func (v View) Claimed() Ranks { return v.claimed }

// Asked returns how many questions have been asked in this turn.
func (v View) Asked() int { return v.asked }

// IdleTurns returns how many turns have ended since the last claim or the deal.
func (v View) IdleTurns() int { return v.idle }

// Claimable returns the ranks whose four cards are in the seat's hand or on
// the table.
func (v View) Claimable() Ranks {
	var ranks Ranks
	within := v.Hand() | v.Table()
	for r := card.Ace; r <= card.King; r++ {
		if card.OfRank(r)&^within == 0 {
			ranks |= RanksOf(r)
		}
	}
	return ranks
}

// Winners returns the seats with the most sets once the game is over. It is
// empty until then, and never nil.
func (v View) Winners() []Seat {
	winners, most := []Seat{}, 0
	for s := Seat(1); v.Over() && v.options.seated(s); s++ {
		if n := v.sets[s].Len(); n > most {
			winners, most = append(winners[:0], s), n
		} else if n == most {
			winners = append(winners, s)
		}
	}
	return winners
}

// At returns the view as it was after its first n events.
func (v View) At(n int) View {
	past := newView(v.options, v.leftover)
	past.seat, past.dealt = v.seat, v.dealt
	past.events = slices.Clip(v.events[:min(max(n, 0), len(v.events))])
	for _, e := range past.events {
		past.advance(e)
	}
	return past
}

func ofSeat[T any](values *[MaxPlayers + 1]T, s Seat) (value T) {
	if s >= 1 && s <= MaxPlayers {
		value = values[s]
	}
	return value
}
