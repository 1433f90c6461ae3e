package present_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"testing"
	"time"

	"diplomat/internal/message"
	"diplomat/internal/table/advice"
	"diplomat/internal/table/logic"
	"diplomat/internal/table/proof"
	"diplomat/internal/table/puzzle"
	"diplomat/internal/table/say"
	"diplomat/internal/table/tabletest"
	"diplomat/table"
	"diplomat/table/bot"
)

var printIn = flag.String("print", "", "print the explanations in this language, to be read")

var (
	sentence = regexp.MustCompile(`^[\p{Lu}\d¿].*[.?”“»]$`)
	// An argument that is missing, a key with no message, or a phrase that came out empty.
	flaw = regexp.MustCompile(`<nil>|[{}#]|\pL\.\pL|  | [.,]|\(\)`)
)

func explainGame(t *testing.T, seed uint64) (said []message.Message) {
	dice := rand.New(rand.NewPCG(seed, 7))
	g := tabletest.Deal(t, tabletest.Options(dice, 3+int(seed%2), 5), dice)
	who := say.Roster{Names: []string{"Zoe", "Basil", "Clover", "Ivy"}, You: 1}
	player, _ := bot.New("medium", seed)
	for !g.Over() {
		v := g.View(g.Turn())
		action := player.Act(v)
		if dice.IntN(4) == 0 {
			action = tabletest.AnyAction(dice, v)
		}
		if v.Seat() == who.You {
			said = append(said, advice.Suggest(v).Say(who))
			cards := v.Options().Ranks.Cards().Cards()
			for range 4 {
				p, _ := proof.Of(v, tabletest.Other(dice, v), cards[dice.IntN(len(cards))])
				for _, step := range p.Steps {
					said = append(said, p.Say(step, who))
				}
			}
		}
		tabletest.Play(t, g, action)
	}
	return append(said, reviewGame(t, g, who)...)
}

func reviewGame(t *testing.T, g *table.Game, who say.Roster) []message.Message {
	review, err := advice.Grade(t.Context(), g.View(who.You), func(float64) {})
	notes, notesErr := advice.Notes(t.Context(), g, who.You)
	if err != nil || notesErr != nil {
		t.Fatal(err, notesErr)
	}
	said := []message.Message{review.Say(who), review.Practice.Say()}
	for _, m := range review.Remarks {
		if said = append(said, m.Say(who)); m.Better != nil {
			said = append(said, m.SayBetter(who))
		}
	}
	for _, n := range notes {
		said = append(said, n.Say(who))
	}
	return said
}

func explainPuzzle(t *testing.T, day int) (said []message.Message) {
	p, err := puzzle.Daily(time.Date(2027, 3, day, 0, 0, 0, 0, time.UTC))
	if err != nil {
		t.Fatal(err)
	}
	var marks logic.Grid
	for step, ok := p.Hint(marks); ok; step, ok = p.Hint(marks) {
		said = append(said, step.Nudge(p.Roster()), step.Say(p.Roster()))
		marks.Include(step.Marks)
	}
	return said
}

func TestExplanationsAreWholeSentencesInEveryLanguage(t *testing.T) {
	var said []message.Message
	for n := range 14 {
		said = append(append(said, explainGame(t, uint64(n))...), explainPuzzle(t, n+1)...)
	}
	for _, m := range said {
		for _, language := range message.Languages {
			text := m.In(language)
			if !sentence.MatchString(text) || flaw.MatchString(text) || language != message.English && text == m.String() {
				t.Errorf("%s: %s", language, text)
			}
			if language == *printIn {
				fmt.Println(text)
			}
		}
	}
	if len(said) < 500 {
		t.Errorf("only %d were read", len(said))
	}
}
