package present

import (
	"diplomat/card"
	"diplomat/internal/table/advice"
	"diplomat/internal/table/posterior"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/strategy"
	"diplomat/table"
)

// Prospect puts the price of an action in a view on the wire.
func Prospect(price strategy.Price, v table.View) protocol.Prospect {
	p := protocol.Prospect{Keep: advice.Rounded(price.Yes)}
	if price.Rank == 0 {
		return p
	}
	cards := card.OfRank(price.Rank) &^ v.Table()
	grid := func(b *posterior.Rank) map[string][]float64 {
		rows := map[string][]float64{}
		for c := range cards.All() {
			for s := table.Seat(1); s <= b.Players; s++ {
				rows[codes[c]] = append(rows[codes[c]], advice.Rounded(b.Holds(s, 1<<c.Suit(), 1)))
			}
		}
		return rows
	}
	outlook := func(o strategy.Outlook) *protocol.Outlook {
		guess := advice.Rounded(min(o.Guess, 0.99))
		if o.Mine.Count() == 1 {
			guess = 1
		}
		return &protocol.Outlook{Guess: guess, RivalGuess: advice.Rounded(min(o.RivalGuess, 0.99)), You: grid(o.Mine), Table: grid(o.Public)}
	}
	if p.Rank, p.Now = price.Rank.String(), outlook(price.Now); price.Yes > 0 {
		p.IfYes = outlook(price.IfYes)
	}
	if price.Yes < 1 {
		p.IfNo = outlook(price.IfNo)
	}
	return p
}
