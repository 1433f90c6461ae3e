package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"diplomat/internal/table/advice"
	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/say"
	"diplomat/table"
	"diplomat/table/belief"
)

type tableReviewCommand struct {
	Record string `arg:"" help:"A record or that seat's view, or - for standard input."`
	Seat   int    `required:"" help:"The seat whose play is graded."`
	JSON   bool   `help:"Print one line of JSON."`
}

type tableReview struct {
	Accuracy float64        `json:"accuracy"`
	Summary  string         `json:"summary"`
	Moments  []reviewMoment `json:"moments"`
	Practise string         `json:"practise"`
}

type reviewMoment struct {
	Step   int                 `json:"step"`
	Kind   protocol.MomentKind `json:"kind"`
	Text   string              `json:"text"`
	Better string              `json:"better,omitempty"`
	// Compared has the action played, and then the better one.
	Compared []protocol.Prospect `json:"compared,omitempty"`
}

var momentHeadings = [...]string{
	advice.TurningPoint: "Turning point", advice.BestPlay: "Best play", advice.Mistake: "Mistake", advice.BadLuck: "Bad luck",
}

func (cmd *tableReviewCommand) Run(ctx context.Context, c *console) error {
	if cmd.Seat == int(table.Spectator) {
		return refuse(errors.New("--seat counts from 1: a spectator has no play to review"))
	}
	view, err := c.readView(ctx, cmd.Record, cmd.Seat)
	if err != nil {
		return err
	}
	review, err := advice.Grade(ctx, view, func(float64) {})
	if errors.Is(err, belief.ErrNoDeal) {
		return refuse(err)
	} else if err != nil {
		return err
	}
	who := say.Roster{You: view.Seat()}
	result := tableReview{Accuracy: review.Accuracy, Summary: review.Say(who).String(), Moments: []reviewMoment{}, Practise: review.Practice.Say().String()}
	var report strings.Builder
	fmt.Fprintf(&report, "Accuracy %.0f%%. %s\n", result.Accuracy, result.Summary)
	for _, m := range review.Remarks {
		moment := reviewMoment{Step: m.Step, Kind: present.MomentKinds[m.Kind], Text: m.Say(who).String()}
		fmt.Fprintf(&report, "\n%s, at step %d: %v\n  %s\n", momentHeadings[m.Kind], m.Step, m.Event, moment.Text)
		if m.Better != nil {
			better := m.SayBetter(who).String()
			moment.Text, moment.Better = moment.Text+" "+better, m.Better.Action.String()
			moment.Compared = []protocol.Prospect{present.Prospect(m.Played, view.At(m.Step)), present.Prospect(m.Better.Price, view.At(m.Step))}
			fmt.Fprintf(&report, "  %s\n%s", better, sideBySide(moment.Compared[0], moment.Compared[1]))
		}
		result.Moments = append(result.Moments, moment)
	}
	if cmd.JSON {
		return c.printJSON(result)
	}
	return c.printf("%s\nTo practise: %s\n", report.String(), result.Practise)
}

// sideBySide sets two actions' figures in columns.
func sideBySide(played, better protocol.Prospect) string {
	change := func(p protocol.Prospect, of func(*protocol.Outlook) float64) string {
		if p.Now == nil {
			return "no change"
		}
		text := fmt.Sprintf("%ss: %.0f%% now", p.Rank, 100*of(p.Now))
		if p.IfYes != nil {
			text += fmt.Sprintf(", %.0f%% if yes", 100*of(p.IfYes))
		}
		if p.IfNo != nil {
			text += fmt.Sprintf(", %.0f%% if no", 100*of(p.IfNo))
		}
		return text
	}
	guess, rivalGuess := func(o *protocol.Outlook) float64 { return o.Guess }, func(o *protocol.Outlook) float64 { return o.RivalGuess }
	const row = "    %-23s%-40s%s\n"
	return fmt.Sprintf(row, "", "Played", "Better") +
		fmt.Sprintf(row, "You keep the turn", fmt.Sprintf("%.0f%%", 100*played.Keep), fmt.Sprintf("%.0f%%", 100*better.Keep)) +
		fmt.Sprintf(row, "You can guess the set", change(played, guess), change(better, guess)) +
		fmt.Sprintf(row, "A rival can guess it", change(played, rivalGuess), change(better, rivalGuess))
}
