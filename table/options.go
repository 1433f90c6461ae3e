// Package table has the rules, records and views of Diplomat at the table.
//
// A [Game] knows every hand. A [View] is what one seat, or a spectator, knows:
// it is all that bots and aids are given.
package table

import (
	"errors"

	"diplomat/internal/message"
)

// Seat is a place at the table, counted from 1, clockwise.
type Seat int

// Spectator is the seat of someone who only watches.
const Spectator Seat = 0

// Limits of the game.
const (
	MinPlayers = 3
	MaxPlayers = 8
	// DefaultQuestions is the limit on questions in a turn that rooms and
	// arenas use unless their host says otherwise.
	DefaultQuestions = 100
	// StalemateRounds is how many rounds without a claim end the game.
	StalemateRounds = 50
)

// Options are what the players agree before the deal. Apart from Players,
// each field's zero value is its default.
type Options struct {
	Players int
	// Ranks are the ranks in the deck. The default is all of them.
	Ranks Ranks
	// Return sends laid-out cards back to their owners when the turn ends.
	Return bool
	// SetsUp keeps claimed sets face up.
	SetsUp bool
	// Dealer sits before the first player. The default is the last seat.
	Dealer Seat
	// Questions limits the questions in one turn. The default is no limit.
	// It is a house rule, so records leave it out.
	Questions int
}

// Check says why no game can be played with these options, if that is so.
func (o Options) Check() error {
	o = o.withDefaults()
	switch cards := o.Ranks.Cards().Len(); {
	case o.Players == 2:
		return message.New("rule.twoPlayers")
	case o.Players < MinPlayers || o.Players > MaxPlayers:
		return message.New("rule.playerCount", "least", MinPlayers, "most", MaxPlayers, "players", o.Players)
	case o.Ranks&^AllRanks != 0:
		return errors.New("the ranks run from ace to king")
	case cards < o.Players:
		return message.New("rule.tooFewCards", "cards", cards, "players", o.Players)
	case !o.seated(o.Dealer):
		return message.New("rule.dealer", "players", o.Players, "seat", int(o.Dealer))
	case o.Questions < 0:
		return errors.New("the limit on questions cannot be negative")
	}
	return nil
}

func (o Options) withDefaults() Options {
	if o.Ranks == 0 {
		o.Ranks = AllRanks
	}
	if o.Dealer == 0 {
		o.Dealer = Seat(o.Players)
	}
	return o
}

func (o Options) noSeat(s Seat) error {
	return message.New("rule.noSeat", "seat", int(s), "players", o.Players)
}

func (o Options) seated(s Seat) bool { return s >= 1 && int(s) <= o.Players }
func (o Options) leftOf(s Seat) Seat { return s%Seat(o.Players) + 1 }
func (o Options) handSize() int      { return o.Ranks.Cards().Len() / o.Players }
