package strategy

import (
	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/table"
)

// playout is a quick game with open hands, in which everyone deduces from what
// they could know, and guesses at their likeliest set.
type playout struct {
	hands  *deduce.Hands
	public deduce.Knowledge
	live   table.Ranks
	sets   [table.MaxPlayers + 1]int
}

// run has a seat request a card, and then the rest of its rank as they lie in
// the guessed hands. It plays on to the end, and returns how well that seat did.
func (p *playout) run(me, holder table.Seat, first card.Card, guessed *deduce.Hands) float64 {
	keeps := p.request(me, holder, first)
	for s := table.Seat(1); s <= p.public.Players(); s++ {
		for c := range (guessed[s] & card.OfRank(first.Rank()) &^ p.hands[me]).All() {
			keeps = keeps && p.request(me, s, c)
		}
	}
	for turn := me; p.live != 0; turn, keeps = turn%p.public.Players()+1, true {
		for keeps && p.live != 0 {
			keeps = p.step(turn)
		}
	}
	most, winners := 0, 0.0
	for _, sets := range p.sets {
		if sets > most {
			most, winners = sets, 1
		} else if sets == most {
			winners++
		}
	}
	const perSet = 0.02
	if p.sets[me] < most {
		return perSet * float64(p.sets[me])
	}
	return perSet*float64(most) + 1/winners
}

// request reports whether the answer is yes. A miss gives away what the asker
// holds of that rank.
func (p *playout) request(asker, holder table.Seat, c card.Card) bool {
	if p.hands[holder].Has(c) {
		p.public.Has[holder] |= card.SetOf(c)
		return true
	}
	p.public.May[holder] &^= card.SetOf(c)
	p.show(&p.public, asker, card.OfRank(c.Rank()))
	return false
}

func (p *playout) show(k *deduce.Knowledge, s table.Seat, cards card.Set) {
	k.Has[s] |= cards & p.hands[s]
	k.May[s] &^= cards &^ p.hands[s]
}

// step takes the sets that a seat is sure of and makes one guess. It reports
// whether the turn goes on.
func (p *playout) step(s table.Seat) bool {
	k := p.public
	p.show(&k, s, card.Deck)
	k.SettleLightly()
	var best guess
	unlocated, bestProduct := k.Unlocated(), 0.0
	for r := card.Ace; r <= card.King; r++ {
		if !p.live.Has(r) {
			continue
		}
		surest, product := guess{}, 1.0
		for c := range (card.OfRank(r) & unlocated).All() {
			g := roomiest(&k, c)
			if product *= g.chance; g.chance > surest.chance {
				surest = g
			}
		}
		if surest.chance == 0 {
			p.live, p.sets[s] = p.live&^table.RanksOf(r), p.sets[s]+1
			for owner := range p.hands {
				p.show(&p.public, table.Seat(owner), card.OfRank(r))
			}
		} else if product > bestProduct {
			best, bestProduct = surest, product
		}
	}
	if best.holder == 0 {
		p.live = 0
	}
	return p.live != 0 && p.request(s, best.holder, best.card)
}

// roomiest guesses that a card is with the seat that has most cards unlocated.
func roomiest(k *deduce.Knowledge, c card.Card) guess {
	g, most, total := guess{card: c}, 0, 0
	for s := table.Seat(1); s <= k.Players(); s++ {
		if room := k.Room(s); k.May[s].Has(c) {
			if total += room; room > most {
				g.holder, most = s, room
			}
		}
	}
	g.chance = float64(most) / float64(total)
	return g
}
