package advice_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"diplomat/card"
	"diplomat/internal/table/advice"
	"diplomat/internal/table/say"
	"diplomat/internal/table/tabletest"
	"diplomat/internal/table/tells"
	"diplomat/table"
	"diplomat/table/belief"
)

var names = []string{"Ada", "Ben", "Cy", "Di", "Ed", "Flo"}

// Every claim in a hint is held against the real hands, or the record.
func TestHintsAreTrue(t *testing.T) {
	var kinds [advice.Ignored + 1]int
	for seed := range uint64(8) {
		dice := rand.New(rand.NewPCG(seed, 2))
		g, said := tabletest.Deal(t, tabletest.Options(dice, 3+int(seed%3), 6), dice), map[string]int{}
		for !g.Over() {
			v := g.View(g.Turn())
			h := advice.Suggest(v)
			if problem := untruth(t, g, h); problem != "" {
				t.Fatalf("%s: %+v\n%s", problem, h, g.Record())
			}
			text := h.Say(say.Roster{Names: names, You: v.Seat()}).String()
			if said[text]++; said[text] > 2 || len(strings.Fields(text)) > 95 || strings.ContainsAny(text, "?{") || strings.Contains(text, "  ") {
				t.Errorf("said %d times: %s", said[text], text)
			}
			if h.Inverted && !strings.Contains(text, "turned round") {
				t.Errorf("it does not say that the question is turned round: %s", text)
			}
			kinds[h.Tell.Kind]++
			tabletest.Play(t, g, h.Action)
		}
	}
	if min(kinds[advice.Named], kinds[advice.Pursued], kinds[advice.Ignored]) == 0 {
		t.Errorf("some kind of tell was never checked: %v", kinds)
	}
}

func untruth(t *testing.T, g *table.Game, h advice.Hint) string {
	v := g.View(g.Turn())
	if (h.Held|h.Decoys)&^v.Hand() != 0 {
		return "the cards are not the player's"
	}
	for s, cards := range h.Owners {
		if cards&^g.Hand(table.Seat(s)) != 0 {
			return "the owner is wrong"
		}
	}
	if h.Unfound == 0 {
		return ""
	}
	e := tabletest.Play(t, g.Clone(), h.Action)
	has, found := (g.Hand(e.Target)&h.Wanted).Len() >= h.Least, h.IfLacks
	if has {
		found = h.IfHas
	}
	if e.Yes != (has != h.Inverted) {
		return "the answer means something else"
	}
	after, _ := v.After(e)
	oddsBefore, _ := belief.Of(v, 0)
	oddsAfter, _ := belief.Of(after, 0)
	for c := range (h.Unfound & oddsAfter.Cards).All() {
		for s := table.Seat(1); int(s) <= v.Options().Players; s++ {
			chance := oddsAfter.Chance(c, s)
			if found.Set && chance > 0 && chance < 1 || found.Seat == s && found.Card == c && chance < 1 {
				return "the answer proves less"
			}
		}
	}
	if h.Wanted.Len() == 1 && h.Odds != oddsBefore.Chance(h.Wanted.Cards()[0], e.Target) {
		return "the notebook says otherwise"
	}
	return untrueTell(v, h)
}

func untrueTell(v table.View, h advice.Hint) string {
	var named card.Set
	for _, e := range v.Events() {
		if e.Seat == h.Tell.Seat {
			named |= tells.Asks(e.Action).About()
		}
	}
	ofRank := named&card.OfRank(h.Rank) != 0
	if ![...]bool{true, named.Has(h.Tell.Card), ofRank, named != 0}[h.Tell.Kind] {
		return "the player did no such thing"
	}
	return ""
}

func TestAHintSaysWhyItPartsFromTheNotebook(t *testing.T) {
	v, err := table.ReadView("players 4\nranks 9TJQK\ndealer 3\nhand 1 KC,KD,KH,9C,TD\n4 lay 3 KS no\n", 1)
	if err != nil {
		t.Fatal(err)
	}
	h := advice.Suggest(v)
	text := h.Say(say.Roster{Names: names, You: 1}).String()
	for _, want := range []string{"The king of spades is the last king to find.", "the answers alone say (50%).", "Di asked about the king of spades, and probably lacks it."} {
		if !strings.Contains(text, want) || math.Abs(h.Expected-h.Odds) < 0.1 {
			t.Errorf("%q is not in: %s", want, text)
		}
	}
}

func TestAdviceDependsOnTheViewAlone(t *testing.T) {
	differed := 0
	for seed := range uint64(6) {
		dice := rand.New(rand.NewPCG(seed, 1))
		g := tabletest.Deal(t, tabletest.Options(dice, 4, 6), dice)
		for range 14 {
			tabletest.Play(t, g, tabletest.AnyAction(dice, g.View(g.Turn())))
		}
		seat := g.Turn()
		other := tabletest.Reshuffled(dice, g, seat)
		if g.Record() != other.Record() {
			differed++
		}
		if !reflect.DeepEqual(grade(t, g.View(seat)), grade(t, other.View(seat))) || !reflect.DeepEqual(advice.Suggest(g.View(seat)), advice.Suggest(other.View(seat))) {
			t.Errorf("the advice tells these apart:\n%s\n%s", g.Record(), other.Record())
		}
	}
	if differed < 5 {
		t.Errorf("only %d deals were reshuffled", differed)
	}
}

func TestAHintAndTheReviewOfItsActionGiveOneFigure(t *testing.T) {
	compared := 0
	for n := range uint64(4) {
		v := gameAmongLevels(t, table.EvenRanks|table.OddRanks, n).View(3)
		for _, m := range grade(t, v).Remarks {
			if m.Better == nil || m.Better.Unfound == 0 {
				continue
			}
			then := v.At(m.Step)
			hint := advice.Suggest(then)
			figure := fmt.Sprintf("about %.0f%%.", 100*advice.Rounded(m.Better.Price.Yes))
			if hint.Action.String() != m.Better.Action.String() || !strings.HasSuffix(hint.Say(say.Roster{You: 3}).String(), figure) {
				t.Errorf("the hint is %v: %v. The review has %v, %s", hint.Action, hint.Say(say.Roster{You: 3}), m.Better.Action, figure)
			}
			compared++
		}
	}
	if compared < 3 {
		t.Errorf("only %d were compared", compared)
	}
}
