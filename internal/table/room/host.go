package room

import (
	"cmp"
	"slices"

	"diplomat/internal/message"
	"diplomat/internal/table/protocol"
)

func (tx *transaction) configure(_ sender, q protocol.Configure) error {
	settings, err := changed(tx.settings, q.Settings)
	if err != nil {
		return err
	}
	onlyPace := tx.settings
	onlyPace.Pace = settings.Pace
	if tx.phase != protocol.Lobby && settings != onlyPace {
		return protocol.Refuse(protocol.Illegal, message.New("refusal.onlyPace"))
	}
	tx.add(configured{settings})
	return nil
}

func (s *state) checkFinishLater() error {
	switch {
	case s.phase != protocol.Playing:
		return errNotPlaying
	case s.settings.Slow:
		return protocol.Refuse(protocol.Illegal, message.New("refusal.slowAlready"))
	case s.script != nil || s.practice || s.oneDevice:
		return protocol.Refuse(protocol.Illegal, message.New("refusal.waitsAlready"))
	}
	return nil
}

func (tx *transaction) finishLater(_ sender, q protocol.FinishLater) error {
	_, err := changed(tx.settings, &protocol.SettingsChange{Slow: new(true), Clock: &q.Clock})
	if err := cmp.Or(tx.checkFinishLater(), err); err != nil {
		return err
	}
	tx.add(slowed{q.Clock})
	return nil
}

func (tx *transaction) remove(_ sender, q protocol.Remove) error {
	if err := tx.checkSeat(q.Seat); err != nil {
		return err
	}
	if p := tx.seat(q.Seat); !p.hasPlayer() || p.host {
		return protocol.Refuse(protocol.Illegal, message.New("refusal.removeOther"))
	} else if p.owner {
		return protocol.Refuse(protocol.Forbidden, message.New("refusal.removeOwner", "who", message.Player(p.name)))
	}
	tx.unseat(q.Seat, true)
	return nil
}

func (tx *transaction) handOver(by sender, q protocol.HandOver) error {
	if err := tx.checkSeat(q.Seat); err != nil {
		return err
	}
	if p := tx.seat(q.Seat); !p.isPresent() {
		return protocol.Refuse(protocol.Illegal, message.New("refusal.hostAbsent"))
	}
	tx.add(hostChanged{Seat: q.Seat, Lent: by.seat != tx.owner()})
	return nil
}

func (tx *transaction) skip(sender, protocol.Skip) error {
	if tx.botToPlay() && !tx.skipping {
		tx.add(skipped{})
	}
	return nil
}

func (tx *transaction) setSeats(_ sender, q protocol.SetSeats) error {
	return tx.resize(q.Count)
}

func (tx *transaction) setBot(_ sender, q protocol.SetBot) error {
	if err := tx.checkSeat(q.Seat); err != nil {
		return err
	}
	return tx.seatBot(q.Seat, q.Bot)
}

func (tx *transaction) setAids(_ sender, q protocol.SetAids) error {
	if err := tx.checkSeat(q.Seat); err != nil {
		return err
	}
	if !tx.seat(q.Seat).isPerson() {
		return protocol.Refuse(protocol.Illegal, message.New("refusal.aidForPerson"))
	}
	if q.Aids != "" && !slices.Contains(aidsByStrength, q.Aids) {
		return protocol.Errorf(protocol.BadRequest, "The aid must be one of %v.", aidsByStrength)
	}
	tx.add(aidsGiven{q.Seat, q.Aids})
	return nil
}

func (tx *transaction) swap(_ sender, q protocol.Swap) error {
	if err := cmp.Or(tx.checkSeat(q.Seat), tx.checkSeat(q.With)); err != nil {
		return err
	}
	tx.add(swapped{q.Seat, q.With})
	return nil
}
