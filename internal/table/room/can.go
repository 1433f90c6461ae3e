package room

import (
	"cmp"

	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/table"
)

func (s *state) can(k key, me int, dealable bool) protocol.Can {
	if me == 0 {
		return protocol.Can{Join: s.checkJoin(k) == nil, JoinNext: s.checkJoinNext(k) == nil, Withdraw: s.placeInQueue(k) >= 0}
	}
	p := s.seat(me)
	arrange := p.host && s.phase == protocol.Lobby
	can := protocol.Can{
		Chat: true, Manage: p.host, Arrange: arrange, Start: dealable && (arrange || s.strangers && s.phase == protocol.Lobby),
		Rematch:     p.isPerson() && s.phase == protocol.Over,
		Reopen:      p.isPerson() && s.phase == protocol.Over && !s.strangers,
		FinishLater: p.host && s.checkFinishLater() == nil,
		Skip:        pacing(s, sender{k, me}) == nil && s.botToPlay() && !s.skipping && s.settings.Pace != protocol.Instant,
		StandIn:     s.canRelieve(me, protocol.Playing),
		TakeOver:    s.canRelieve(me, protocol.Lobby),
		Back:        p.bot != "" || p.owner && !p.host,
		Hint:        s.checkHint(me) == nil,
		Notebook:    s.checkNotebook(me) == nil,
		Notes:       s.phase == protocol.Playing && !s.fromMemory(me),
	}
	if s.turn() == me {
		listActions(&can, s.view(me))
	}
	if s.spoken > mostSpoken {
		can.Ask = nil
	}
	return can
}

func listActions(can *protocol.Can, v table.View) {
	o := v.Options()
	for other := 1; other <= o.Players; other++ {
		if other != int(v.Seat()) {
			can.LayFrom = append(can.LayFrom, other)
		}
	}
	someone := table.Seat(can.LayFrom[0])
	if v.Check(table.Action{Kind: table.Ask, Target: someone}) == nil {
		can.Ask = can.LayFrom
	}
	var cards card.Set
	for c := range (o.Ranks.Cards() &^ v.Table()).All() {
		if v.Check(table.Action{Kind: table.Lay, Target: someone, Card: c}) == nil {
			cards |= card.SetOf(c)
		}
	}
	can.Lay, can.Claim, can.Pass = present.Cards(cards), present.Ranks(v.Claimable()), true
}

var (
	errNoNotebook    = protocol.Refuse(protocol.Forbidden, message.New("refusal.noNotebook"))
	errNoHints       = protocol.Refuse(protocol.Forbidden, message.New("refusal.noHints"))
	errHintInCompany = protocol.Refuse(protocol.Forbidden, message.New("refusal.hintInCompany"))
	errHintOutOfTurn = protocol.Refuse(protocol.Illegal, message.New("refusal.hintOutOfTurn"))
)

func (s *state) checkNotebook(me int) error {
	switch {
	case me == 0:
		return errWatching
	case s.aidsOf(me) != protocol.AidNotebook:
		return errNoNotebook
	case s.phase != protocol.Playing:
		return errNotPlaying
	}
	return nil
}

func (s *state) checkHint(me int) error {
	return cmp.Or(s.checkHintsOffered(me), refuseIf(s.turn() != me, errHintOutOfTurn))
}

func (s *state) checkHintsOffered(me int) error {
	switch {
	case me == 0:
		return errWatching
	case s.aidsOf(me) == protocol.AidMemory:
		return errNoHints
	case s.find(func(p *seat) bool { return p.hasPlayer() && p != s.seat(me) }) != 0:
		return errHintInCompany
	}
	return nil
}
