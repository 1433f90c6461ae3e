package strategy

import (
	"cmp"
	"math"
	"slices"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/habit"
	"diplomat/internal/table/posterior"
	"diplomat/internal/table/tells"
	"diplomat/table"
)

// Medium remembers everything, works out the odds, and goes for its likeliest
// set. It asks wide and then narrow ("any of a, x, y?", "any of a, x?", "a?"),
// which risks no more than asking for a at once, and learns more from a "no".
func Medium(v table.View, params Params) table.Action {
	if a, ok := claim(v); ok {
		return a
	}
	// Questions since the last lay-out are steps along one chain.
	events := v.Events()
	start := len(events)
	for start > 0 && events[start-1].Kind == table.Ask && events[start-1].Yes {
		start--
	}
	if start == len(events) {
		return steps(v, params)[0]
	}
	planned, taken := steps(v.At(start), params), events[start:]
	if len(taken) < len(planned) && slices.EqualFunc(taken, planned[:len(taken)], func(e table.Event, a table.Action) bool {
		return e.Target == a.Target && e.Question.String() == a.Question.String()
	}) {
		return planned[len(taken)]
	}
	// Someone else began this turn.
	planned = steps(v, params)
	return planned[len(planned)-1]
}

// steps returns any questions, widest first, and then a request.
func steps(v table.View, params Params) (actions []table.Action) {
	k := deduce.Gather(v)
	if !k.Settle() {
		return []table.Action{Random(v, params)}
	}
	if a, ok := collect(v, &k); ok {
		return []table.Action{a}
	}
	holder, wanted := chain(v, k.Glance(params.nodes()), params)
	for width := len(wanted); width > 1; width-- {
		actions = append(actions, ask(holder, formula.Any(card.SetOf(wanted[:width]...))))
	}
	return append(actions, lay(holder, wanted[0]))
}

// chain returns whom to ask, the card to request, and then the cards to ask
// about on the way.
func chain(v table.View, odds *deduce.Odds, params Params) (table.Seat, []card.Card) {
	const widest = 3
	dice, missing, seats := params.dice(len(v.Events())), elsewhere(v).Cards(), holders(v)
	dice.Shuffle(len(missing), func(i, j int) { missing[i], missing[j] = missing[j], missing[i] })
	var likeliest [52]table.Seat
	var chance [52]float64
	var doubt [card.King + 1]float64
	for _, c := range missing {
		best := argmax[table.Seat]{dice: dice}
		for _, s := range seats {
			best.offer(s, odds.Chance[c][s])
		}
		likeliest[c], chance[c] = best.choice, best.score
		// The dice break ties between ranks.
		doubt[c.Rank()] += dice.Float64()*1e-6 - math.Log(best.score)
	}
	// A habit counts for more than the odds, but for less than a sure set.
	const sure, outweighs = 1e-4, 100
	for r, pull := range attraction(v, params.Habit) {
		if doubt[r] > sure {
			doubt[r] += outweighs * float64(4-pull)
		}
	}
	inOrder := params.Habit == habit.SuitOrder
	slices.SortStableFunc(missing, func(a, b card.Card) int {
		within := cmp.Compare(math.Round(1e6*chance[b]), math.Round(1e6*chance[a]))
		if inOrder {
			within = cmp.Compare(a, b)
		}
		return cmp.Or(cmp.Compare(doubt[a.Rank()], doubt[b.Rank()]), within)
	})
	// Cards that are sure stay hidden until the whole set is.
	first := slices.IndexFunc(missing, func(c card.Card) bool { return chance[c] < 1 })
	if first < 0 || missing[first].Rank() != missing[0].Rank() || inOrder && first > 0 {
		return likeliest[missing[0]], missing[:1]
	}
	holder, wanted := likeliest[missing[first]], []card.Card{missing[first]}
	for _, c := range missing[first+1:] {
		if p := odds.Chance[c][holder]; p > 0 && p < 1 && len(wanted) < min(widest, questionsLeft(v)+1) {
			wanted = append(wanted, c)
		}
	}
	return holder, wanted
}

// attraction says how strongly a habit draws the seat to each rank, from 0 to 4.
func attraction(v table.View, h habit.Habit) (pull [card.King + 1]int) {
	switch h {
	case habit.Longest:
		for c := range v.Hand().All() {
			pull[c.Rank()]++
		}
	case habit.Stubborn:
		for _, e := range slices.Backward(v.Events()) {
			if e.Seat == v.Seat() && e.EndsTurn() {
				for _, r := range posterior.RanksOf(tells.Asks(e.Action).About()).List() {
					pull[r] = 1
				}
				break
			}
		}
	}
	return pull
}
