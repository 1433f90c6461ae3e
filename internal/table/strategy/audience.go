package strategy

import (
	"diplomat/card"
	"diplomat/internal/table/posterior"
	"diplomat/internal/table/tells"
	"diplomat/table"
)

// Audience is what an onlooker believes who holds no cards and reads everyone's
// tells. Each rival is taken to believe that, and to see their own hand too.
type Audience struct {
	byAnswers *posterior.Deal
	readings  [table.MaxPlayers + 1]*tells.Reading
	ranks     [card.King + 1]*posterior.Rank
}

// NewAudience goes by what the observer has heard of a view.
func NewAudience(m *Model, v table.View, heard *tells.Observer) *Audience {
	a := &Audience{byAnswers: posterior.New(&heard.Public, v.Options().Ranks)}
	a.byAnswers.Propagate(&heard.Public)
	for s := table.Seat(1); s <= heard.Public.Players(); s++ {
		a.readings[s] = heard.Read(m.Reader, &heard.Public, s)
	}
	return a
}

// Rank returns its belief about one rank.
func (a *Audience) Rank(r card.Rank) *posterior.Rank {
	if a.ranks[r] == nil {
		b := a.byAnswers.Ranks[r]
		for s := table.Seat(1); s <= b.Players; s++ {
			impression := a.impression(s, r)
			b.Seats[s] = tells.Weigh(&b.Seats[s], impression.Scores(nil))
		}
		a.ranks[r] = &b
	}
	return a.ranks[r]
}

func (a *Audience) impression(s table.Seat, r card.Rank) tells.Impression {
	return a.readings[s].Of(r, &a.byAnswers.Ranks[r].Seats[s])
}
