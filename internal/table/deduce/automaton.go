package deduce

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/table"
)

// automaton is an ordered binary decision diagram of one seat's facts, over the
// cards in dealing order.
// For each card it has a move from each state. It starts, and if all is well ends, in state 0.
type automaton [][]move

// move holds the next state if the card goes elsewhere, and if it comes here.
type move [2]int32

const dead = -1

// automaton reports false if the budget runs out.
func (k *Knowledge) automaton(s table.Seat, cards []card.Card, b *budget) (automaton, bool) {
	var facts []*Fact
	var about card.Set
	for _, f := range k.Facts {
		if f.Seat == s {
			facts, about = append(facts, f), about|f.About
		}
	}
	moves := make(automaton, len(cards))
	// One hand stands for all those that the facts cannot tell apart.
	hands, ahead := []card.Set{k.Has[s]}, k.Doubtful(s)
	states, key := map[string]int32{}, []byte(nil)
	for i, c := range cards {
		moves[i] = make([]move, len(hands))
		if !(about & ahead).Has(c) {
			for state := range moves[i] {
				moves[i][state] = move{int32(state), int32(state)}
			}
			continue
		}
		var begun []*Fact
		work := 8
		for _, f := range facts {
			if f.About&ahead != 0 && f.About&k.Doubtful(s)&^(ahead&^card.SetOf(c)) != 0 {
				begun, work = append(begun, f), work+3*f.size
			}
		}
		if !b.spend(2 * work * len(hands)) {
			return nil, false
		}
		ahead &^= card.SetOf(c)
		clear(states)
		var next []card.Set
		for state, hand := range hands {
			for side, hand := range [2]card.Set{hand, hand | card.SetOf(c)} {
				var alive bool
				if key, alive = summarise(key[:0], begun, partial{hand, ahead, 0, ahead.Len()}, c.Rank()); !alive {
					moves[i][state][side] = dead
					continue
				}
				id, known := states[string(key)]
				if !known {
					id, next = int32(len(next)), append(next, hand)
					states[string(key)] = id
				}
				moves[i][state][side] = id
			}
		}
		hands = next
	}
	if len(facts) > 0 {
		moves.minimise(len(hands))
	}
	return moves, true
}

// minimise merges the states that have the same future, and kills those that
// have none. The first layer keeps its one state.
func (a automaton) minimise(ends int) {
	renamed, names := make([]int32, ends), map[move]int32{}
	for i := len(a) - 1; i >= 0; i-- {
		clear(names)
		merged, next := a[i][:0], make([]int32, len(a[i]))
		for state, m := range a[i] {
			for side, to := range m {
				if to != dead {
					m[side] = renamed[to]
				}
			}
			if m == (move{dead, dead}) && i > 0 {
				next[state] = dead
				continue
			}
			name, known := names[m]
			if !known {
				name, merged = int32(len(merged)), append(merged, m)
				names[m] = name
			}
			next[state] = name
		}
		a[i], renamed = merged, next
	}
}

// summarise appends all that the facts need to remember about a hand whose
// cards have been dealt up to part of a rank. It reports false if one fails.
func summarise(key []byte, facts []*Fact, p partial, rank card.Rank) ([]byte, bool) {
	for _, f := range facts {
		switch f.judge(p) {
		case fails:
			return key, false
		case holds:
			key = append(key, '+')
		default:
			key = summariseOpen(append(key, '?'), &f.formula, &p, f.within, rank)
		}
	}
	return key, true
}

func summariseOpen(key []byte, f *formula.Formula, p *partial, within card.Set, rank card.Rank) []byte {
	for i := range f.Parts {
		result := judge(&f.Parts[i], p, within)
		if key = append(key, byte(result)); result == open {
			key = summariseOpen(key, &f.Parts[i], p, within, rank)
		}
	}
	for _, t := range [...]formula.Term{f.Left, f.Right} {
		held := p.sure & t.Cards & within
		earlier, current := held&(card.SetOf(card.New(rank, card.Clubs))-1), (held & card.OfRank(rank)).Len()
		switch t.Measure {
		case formula.Count, formula.Total:
			value := t.Value(held)
			if f.Op == formula.Odd {
				value %= 2
			}
			key = append(key, byte(value), byte(value>>8))
		case formula.Suits:
			for suit := card.Clubs; suit <= card.Spades; suit++ {
				key = append(key, byte(min((held&card.OfSuit(suit)).Len(), t.N)))
			}
		case formula.Ranks:
			key = append(key, byte(t.Value(earlier)), byte(min(current, t.N)))
		case formula.Run:
			start := rank
			for start > card.Ace && earlier&card.OfRank(start-1) != 0 {
				start--
			}
			key = append(key, byte(t.Value(earlier)), byte(start), byte(min(current, 1)))
		}
	}
	return key
}
