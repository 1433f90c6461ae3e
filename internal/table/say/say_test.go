package say_test

import (
	"testing"

	"diplomat/card"
	"diplomat/internal/table/say"
)

func TestSentencesAgreeAndLeaveNamesAlone(t *testing.T) {
	r := say.Roster{Names: []string{"Ada", "bo %v", "seat 1"}, You: 1}
	for want, got := range map[string]say.Text{
		"You have the jacks.":        say.Sentence("%v %v.", r.Does(1, "have"), say.Rank(card.Jack)),
		"bo %v lacks 1 card.":        say.Sentence("%v %v.", r.Does(2, "lack"), say.Count(1, "card")),
		"Seat 4's turn, not your":    say.Sentence("%v turn, not %v", r.Whose(4), r.Whose(1)),
		"you, bo %v or seat 1 (50%)": say.Phrase("%v (%v%)", r.Seats("or", 1, 2, 3), 50),
	} {
		if got.Words != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMentionsPointAtCardsAndNeverAtNames(t *testing.T) {
	cards, _ := card.ParseSet("7H,TC,QS")
	text := say.Sentence("%v %v.", say.Roster{Names: []string{"the 2 of clubs ♣"}}.Does(1, "have"), say.Cards("and", cards))
	if len(text.Cards) != cards.Len() {
		t.Fatalf("%q mentions %v", text, text.Cards)
	}
	for _, m := range text.Cards {
		if got := text.Words[m.Start:m.End]; got != m.Card.Name() {
			t.Errorf("the %s is marked as %q", m.Card.Name(), got)
		}
	}
}
