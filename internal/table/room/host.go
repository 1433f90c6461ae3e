package room

import (
	"cmp"
	crypto "crypto/rand"
	"math/rand/v2"

	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/table"
)

func (d *draft) handleHost(me int, q protocol.Request) error {
	power, known := hostPowers[q.Type]
	switch {
	case !known:
		return protocol.Errorf(protocol.BadRequest, "The request's type, %.24q, is unknown.", q.Type)
	case !d.seat(me).host:
		return errNotHost
	case power.lobbyOnly && d.phase != protocol.Lobby:
		return errNotLobby
	}
	return power.use(d, q)
}

var hostPowers = map[protocol.RequestType]struct {
	use       func(*draft, protocol.Request) error
	lobbyOnly bool
}{
	protocol.Configure: {(*draft).configure, false},
	protocol.Remove:    {(*draft).remove, false},
	protocol.HandOver:  {(*draft).handOver, false},
	protocol.Skip:      {(*draft).skip, false},
	protocol.SetSeats:  {(*draft).setSeats, true},
	protocol.SetBot:    {(*draft).setBot, true},
	protocol.Swap:      {(*draft).swap, true},
	protocol.Start:     {(*draft).start, true},
}

func (d *draft) configure(q protocol.Request) error {
	settings, err := changed(d.settings, q.Settings)
	if err != nil {
		return err
	}
	onlyPace := d.settings
	onlyPace.Pace = settings.Pace
	if d.phase != protocol.Lobby && settings != onlyPace {
		return protocol.Errorf(protocol.Illegal, "Once the cards are dealt, only the pace can change.")
	}
	d.add(event{Kind: configured, Settings: &settings})
	return nil
}

func (d *draft) remove(q protocol.Request) error {
	if err := d.checkSeat(q.Seat); err != nil {
		return err
	}
	if p := d.seat(q.Seat); !p.hasPlayer() || p.host {
		return protocol.Errorf(protocol.Illegal, "Only another player can be removed.")
	}
	d.unseat(q.Seat, true)
	return nil
}

func (d *draft) handOver(q protocol.Request) error {
	if err := d.checkSeat(q.Seat); err != nil {
		return err
	}
	if p := d.seat(q.Seat); !p.isPerson() || p.away() {
		return protocol.Errorf(protocol.Illegal, "Only a person who is here can be the host.")
	}
	d.add(event{Kind: hostChanged, Seat: q.Seat})
	return nil
}

func (d *draft) skip(protocol.Request) error {
	if d.botToPlay() && !d.skipping {
		d.add(event{Kind: skipped})
	}
	return nil
}

func (d *draft) setSeats(q protocol.Request) error {
	if err := (table.Options{Players: q.Count}).Check(); err != nil {
		return refuse(protocol.Illegal, err)
	}
	return d.resize(q.Count)
}

func (d *draft) setBot(q protocol.Request) error {
	if err := d.checkSeat(q.Seat); err != nil {
		return err
	}
	return d.seatBot(q.Seat, q.Bot)
}

func (d *draft) swap(q protocol.Request) error {
	if err := cmp.Or(d.checkSeat(q.Seat), d.checkSeat(q.With)); err != nil {
		return err
	}
	d.add(event{Kind: swapped, Seat: q.Seat, With: q.With})
	return nil
}

func (d *draft) start(q protocol.Request) error {
	for n := d.firstOpen(); n != 0 && d.err == nil; n = d.firstOpen() {
		if q.Bot == "" {
			d.add(event{Kind: seatDropped, Seat: n})
		} else if err := d.seatBot(n, q.Bot); err != nil {
			return err
		}
	}
	return d.shuffleAndDeal()
}

func (d *draft) shuffleAndDeal() error {
	if d.bytes > lastDealAt {
		return errUsedUp
	}
	game, err := table.Deal(d.options(), secretSource())
	if err != nil {
		return refuse(protocol.Illegal, err)
	}
	d.dealOut(game)
	return nil
}

func (d *draft) dealOut(game *table.Game) {
	d.add(event{Kind: dealt, Record: game.Record(), Seed: secretSource().Uint64()})
}

// secretSource is a cryptographic generator with a fresh key from the system.
func secretSource() rand.Source {
	var seed [32]byte
	_, _ = crypto.Read(seed[:])
	return rand.NewChaCha8(seed)
}

// open writes the first events of a room.
func (d *draft) open(order protocol.NewRoom, host key) error {
	settings, err := changed(defaultSettings, order.Settings)
	if err != nil {
		return err
	}
	others := order.Bots
	if others == nil {
		others = make([]string, 3)
	}
	var lesson *script
	if order.Script != "" {
		if lesson, err = readScript(order.Script); err != nil {
			return protocol.Errorf(protocol.BadRequest, "The script cannot be read: %v.", err)
		}
		o := lesson.deal.View(table.Spectator).Options()
		settings.Ranks = o.Ranks.String()
		settings.LaidOut, settings.Sets = present.Variations(o)
		others = make([]string, o.Players-1)
		copy(others, order.Bots)
		for i := range others {
			others[i] = cmp.Or(others[i], "easy")
		}
	}
	d.add(event{Kind: opened, Format: logFormat, Settings: &settings, Record: order.Script})
	if err := d.setSeats(protocol.Request{Count: len(others) + 1}); err != nil {
		return err
	}
	if err := d.sit(1, Request{Request: protocol.Request{Name: order.Name}, key: host}); err != nil {
		return err
	}
	for i, name := range others {
		if name == "" {
			continue
		}
		if err := d.seatBot(i+2, name); err != nil {
			return err
		}
	}
	if lesson != nil {
		d.dealOut(lesson.deal)
	} else if order.Start {
		return d.start(protocol.Request{})
	}
	return nil
}
