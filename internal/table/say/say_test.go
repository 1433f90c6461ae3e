package say_test

import (
	"testing"

	"diplomat/card"
	"diplomat/internal/table/logic"
	"diplomat/internal/table/say"
)

func TestConclusionsAgreeInEachLanguage(t *testing.T) {
	who := say.Roster{Names: []string{"", "ada {x}"}, You: 1}
	for _, c := range []struct {
		has, lacks string
		want       map[string]string
	}{
		{"JH", "", map[string]string{
			"en": "So ada {x} has the jack of hearts.", "es": "Así que ada {x} tiene la jota de corazones.",
			"fr": "Donc ada {x} a le valet de cœur.", "de": "Also hat ada {x} den Herz-Buben.",
		}},
		{"", "AC AD AH AS", map[string]string{
			"en": "So ada {x} does not have any ace.", "es": "Así que ada {x} no tiene ningún as.",
			"fr": "Donc ada {x} n’a pas d’as.", "de": "Also hat ada {x} kein Ass.",
		}},
		{"7C 7D 7H 7S", "AS 2D QC QD QH QS", map[string]string{
			"en": "So ada {x} has the 7s, but not the ace of spades, the 2 of diamonds or any queen.",
			"es": "Así que ada {x} tiene los sietes, pero no tiene el as de picas, el 2 de diamantes ni ninguna dama.",
			"fr": "Donc ada {x} a les 7, mais ni l’as de pique ni le 2 de carreau ni dame.",
			"de": "Also hat ada {x} die Siebenen, aber weder das Pik-Ass noch die Karo-2 noch eine Dame.",
		}},
	} {
		var marks logic.Grid
		marks.Has[2], _ = card.ParseSet(c.has)
		marks.Lacks[2], _ = card.ParseSet(c.lacks)
		for language, want := range c.want {
			if got := marks.Conclude(logic.So, who, card.Deck).In(language); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}

func TestARosterNamesTheListenerAPlayerAndASeat(t *testing.T) {
	if got := (say.Roster{Names: []string{"Ada", "Bo"}, You: 2}).Seats(1, 3, 2).String(); got != "Ada, seat 3 and you" {
		t.Errorf("got %q", got)
	}
}
