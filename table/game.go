package table

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"diplomat/card"
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
)

// Game is a deal and everything that has happened since.
type Game struct {
	public View
	dealt  [MaxPlayers + 1]card.Set
}

// Deal shuffles with the given source and deals a new game.
func Deal(o Options, source rand.Source) (*Game, error) {
	if err := o.Check(); err != nil {
		return nil, err
	}
	o = o.withDefaults()
	deck := o.Ranks.Cards().Cards()
	rand.New(source).Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	hands, s := make([]card.Set, o.Players), o.Dealer
	for _, c := range deck[:o.handSize()*o.Players] {
		s = o.leftOf(s)
		hands[s-1] |= card.SetOf(c)
	}
	return New(o, hands)
}

// New starts a game with the given hands, seat 1's first. The rest of the deck
// starts on the table.
func New(o Options, hands []card.Set) (*Game, error) {
	if err := o.Check(); err != nil {
		return nil, err
	}
	o = o.withDefaults()
	if len(hands) != o.Players {
		return nil, fmt.Errorf("%d players need %[1]d hands, not %d", o.Players, len(hands))
	}
	g, rest := new(Game), o.Ranks.Cards()
	for i, hand := range hands {
		if err := o.checkDealt(hand, o.handSize(), rest); err != nil {
			return nil, fmt.Errorf("hand %d: %w", i+1, err)
		}
		g.dealt[i+1], rest = hand, rest&^hand
	}
	g.public = newView(o, rest)
	return g, nil
}

// checkDealt checks that cards are size of those still undealt.
func (o Options) checkDealt(cards card.Set, size int, undealt card.Set) error {
	for c := range (cards &^ undealt).All() {
		if o.Ranks.Cards().Has(c) {
			return message.New("record.dealtTwice", "card", cardwords.The(c))
		}
		return notInDeck(c)
	}
	if cards.Len() != size {
		return message.New("record.unequalDeal", "due", size, "given", cards.Len())
	}
	return nil
}

// View returns what a seat knows now. Any number that is not a player's seat,
// such as [Spectator], gets what is public.
func (g *Game) View(s Seat) View {
	v := g.public
	if v.options.seated(s) {
		v.seat, v.dealt = s, g.dealt[s]
	}
	return v
}

// Turn returns whose turn it is, or 0 once the game is over.
func (g *Game) Turn() Seat { return g.public.turn }

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.public.Over() }

// Hand returns the cards that a seat holds now.
func (g *Game) Hand(s Seat) card.Set { return g.View(s).Hand() }

// Play takes an action for a seat and returns it with its answer. An illegal
// action is refused with the reason, and changes nothing.
func (g *Game) Play(s Seat, a Action) (Event, error) {
	e, err := g.Try(s, a)
	if err == nil {
		g.public.add(e)
	}
	return e, err
}

// Try returns what [Game.Play] would, but leaves the game as it is. A host can
// store the event, and then [Game.Apply] it.
func (g *Game) Try(s Seat, a Action) (Event, error) {
	if err := g.public.checkPublic(s, a); err != nil {
		return Event{}, err
	}
	if err := g.public.checkClaim(a, g.Hand(s)); err != nil {
		return Event{}, err
	}
	a.Text = oneLine(a.Text)
	return Event{Seat: s, Action: a, Yes: answer(a, g.Hand(a.Target))}, nil
}

// Apply replays an event. It refuses one that is illegal or has a false answer.
func (g *Game) Apply(e Event) error {
	checked, err := g.Try(e.Seat, e.Action)
	if err != nil {
		return err
	}
	if err := checkAnswer(e, g.Hand(e.Target)); err != nil {
		return err
	}
	g.public.add(checked)
	return nil
}

// Clone returns a game that can be played on without changing this one.
func (g *Game) Clone() *Game {
	clone := *g
	clone.public.events = slices.Clip(g.public.events)
	return &clone
}

// At returns the game as it was after its first n events.
func (g *Game) At(n int) *Game { return &Game{public: g.public.At(n), dealt: g.dealt} }
