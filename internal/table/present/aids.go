package present

import (
	"diplomat/internal/table/advice"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/say"
	"diplomat/table"
	"diplomat/table/belief"
)

// Aid answers a request for the notebook, a proof or a hint, from a view alone.
func Aid(q protocol.Request, v table.View, who say.Roster) (m protocol.Message, err error) {
	switch q := q.(type) {
	case protocol.GetNotebook:
		m.Notebook, err = notebook(v)
	case protocol.GetProof:
		m.Proof, err = prove(v, q.Card, q.Seat, who)
	case protocol.GetHint:
		m.Hint = hint(advice.Suggest(v), len(v.Events()), who)
	}
	return m, err
}

func notebook(v table.View) (*protocol.Notebook, error) {
	odds, err := belief.Of(v, 0)
	if err != nil {
		return nil, err
	}
	n := &protocol.Notebook{Step: len(v.Events()), Exact: odds.Exact, Dropped: len(odds.Dropped), Cards: map[string][]float64{}}
	for c := range odds.Cards.All() {
		chances := make([]float64, v.Options().Players)
		for i := range chances {
			chances[i] = rounded(odds.Chance(c, table.Seat(i+1)))
		}
		n.Cards[codes[c]] = chances
	}
	return n, nil
}

// rounded keeps three places, but never rounds a doubt into a certainty.
func rounded(chance float64) float64 {
	if chance == 0 || chance == 1 {
		return chance
	}
	return min(max(float64(int(chance*1000+0.5)), 1), 999) / 1000
}
