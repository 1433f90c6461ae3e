package language

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"diplomat/card"
	"diplomat/internal/table/formula"
)

// meaningful has, for each skipped word that can mean something, sentences where
// it does. After the arrow is the same question without it, if there is one.
// RANK and SUIT stand for any plural, and REST for the RANK that the asker cannot see.
var meaningful = map[string][]string{
	"remaining": {"all the _ RANK → all of REST", "all _ RANK → all of REST", "all the RANK _ → all of REST", "the _ RANK → all of REST",
		"2 of the _ RANK → 2 of REST", "are you missing the _ RANK → none of REST", "the highest _ heart"},
	"left":                  {"all the RANK _ → all of REST", "all the RANK that are _ → all of REST", "a _ jack", "is your _ card a king"},
	"inclusive inclusively": {"any SUIT lower than 10 _", "is your total over 30 _", "any SUIT above 4 and below 9 _"},
	"at_all":                {"are your cards _ red", "are your SUIT _ even"},
	"to_speak_of":           {"no SUIT _", "any SUIT _"},
	"um umm uh uhh er erm hm hmm hmmm actually really maybe perhaps possibly also": {
		"any RANK, _, SUIT", "any aces _ kings", "any hearts, _ spades", "any red, _, black RANK", "the 7h, _, the 8h", "two, _, three SUIT"},
	"fine cool great quick first next right like basically": {"_ SUIT", "_ cards", "_ jack", "_ all red", "_ 3 SUIT"},
	"too": {"do you have a black _"},
	"!":   {"_RANK", "aces and _SUIT"},
}

func sameOnHands(f, g formula.Formula, random *rand.Rand) bool {
	for range 500 {
		hand := card.Set(random.Uint64()&random.Uint64()) & card.Deck
		if f.Eval(hand) != g.Eval(hand) || f.Eval(card.Deck&^hand) != g.Eval(card.Deck&^hand) {
			return false
		}
	}
	return true
}

func TestASkippedWordThatMattersIsReadRightlyOrRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(20, 1))
	for _, words := range slices.Sorted(maps.Keys(meaningful)) {
		for word := range strings.FieldsSeq(words) {
			for _, pair := range meaningful[words] {
				rank := card.Rank(1 + random.IntN(13))
				held := card.OfRank(rank) & eachSuit[random.IntN(4)]
				var rest []string
				for c := range (card.OfRank(rank) &^ held).All() {
					rest = append(rest, InEnglish(symbol(c)))
				}
				text, meant, _ := strings.Cut(strings.NewReplacer("_", strings.ReplaceAll(word, "_", " "), "RANK", pluralRankNames[rank],
					"SUIT", suitOptions[random.IntN(4)], "REST", strings.Join(rest, ", ")).Replace(pair), " → ")
				if got, _ := English.read(text, nil); len(got) == 1 {
					t.Errorf("with no asker, %q is read as %q", text, Write(got[0]))
				}
				got, err := English.read(text, new(card.Deck&^held))
				want, _ := English.read(meant, nil)
				if meant == "" && len(got) == 1 || meant != "" && (len(got) != 1 || !sameOnHands(got[0], want[0], random)) {
					t.Errorf("%q is read as %v, %v", text, got, err)
				}
			}
		}
	}
}

func TestAnyOtherSkippedWordChangesNothingWhereverItStands(t *testing.T) {
	random := rand.New(rand.NewPCG(20, 2))
	questions := []string{"do you have all the jacks", "any spades lower than 10", "are all your cards red", "do you have 2 hearts but no kings", "is your total over 30"}
	for _, book := range []phraseBook{asides, whereabouts} {
		for _, first := range slices.Sorted(maps.Keys(book)) {
			for _, phrase := range book[first] {
				if first == "left" || first == "remaining" {
					continue
				}
				words := strings.Fields(questions[random.IntN(len(questions))])
				want, _ := English.read(strings.Join(words, " "), nil)
				for at := range len(words) + 1 {
					text := strings.Join(slices.Concat(words[:at], phrase, words[at:]), " ")
					if got, _ := English.read(text, new(red)); len(got) == 1 && !sameOnHands(got[0], want[0], random) {
						t.Errorf("%q is read as %q", text, Write(got[0]))
					}
				}
			}
		}
	}
}

func TestTheOtherCardsAreThoseThatTheAskerCannotSee(t *testing.T) {
	seen, _ := card.ParseSet("JC,JD,7C,7D,7H,9S,KC,KD,KH,KS")
	for text, want := range map[string]string{
		"Do you have all the remaining jacks?":    "Do you have both the jack of hearts and the jack of spades?",
		"the other jacks":                         "Do you have the jack of hearts and the jack of spades?",
		"both other jacks":                        "Do you have both the jack of hearts and the jack of spades?",
		"the two remaining jacks":                 "Do you have the jack of hearts and the jack of spades?",
		"do you have the other two jacks":         "Do you have the jack of hearts and the jack of spades?",
		"either of the other jacks":               "Do you have the jack of hearts or the jack of spades?",
		"the last 7":                              "Do you have the 7 of spades?",
		"the last remaining seven?":               "Do you have the 7 of spades?",
		"lay out the last 7":                      "Do you have the 7 of spades?",
		"the rest of the 9s":                      "Do you have the 9 of clubs, the 9 of diamonds and the 9 of hearts?",
		"the other black 9 or the last 7":         "Do you have the 7 of spades or the 9 of clubs?",
		"any remaining jacks":                     "Do you have a jack?",
		"are all your remaining cards red":        "Are all your cards red?",
		"are all the cards left in your hand red": "Are all your cards red?",
		"the last jack":                           `in "the last jack", the number of those in other hands is 2`,
		"the two remaining sevens":                `in "two remaining sevens", the number of those in other hands is 1`,
		"the other kings":                         `in "other kings", no such card is left in another hand`,
		"the 9 of clubs but none of the other 9s": `in "other 9s", it is not clear which are left out: name the cards`,
		"more hearts than the other cards":        `in "other cards", it is not clear which are left out: name the cards`,
	} {
		readings, err := English.read(text, new(card.Deck&^seen))
		got := ""
		if err != nil {
			got = err.Error()
		}
		for _, f := range readings {
			got += Write(f)
		}
		if got != want {
			t.Errorf("%q: %s", text, got)
		}
	}
}

func TestASuggestionKeepsTheCardsAndTheirJoining(t *testing.T) {
	for text, want := range map[string]string{
		"any good cards?":                    "",
		"any wizards?":                       "",
		"the duke of hearts":                 "Do you have a heart?",
		"a shiny king and a grubby queen":    "Do you have a king and a queen?",
		"a shiny king or a grubby queen":     "Do you have a queen or a king?",
		"a king and a wizard":                "Do you have a king?",
		"way fewer hearts than grubby clubs": "Do you have fewer hearts than clubs?",
		"the ate of spades and to kings":     "Do you have the 8 of spades and at least 2 kings?",
	} {
		_, err := English.read(text, nil)
		if refusal, ok := errors.AsType[*Error](err); !ok || (refusal.Suggestion == nil) != (want == "") || want != "" && Write(*refusal.Suggestion) != want {
			t.Errorf("%q: %#v", text, err)
		}
	}
}
