package room

import (
	"cmp"
	crypto "crypto/rand"
	"math/rand/v2"

	"diplomat/internal/table/protocol"
	"diplomat/table"
)

func (tx *transaction) start(_ sender, q protocol.Start) error {
	if tx.strangers {
		// One stranger does not choose the others' opponents.
		return tx.dealWith(substitute)
	}
	return tx.dealWith(q.Bot)
}

// dealWith gives the open seats to a bot, or with none drops them, and deals.
func (tx *transaction) dealWith(bot string) error {
	for n := tx.firstOpen(); n != 0 && tx.err == nil; n = tx.firstOpen() {
		if bot == "" {
			tx.add(seatDropped{n})
		} else if err := tx.seatBot(n, bot); err != nil {
			return err
		}
	}
	return tx.shuffleAndDeal()
}

// reopen goes back to the lobby, and seats the newcomers: in place of bots, and then in new seats.
func (tx *transaction) reopen(sender, protocol.Reopen) error {
	newcomers := tx.queue
	tx.add(reopened{})
	for _, newcomer := range newcomers {
		n := tx.find(func(p *seat) bool { return !p.hasPlayer() })
		if n == 0 {
			tx.add(seatAdded{})
			n = tx.size
		}
		if err := cmp.Or(tx.err, tx.sit(n, newcomer.Key, protocol.Join{Name: newcomer.Name})); err != nil {
			return err
		}
	}
	return nil
}

func (tx *transaction) rematch(by sender, _ protocol.Rematch) error {
	if len(tx.queue) > 0 {
		if err := tx.reopen(by, protocol.Reopen{}); err != nil {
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
		return protocol.Because(protocol.Illegal, err)
	}
	tx.dealOut(game)
	return nil
}

func (tx *transaction) dealOut(game *table.Game) {
	tx.add(dealt{Record: game.Record(), Seed: secretSource().Uint64()})
}

// secretSource is a cryptographic generator with a fresh key from the system.
func secretSource() rand.Source {
	var seed [32]byte
	_, _ = crypto.Read(seed[:])
	return rand.NewChaCha8(seed)
}
