package prove_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"diplomat/card"
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/prove"
	"diplomat/internal/solitaire/engine/testgames"
	"diplomat/solitaire"
)

// successors plays every legal move on a bare view, with none of the prover's
// code. The rules package cannot do it, since it insists on 104 cards.
func successors(v solitaire.View) (next []solitaire.View) {
	rules := v.Variant.Rules()
	push := func(cards []card.Card, c card.Card) []card.Card { return append(slices.Clip(cards), c) }
	finish := func(w solitaire.View) {
		for i, pile := range w.Piles {
			switch n := len(w.Waste) - 1; {
			case !rules.Refill || len(pile) > 0:
			case n >= 0:
				w.Piles[i], w.Waste = w.Waste[n:], w.Waste[:n]
			case len(w.Stock) > 0:
				w.Piles[i], w.Stock = w.Stock[:1], w.Stock[1:]
			}
		}
		next = append(next, w)
	}
	place := func(without solitaire.View, c card.Card) {
		for i, pile := range without.Piles {
			if w := without; len(pile) == 0 || rules.Fits(c, pile[len(pile)-1]) {
				w.Piles[i] = push(pile, c)
				finish(w)
			}
		}
		if i := slices.Index(without.Foundations[c.Suit()][:], c.Rank()-1); i >= 0 {
			without.Foundations[c.Suit()][i]++
			finish(without)
		}
	}
	if w := v; len(v.Stock) > 0 {
		w.Waste, w.Stock = push(v.Waste, v.Stock[0]), v.Stock[1:]
		finish(w)
	} else if v.RedealsLeft > 0 && len(v.Waste) > 0 {
		w.Waste, w.Stock, w.RedealsLeft = nil, v.Waste, v.RedealsLeft-1
		finish(w)
	}
	if w, n := v, len(v.Waste)-1; n >= 0 {
		w.Waste = v.Waste[:n]
		place(w, v.Waste[n])
	}
	for i, pile := range v.Piles {
		if w, n := v, len(pile)-1; n >= 0 {
			w.Piles[i] = pile[:n]
			place(w, pile[n])
		}
	}
	for slot := range 8 {
		if w, rank := v, v.Foundations[slot/2][slot%2]; rank > 0 {
			w.Foundations[slot/2][slot%2]--
			place(w, card.New(rank, card.Suit(slot/2)))
		}
	}
	return next
}

func key(v solitaire.View) string {
	text := []byte{byte(v.RedealsLeft)}
	slices.SortFunc(v.Piles[:], slices.Compare)
	for _, cards := range append(v.Piles[:], v.Waste, v.Stock) {
		for _, c := range cards {
			text = append(text, byte(c))
		}
		text = append(text, 255)
	}
	return string(text)
}

// mostHome is brute force: the most cards that any line gets home.
func mostHome(start solitaire.View) (most int, complete bool) {
	const limit = 700
	seen := map[string]bool{key(start): true}
	for queue := []solitaire.View{start}; len(queue) > 0; queue = queue[1:] {
		home := 0
		for _, pair := range queue[0].Foundations {
			home += int(pair[0] + pair[1])
		}
		most = max(most, home)
		for _, next := range successors(queue[0]) {
			if k := key(next); !seen[k] {
				seen[k], queue = true, append(queue, next)
			}
		}
		if len(seen) > limit {
			return most, false
		}
	}
	return most, true
}

// smallDeck deals low cards of two suits, and kings, onto cards that seldom move.
func smallDeck(variant solitaire.Variant, random *rand.Rand) solitaire.View {
	cards, _ := card.ParseList("AC AC 2C 2C 3C 3C 4C AH AH 2H 2H 3H 4H 5H KC KD KH")
	floors, _ := card.ParseList("TC TC TD TD 8H 8H 8S 8S")
	random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	v := solitaire.View{Variant: variant, RedealsLeft: random.IntN(variant.Rules().Redeals + 1)}
	for i := random.IntN(2); i < len(floors); i++ {
		v.Piles[i] = []card.Card{floors[i]}
	}
	for i, c := range cards[:9] {
		v.Piles[i%3] = append(v.Piles[i%3], c)
	}
	v.Waste, v.Stock = cards[9:12], cards[12:]
	return v
}

func checkAgainstBruteForce(t *testing.T, prover *prove.Prover, v solitaire.View) (checked int) {
	t.Helper()
	most, complete := mostHome(v)
	var board packed.Board
	start := board.Load(v)
	if proved, _ := prover.Never(&board, start, most, 10_000); proved {
		t.Fatalf("proved that %d cards cannot go home, but they can: %+v", most, v)
	}
	if !complete {
		return 0
	}
	if proved, _ := prover.Never(&board, start, most+1, 400_000); !proved {
		t.Fatalf("did not prove that at most %d cards go home: %+v", most, v)
	}
	return 1
}

// Safe moves are among the prover's shortcuts, so this tests them too.
func TestProverEqualsBruteForceOnSmallDecks(t *testing.T) {
	prover, random := new(prove.Prover), rand.New(rand.NewPCG(3, 1))
	for _, variant := range solitaire.Variants() {
		checked := 0
		for range 16 {
			checked += checkAgainstBruteForce(t, prover, smallDeck(variant, random))
		}
		if checked < 2 {
			t.Errorf("%v: brute force finished only %d positions", variant, checked)
		}
	}
}

func TestProverEqualsBruteForceOnLatePositions(t *testing.T) {
	prover := new(prove.Prover)
	for _, variant := range solitaire.Variants() {
		checked := 0
		for seed := range uint64(24) {
			// Play opens piles, and then brute force seldom ends, so the last draws are blind.
			g := testgames.Wander(variant, seed, 6*int(seed), func(*solitaire.Game, solitaire.Move) {})
			late := testgames.Open(g)
			for late.RedealsLeft > 0 || len(late.Stock) > int(seed%3) {
				if g.Play(solitaire.Draw()) != nil && g.Play(solitaire.Redeal()) != nil {
					break
				}
				late = testgames.Open(g)
			}
			checked += checkAgainstBruteForce(t, prover, late)
		}
		if checked < 2 {
			t.Errorf("%v: brute force finished only %d positions", variant, checked)
		}
	}
}
