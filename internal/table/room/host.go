package room

import (
	"cmp"
	crypto "crypto/rand"
	"math/rand/v2"

	"diplomat/internal/table/protocol"
	"diplomat/table"
)

func (tx *transaction) configure(q request) error {
	settings, err := changed(tx.settings, q.Settings)
	if err != nil {
		return err
	}
	onlyPace := tx.settings
	onlyPace.Pace = settings.Pace
	if tx.phase != protocol.Lobby && settings != onlyPace {
		return protocol.Errorf(protocol.Illegal, "Once the cards are dealt, only the pace can change.")
	}
	tx.add(event{Kind: configured, Settings: &settings})
	return nil
}

func (tx *transaction) remove(q request) error {
	if err := tx.checkSeat(q.Seat); err != nil {
		return err
	}
	if p := tx.seat(q.Seat); !p.hasPlayer() || p.host {
		return protocol.Errorf(protocol.Illegal, "Only another player can be removed.")
	} else if p.owner {
		return protocol.Errorf(protocol.Forbidden, "This is %s's room, so they cannot be removed.", p.name)
	}
	tx.unseat(q.Seat, true)
	return nil
}

func (tx *transaction) handOver(q request) error {
	if err := tx.checkSeat(q.Seat); err != nil {
		return err
	}
	if p := tx.seat(q.Seat); !p.isPresent() {
		return protocol.Errorf(protocol.Illegal, "Only a person who is here can be the host.")
	}
	tx.add(event{Kind: hostChanged, Seat: q.Seat, On: q.me != tx.owner()})
	return nil
}

func (tx *transaction) skip(request) error {
	if tx.botToPlay() && !tx.skipping {
		tx.add(event{Kind: skipped})
	}
	return nil
}

func (tx *transaction) setSeats(q request) error {
	if err := (table.Options{Players: q.Count}).Check(); err != nil {
		return refuse(protocol.Illegal, err)
	}
	return tx.resize(q.Count)
}

func (tx *transaction) setBot(q request) error {
	if err := tx.checkSeat(q.Seat); err != nil {
		return err
	}
	return tx.seatBot(q.Seat, q.Bot)
}

func (tx *transaction) swap(q request) error {
	if err := cmp.Or(tx.checkSeat(q.Seat), tx.checkSeat(q.With)); err != nil {
		return err
	}
	tx.add(event{Kind: swapped, Seat: q.Seat, With: q.With})
	return nil
}

func (tx *transaction) start(q request) error {
	for n := tx.firstOpen(); n != 0 && tx.err == nil; n = tx.firstOpen() {
		if q.Bot == "" {
			tx.add(event{Kind: seatDropped, Seat: n})
		} else if err := tx.seatBot(n, q.Bot); err != nil {
			return err
		}
	}
	return tx.shuffleAndDeal()
}

func (tx *transaction) shuffleAndDeal() error {
	if tx.bytes > lastDealAt {
		return errUsedUp
	}
	game, err := table.Deal(tx.options(), secretSource())
	if err != nil {
		return refuse(protocol.Illegal, err)
	}
	tx.dealOut(game)
	return nil
}

func (tx *transaction) dealOut(game *table.Game) {
	tx.add(event{Kind: dealt, Record: game.Record(), Seed: secretSource().Uint64()})
}

// secretSource is a cryptographic generator with a fresh key from the system.
func secretSource() rand.Source {
	var seed [32]byte
	_, _ = crypto.Read(seed[:])
	return rand.NewChaCha8(seed)
}
