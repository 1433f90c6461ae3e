package bridge

import (
	"strings"
	"testing"

	"diplomat/internal/message"
	"diplomat/internal/solitaire/advice"
	"diplomat/internal/solitaire/session"
	"diplomat/solitaire"
)

// It follows each plan as the page does, with no automatic moves of the session's own until the last step.
func TestStepsPlayAndTheirGoalsAreOnTheBoard(t *testing.T) {
	for auto, variant := range map[session.Auto]solitaire.Variant{session.AutoOff: solitaire.Diplomat, session.AutoSafe: solitaire.Congress} {
		game, search := new(GameCalls), SearchCalls{hinter: *advice.NewHinter(1000)}
		if err := game.OpenRecord(solitaire.Deal(variant, solitaire.NumberOf(50_004)).String()); err != nil {
			t.Fatal(err)
		}
		goals := 0
		for steps := search.Hint(game.open.Game(), auto); len(steps) > 0; steps = search.Hint(game.open.Game(), auto) {
			for i, step := range steps {
				for _, language := range message.Languages {
					// The page draws the action in bold, and then the rest of the sentence.
					if sentence := step.Sentence.In(language); !strings.HasPrefix(sentence, step.Words.In(language)) {
						t.Errorf("%q does not start with its action", sentence)
					}
				}
				if step.Goal != nil {
					cards := game.View().Cards[step.Goal.Slot]
					goal := cards[len(cards)-1-step.Goal.Depth]
					reason := strings.TrimPrefix(step.Sentence.String(), step.Words.String()) + step.More.String()
					if goals++; !strings.Contains(reason, goal.Name()) && !strings.Contains(reason, "empty a pile") {
						t.Errorf("the %s is ringed for %q", goal.Name(), reason)
					}
				}
				after := session.AutoNone
				if i == len(steps)-1 {
					after = auto
				}
				if _, err := game.with(after).Follow(step.Moves, step.Automatic); err != nil {
					t.Fatalf("%s: %v", step.Words, err)
				}
			}
		}
		if view := game.View(); goals == 0 || view.Stock > 0 {
			t.Errorf("%v: the hints showed %d goals, and left %d cards in the stock", variant, goals, view.Stock)
		}
	}
}
