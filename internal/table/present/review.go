package present

import (
	"context"
	"slices"

	"diplomat/card"
	"diplomat/internal/table/advice"
	"diplomat/internal/table/protocol"
	"diplomat/table"
	"diplomat/table/belief"
)

func proof(v table.View, code string, seat int) (*protocol.Proof, error) {
	c, err := card.Parse(code)
	if err != nil {
		return nil, protocol.Errorf(protocol.BadRequest, "%v.", err)
	}
	odds, err := belief.Of(v, 0)
	if err != nil {
		return nil, err
	}
	if chance := odds.Chance(c, table.Seat(seat)); chance == 0 || chance == 1 {
		if events, proved := advice.Proof(v, c, table.Seat(seat)); proved {
			for i := range events {
				events[i]++
			}
			return &protocol.Proof{Card: codes[c], Seat: seat, Holds: chance == 1, Steps: events}, nil
		}
	}
	return nil, protocol.Errorf(protocol.Illegal, "There is no proof of that about the %s.", c.Name())
}

func hint(v table.View) *protocol.Hint {
	// Only the player hears a hint, so its seed need be no secret.
	hinted := advice.Hint(v, 1)
	a := hinted.Action
	h := &protocol.Hint{Step: len(v.Events()), Kind: protocol.EventKind(a.Kind.String()), Seat: int(a.Target), Reason: hinted.Reason}
	switch a.Kind {
	case table.Ask:
		h.Text = a.Question.English()
	case table.Lay:
		h.Card = codes[a.Card]
	case table.Claim:
		h.Rank = a.Rank.String()
	}
	return h
}

var findingKinds = map[string]protocol.FindingKind{
	advice.MissedSet: protocol.MissedSet, advice.KnownAnswer: protocol.KnownAnswer, advice.GaveSet: protocol.GaveSet,
}

// Review looks over the play of the study's seat, or of all. If ctx ends, it returns what it has.
func (s *Study) Review(ctx context.Context) (*protocol.Review, error) {
	r := &protocol.Review{Findings: []protocol.Finding{}}
	for seat := table.Seat(1); int(seat) <= len(s.names) && !r.Partial; seat++ {
		if s.seat != table.Spectator && seat != s.seat {
			continue
		}
		notes, err := advice.Game(ctx, s.game, seat)
		if r.Partial = err != nil; r.Partial && ctx.Err() == nil {
			return nil, err
		}
		for _, n := range notes {
			f := protocol.Finding{Kind: findingKinds[n.Kind], Step: n.Event + 1, Seat: int(seat), To: int(n.Other), Text: WithNames(n.Text, s.names)}
			if n.Rank != 0 {
				f.Rank = n.Rank.String()
			}
			r.Findings = append(r.Findings, f)
		}
	}
	slices.SortStableFunc(r.Findings, func(a, b protocol.Finding) int { return a.Step - b.Step })
	return r, nil
}
