package deduce

import (
	"diplomat/card"
	"diplomat/table"
)

// tally counts deals: all of them, and those that give each card to each seat.
type tally struct {
	deals float64
	with  [52][table.MaxPlayers + 1]float64
}

// layer is the step of dealing one card. A position before it is a node, which
// is a state of every seat's automaton, and an index into a list of rooms.
type layer struct {
	card         card.Card
	nodes, rooms int
	edges        []edge
	ways         links
	reached      []float64 // by position, the number of ways to get there
}

type edge struct {
	from, to int32
	taker    table.Seat
}

// count adds every deal that fits to the tally, by dynamic programming over
// the cards (forward-backward). It reports false, and adds nothing, if the budget runs out.
func (k *Knowledge) count(t *tally, b *budget) bool {
	free := k.free()
	layers, last, ok := k.plan((k.Unlocated() &^ free).Cards(), b)
	if !ok {
		return false
	}
	reached := []float64{1}
	for i := range layers[:len(layers)-1] {
		l, next := &layers[i], &layers[i+1]
		l.reached, reached = reached, make([]float64, next.nodes*next.rooms)
		for _, e := range l.edges {
			from, to := l.reached[int(e.from)*l.rooms:], reached[int(e.to)*next.rooms:]
			for _, way := range l.ways[e.taker] {
				to[way.to] += from[way.from]
			}
		}
	}
	endings := k.finish(t, free, last, reached)
	for i := len(layers) - 2; i >= 0; i-- {
		l, later := &layers[i], endings
		endings = make([]float64, len(l.reached))
		for _, e := range l.edges {
			from, to := int(e.from)*l.rooms, later[int(e.to)*layers[i+1].rooms:]
			before, after, deals := l.reached[from:], endings[from:], 0.0
			for _, way := range l.ways[e.taker] {
				after[way.from] += to[way.to]
				deals += before[way.from] * to[way.to]
			}
			t.with[l.card][e.taker] += deals
		}
	}
	return true
}

// free returns the unlocated cards about which nothing is known. They are
// dealt last, all at once.
func (k *Knowledge) free() card.Set {
	free := k.Unlocated()
	for s := table.Seat(1); s <= k.players; s++ {
		if k.Room(s) > 0 {
			free &= k.May[s]
		}
	}
	for _, f := range k.Facts {
		free &^= f.About & k.May[f.Seat]
	}
	return free
}

// finish deals the free cards, tallies them and the located ones, and returns
// the number of ways to end from each last position.
func (k *Knowledge) finish(t *tally, free card.Set, last []rooms, reached []float64) []float64 {
	endings, deals := make([]float64, len(reached)), 0.0
	var taken [table.MaxPlayers + 1]float64
	for i, ways := range reached {
		endings[i] = last[i].fillings(free.Len())
		deals += ways * endings[i]
		for s := table.Seat(1); s <= k.players; s++ {
			taken[s] += ways * endings[i] * float64(last[i].of(s))
		}
	}
	t.deals += deals
	for s := table.Seat(1); s <= k.players; s++ {
		for c := range k.Has[s].All() {
			t.with[c][s] += deals
		}
		for c := range free.All() {
			t.with[c][s] += taken[s] / float64(free.Len())
		}
	}
	return endings
}

// plan lays out the count, with a closing layer that has no card, and pays for
// its arithmetic in advance.
func (k *Knowledge) plan(cards []card.Card, b *budget) (layers []layer, last []rooms, ok bool) {
	var automata [table.MaxPlayers + 1]automaton
	var seats []table.Seat
	last = []rooms{0}
	for s := table.Seat(1); s <= k.players; s++ {
		if last[0] += oneRoom(s) * rooms(k.Room(s)); k.Room(s) > 0 {
			if automata[s], ok = k.automaton(s, cards, b); !ok {
				return nil, nil, false
			}
			seats = append(seats, s)
		}
	}
	type node [table.MaxPlayers]int32
	nodes, names, ahead, arithmetic := []node{{}}, map[node]int32{}, k.Unlocated(), 0
	layers = make([]layer, 0, len(cards)+1)
	for i, c := range cards {
		l := layer{card: c, nodes: len(nodes), rooms: len(last)}
		takers := make([]table.Seat, 0, table.MaxPlayers)
		for _, s := range seats {
			if k.May[s].Has(c) {
				takers = append(takers, s)
			}
		}
		if !b.spend(20+len(takers)*(4*l.nodes+l.rooms)) || arithmetic > b.left {
			return nil, nil, false
		}
		ahead &^= card.SetOf(c)
		last, l.ways = nextRooms(last, takers, k.supply(ahead))
		clear(names)
		var next []node
		for from, states := range nodes {
			for _, taker := range takers {
				to, alive := states, true
				for _, s := range seats {
					m := automata[s][i][states[s-1]]
					if to[s-1] = m[0]; s == taker {
						to[s-1] = m[1]
					}
					alive = alive && to[s-1] != dead
				}
				if !alive {
					continue
				}
				name, known := names[to]
				if !known {
					name, next = int32(len(next)), append(next, to)
					names[to] = name
				}
				l.edges = append(l.edges, edge{int32(from), name, taker})
			}
		}
		arithmetic += (len(l.edges) + 2*l.nodes) * l.rooms / 10
		layers, nodes = append(layers, l), next
	}
	if arithmetic > b.left {
		return nil, nil, false
	}
	b.spend(40 + arithmetic)
	return append(layers, layer{nodes: len(nodes), rooms: len(last)}), last, true
}
