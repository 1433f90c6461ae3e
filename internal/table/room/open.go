package room

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"diplomat/internal/message"
	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/table"
)

// plan is how a new room begins.
type plan struct {
	settings protocol.Settings
	// maker is the seat of whoever asked for the room, and others are the rest, in order.
	maker  int
	others []string
	// given is the game of a tutorial or of practice.
	given *table.Game
}

func planRoom(ctx context.Context, order protocol.NewRoom) (p plan, err error) {
	p.maker, p.others = 1, order.Bots
	if p.settings, err = changed(defaultSettings, order.Settings); err != nil {
		return p, err
	}
	switch {
	case order.Script != "" && order.Practice != nil, order.People != nil && (order.Script != "" || order.Practice != nil):
		err = protocol.Errorf(protocol.BadRequest, "A room can have only one of script, practice and people.")
	case order.Script != "":
		err = p.follow(ctx, order.Script, "easy")
	case order.Practice != nil:
		if err = p.follow(ctx, order.Practice.Record, substitute); err == nil {
			err = p.resume(*order.Practice)
		}
	case order.People != nil:
		p.others = padded(order.Bots, max(len(order.Bots), len(order.People)))
	case order.Bots == nil:
		p.others = make([]string, 3)
	}
	return p, err
}

func padded(list []string, length int) []string {
	whole := make([]string, length)
	copy(whole, list)
	return whole
}

// follow takes the rules and the number of seats from a record, and fills the seats with bots.
func (p *plan) follow(ctx context.Context, record, defaultBot string) (err error) {
	if p.given, err = present.ReadGame(ctx, record); err != nil {
		return err
	}
	o := p.given.View(table.Spectator).Options()
	p.settings.Ranks = o.Ranks.String()
	p.settings.LaidOut, p.settings.Sets = present.Variations(o)
	p.others = padded(p.others, o.Players-1)
	for i, name := range p.others {
		p.others[i] = cmp.Or(name, defaultBot)
	}
	return nil
}

func (p *plan) resume(from protocol.Practice) error {
	actions := len(p.given.View(table.Spectator).Events())
	p.maker, p.given = from.Seat, p.given.At(from.Step)
	switch {
	case from.Step < 0 || from.Step > actions:
		return protocol.Errorf(protocol.BadRequest, "There is no step %d: the record has %d actions.", from.Step, actions)
	case p.given.Over():
		return protocol.Refuse(protocol.BadRequest, message.New("refusal.overAtStep", "step", from.Step))
	}
	return nil
}

// open writes the first events of a room. It returns the token of each seat's person, the maker's first.
func (tx *transaction) open(ctx context.Context, order protocol.NewRoom) (ticket protocol.Ticket, err error) {
	p, err := planRoom(ctx, order)
	if err != nil {
		return ticket, err
	}
	first := opened{Format: logFormat, Settings: p.settings, OneDevice: order.People != nil}
	if order.Script != "" {
		first.Script = writeScript(p.given)
	}
	tx.add(first)
	if err := cmp.Or(tx.resize(len(p.others)+1), tx.checkSeat(p.maker)); err != nil {
		return ticket, err
	}
	tokens, err := tx.fillSeats(p, order)
	if err != nil {
		return ticket, err
	}
	if ticket.Token = tokens[p.maker-1]; tx.oneDevice {
		ticket.Tokens = tokens
	}
	switch {
	case order.Script != "":
		tx.dealOut(p.given.At(0))
	case order.Practice != nil:
		err = tx.practise(ctx, p.given)
	case order.Start:
		err = tx.dealWith("")
	}
	return ticket, err
}

// fillSeats seats the people before the bots, so that no bot takes a person's initial.
func (tx *transaction) fillSeats(p plan, order protocol.NewRoom) (tokens []string, err error) {
	people := slices.Insert(padded(order.People, len(p.others)), p.maker-1, cmp.Or(formerName(order.Practice, p.maker), order.Name))
	tokens = make([]string, tx.size)
	for i, name := range people {
		if name != "" || i+1 == p.maker {
			tokens[i] = NewToken()
			if err := tx.sit(i+1, keyOf(tokens[i]), protocol.Join{Name: name}); err != nil {
				return nil, err
			}
		}
	}
	for i, bot := range slices.Insert(slices.Clone(p.others), p.maker-1, "") {
		if bot != "" {
			if err := tx.seatBot(i+1, bot); err != nil {
				return nil, err
			}
			if name := formerName(order.Practice, i+1); name != "" {
				tx.add(renamed{Seat: i + 1, Name: tx.uniqueName(name, i+1)})
			}
		}
	}
	return tokens, nil
}

// formerName is that of whoever had seat n in the game being practised, if it is known.
func formerName(from *protocol.Practice, n int) string {
	if from == nil || n > len(from.Names) {
		return ""
	}
	letters := []rune(present.Clean(from.Names[n-1]))
	return strings.TrimSpace(string(letters[:min(len(letters), protocol.MaxName)]))
}

// practise deals a game's cards again, and repeats its actions.
func (tx *transaction) practise(ctx context.Context, game *table.Game) error {
	tx.add(dealt{Practice: true, Record: game.At(0).Record(), Seed: secretSource().Uint64()})
	for _, e := range game.View(table.Spectator).Events() {
		if ctx.Err() != nil {
			return errBusy
		}
		if err := cmp.Or(tx.play(int(e.Seat), move{Action: e.Action}, ""), refuseIf(tx.spoken > mostSpoken, errUsedUp)); err != nil {
			return err
		}
	}
	return nil
}
