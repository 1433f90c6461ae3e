package deduce

import (
	"diplomat/card"
	"diplomat/table"
)

// budget counts the nodes of work that are left.
type budget struct {
	left   int
	parent *budget
}

// spend reports whether the budget has lasted.
func (b *budget) spend(nodes int) bool {
	for part := b; part != nil; part = part.parent {
		part.left -= nodes
	}
	return b.left >= 0
}

// part sets aside at most that many nodes. What it leaves unspent is kept.
func (b *budget) part(nodes int) *budget { return &budget{min(nodes, b.left), b} }

// Settle is constraint propagation: it draws the conclusions that need no
// search, and forgets the facts that have no more to say.
// It reports false if it finds that no deal fits.
func (k *Knowledge) Settle() bool {
	const nodes = 400_000
	return k.settle(nil, card.Deck.Len(), &budget{left: nodes}) == nil
}

// SettleLightly is [Knowledge.Settle] for the obvious conclusions only.
func (k *Knowledge) SettleLightly() bool {
	const probed, nodes = 4, 10_000
	return k.settle(nil, probed, &budget{left: nodes}) == nil
}

// noRoom stands for a contradiction that is no one fact's fault.
var noRoom = new(Fact)

// settle returns the fact that cannot hold, if any. It looks only at facts
// whose cards have changed since before, and tries single cards against those
// with at most probed cards in doubt, while the budget lasts.
func (k *Knowledge) settle(before *Knowledge, probed int, b *budget) *Fact {
	var has, may Hands
	if before != nil {
		has, may = before.Has, before.May
	}
	// The first pass copies the list, which other knowledge may share.
	kept := make([]*Fact, 0, len(k.Facts))
	for first := true; ; first = false {
		if !k.settleCards() {
			return noRoom
		}
		if !first && has == k.Has && may == k.May {
			return nil
		}
		var changed Hands
		for s := range changed {
			changed[s] = (has[s] ^ k.Has[s]) | (may[s] ^ k.May[s])
		}
		has, may = k.Has, k.May
		b.spend(4 + len(k.Facts)/8)
		for _, f := range k.Facts {
			result := open
			if changed[f.Seat]&f.About != 0 || first && before == nil {
				result = k.apply(f, probed, b)
			}
			switch result {
			case fails:
				return f
			case open:
				kept = append(kept, f)
			}
		}
		k.Facts, kept = kept, kept[:0]
	}
}

func (k *Knowledge) apply(f *Fact, probed int, b *budget) verdict {
	p := k.partial(f.Seat)
	doubt := p.doubt & f.About
	if result := f.judge(p); !b.spend(2*f.size) || result != open || doubt.Len() > probed {
		return result
	}
	b.spend(3 * f.size * doubt.Len())
	for ; doubt != 0; doubt &= doubt - 1 {
		c := doubt & -doubt
		if f.judge(p.with(c)) == fails {
			k.May[f.Seat] &^= c
		} else if f.judge(p.without(c)) == fails {
			k.Has[f.Seat] |= c
		}
	}
	return open
}

// settleCards applies the rules that each card has one owner, and each hand
// its size.
func (k *Knowledge) settleCards() bool {
	for {
		var located, once, twice card.Set
		for s := table.Seat(1); s <= k.players; s++ {
			if k.Has[s]&^k.May[s] != 0 || k.Has[s]&located != 0 {
				return false
			}
			located |= k.Has[s]
			once, twice = once|k.May[s], twice|once&k.May[s]
		}
		if once != k.dealt {
			return false
		}
		changed := false
		for s := table.Seat(1); s <= k.players; s++ {
			has, may := k.Has[s]|k.May[s]&^twice, k.May[s]&^located|k.Has[s]
			switch {
			case has.Len() > k.handSize || may.Len() < k.handSize:
				return false
			case has.Len() == k.handSize:
				may = has
			case may.Len() == k.handSize:
				has = may
			}
			changed = changed || has != k.Has[s] || may != k.May[s]
			k.Has[s], k.May[s] = has, may
		}
		if !changed {
			return true
		}
	}
}

// deal gives out the cards in the given order so as to fit Has, May and the
// hand sizes, if that can be done (bipartite matching by augmenting paths). It
// ignores the facts.
func (k *Knowledge) deal(unlocated []card.Card) (Hands, bool) {
	hands := k.Has
	var tried [table.MaxPlayers + 1]bool
	var place func(c card.Card) bool
	place = func(c card.Card) bool {
		for s := table.Seat(1); s <= k.players; s++ {
			if k.May[s].Has(c) && hands[s].Len() < k.handSize {
				hands[s] |= card.SetOf(c)
				return true
			}
		}
		for s := table.Seat(1); s <= k.players; s++ {
			if tried[s] || !k.May[s].Has(c) {
				continue
			}
			tried[s] = true
			for other := range (hands[s] &^ k.Has[s]).All() {
				if place(other) {
					hands[s] ^= card.SetOf(c, other)
					return true
				}
			}
		}
		return false
	}
	for _, c := range unlocated {
		if clear(tried[:]); !place(c) {
			return hands, false
		}
	}
	return hands, true
}
