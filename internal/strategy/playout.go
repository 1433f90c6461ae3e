package strategy

import (
	"diplomat/card"
	"diplomat/internal/deduce"
	"diplomat/table"
)

// Near the end the ranks are far from independent: one answer may settle them
// all, and the standings decide which risks are worth taking. So hard plays the
// game out on each deal that fits.

// deal is one way that the cards may lie, and its weight.
type deal struct {
	hands  deduce.Hands
	weight float64
}

// deals lists the deals that fit, or returns nil if they are too many.
func (t *thinker) deals() (all []deal) {
	const mostCombinations, mostDeals = 2500, 100
	combinations, ranks := 1, (t.view.Options().Ranks &^ t.view.Claimed()).List()
	for _, r := range ranks {
		if combinations *= len(t.picture[r]); combinations > mostCombinations {
			return nil
		}
	}
	for n := range combinations {
		d := deal{t.known.Has, 1}
		for _, r := range ranks {
			s := t.picture[r][n%len(t.picture[r])]
			d.weight, n = d.weight*s.chance, n/len(t.picture[r])
			for _, seat := range t.seats {
				d.hands[seat] |= s.of(seat).cards(r)
			}
		}
		if t.known.Fits(&d.hands) {
			all = append(all, d)
		}
	}
	if len(all) > mostDeals {
		return nil
	}
	return all
}

// playOut chooses the request that wins most often, if few enough deals fit.
func (t *thinker) playOut() (Plan, bool) {
	if t.known.Unlocated().Len() > int(t.Endgame) {
		return Plan{}, false
	}
	deals, total := t.deals(), 0.0
	for _, d := range deals {
		total += d.weight
	}
	start := playout{public: t.heard.public, live: t.view.Options().Ranks &^ t.view.Claimed(), expose: t.Expose > 0}
	for s := range start.sets {
		start.sets[s] = t.view.Sets(table.Seat(s)).Len()
	}
	best := highest[Plan]{dice: t.dice}
	for _, s := range t.seats {
		for c := range t.known.Doubtful(s).All() {
			var likeliest deal
			yes, worth := 0.0, 0.0
			for _, d := range deals {
				if d.hands[s].Has(c) {
					if yes += d.weight / total; d.weight > likeliest.weight {
						likeliest = d
					}
				}
			}
			if yes < 0.25 {
				continue
			}
			for i, d := range deals {
				p := start
				p.hands = &deals[i].hands
				worth += d.weight / total * p.run(t.view.Seat(), s, c, &likeliest.hands)
			}
			best.offer(Plan{lay(s, c), c.Rank(), false, yes}, worth+0.001*yes)
		}
	}
	return best.choice, best.ties > 0
}

// playout is a quick game with open hands, in which everyone deduces from what
// they could know, and guesses at their likeliest set.
type playout struct {
	hands  *deduce.Hands
	public deduce.Knowledge
	live   table.Ranks
	sets   [table.MaxPlayers + 1]int
	expose bool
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
	if p.expose {
		p.show(&p.public, asker, card.OfRank(c.Rank()))
	}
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
