package table

import (
	"context"
	"fmt"
	"strings"

	"diplomat/card"
	"diplomat/internal/textin"
)

// Record writes the game with every hand. [ReadGame] reads it back.
func (g *Game) Record() string { return g.public.record(g.dealt) }

// Record writes the view: the game's record without other seats' hands.
// [ReadView] reads it back.
func (v View) Record() string {
	var hands [MaxPlayers + 1]card.Set
	hands[v.seat] = v.dealt
	return v.record(hands)
}

func (v View) record(hands [MaxPlayers + 1]card.Set) string {
	var text strings.Builder
	o, laidOut, sets := v.options, "stay", "down"
	if o.Return {
		laidOut = "return"
	}
	if o.SetsUp {
		sets = "up"
	}
	fmt.Fprintf(&text, "players %d\nranks %s\nlaid-out %s\nsets %s\ndealer %d\n", o.Players, o.Ranks, laidOut, sets, o.Dealer)
	for s, hand := range hands {
		if hand != 0 {
			fmt.Fprintf(&text, "hand %d %s\n", s, hand)
		}
	}
	if v.leftover != 0 {
		fmt.Fprintf(&text, "table %s\n", v.leftover)
	}
	for _, e := range v.events {
		fmt.Fprintln(&text, e)
	}
	return text.String()
}

// ReadGame reads a record that has every hand, and checks every action and
// answer. An error names the line and the cause.
func ReadGame(record string) (*Game, error) { return ReadGameContext(context.Background(), record) }

// ReadGameContext is [ReadGame], but gives up between lines once ctx ends. It
// is for strangers' records: a long question in English alone is slow to read.
func ReadGameContext(ctx context.Context, record string) (*Game, error) {
	h, actions, err := readHeader(record)
	if err != nil {
		return nil, err
	}
	return h.game(ctx, actions)
}

// ReadView reads what a seat knows from its own view, or from a whole record.
func ReadView(record string, s Seat) (View, error) {
	h, actions, err := readHeader(record)
	if err != nil {
		return View{}, err
	}
	if s != Spectator && !h.options.seated(s) {
		return View{}, h.options.noSeat(s)
	}
	if len(h.hands) == h.options.Players {
		g, err := h.game(context.Background(), actions)
		if err != nil {
			return View{}, err
		}
		return g.View(s), nil
	}
	v := newView(h.options, h.leftover)
	v.seat, v.dealt = s, h.hands[s]
	if s != Spectator && v.dealt == 0 {
		return View{}, h.lacks(fmt.Sprintf("hand %d", s))
	}
	err = replay(context.Background(), actions, func(e Event) error {
		err := v.checkHeard(e)
		if err == nil {
			v.add(e)
		}
		return err
	})
	return v, err
}

func (h *header) game(ctx context.Context, actions []numberedLine) (*Game, error) {
	g := &Game{public: newView(h.options, h.leftover)}
	for s := Seat(1); h.options.seated(s); s++ {
		if g.dealt[s] = h.hands[s]; g.dealt[s] == 0 {
			return nil, h.lacks(fmt.Sprintf("hand %d", s))
		}
	}
	if err := replay(ctx, actions, g.Apply); err != nil {
		return nil, err
	}
	return g, nil
}

func replay(ctx context.Context, actions []numberedLine, apply func(Event) error) error {
	for _, line := range actions {
		if err := ctx.Err(); err != nil {
			return err
		}
		e, err := parseEvent(line.text)
		if err == nil {
			err = apply(e)
		}
		if err != nil {
			return textin.AtLine(line.number, err)
		}
	}
	return nil
}
