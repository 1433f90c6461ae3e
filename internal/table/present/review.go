package present

import (
	"context"
	"math"
	"slices"

	"diplomat/internal/table/advice"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/say"
	"diplomat/table"
)

type progressKey struct{}

// WithProgress returns a context in which a review reports the share of its work that is done.
func WithProgress(ctx context.Context, report func(share float64)) context.Context {
	return context.WithValue(ctx, progressKey{}, report)
}

// Review looks over the play of the study's seat, or of all. If ctx ends, it returns what it has.
func (s *Study) Review(ctx context.Context) (*protocol.Review, error) {
	r := &protocol.Review{Seats: []protocol.SeatReview{}, Findings: []protocol.Finding{}, Rivals: s.rivalHabits()}
	var seats []table.Seat
	for seat := table.Seat(1); int(seat) <= len(s.names); seat++ {
		if s.seat == table.Spectator || seat == s.seat {
			seats = append(seats, seat)
		}
	}
	report, _ := ctx.Value(progressKey{}).(func(float64))
	for i := 0; i < len(seats) && !r.Partial; i++ {
		who := say.Roster{Names: s.names, You: seats[i]}
		notes, err := advice.Notes(ctx, s.game, who.You)
		for _, n := range notes {
			r.Findings = append(r.Findings, finding(n, who))
		}
		if err == nil {
			var graded advice.Review
			graded, err = advice.Grade(ctx, s.game.View(who.You), func(share float64) {
				if report != nil {
					report((float64(i) + share) / float64(len(seats)))
				}
			})
			r.Seats = append(r.Seats, seatReview(graded, s.game.View(who.You), who))
		}
		if r.Partial = err != nil; r.Partial && ctx.Err() == nil {
			return nil, err
		}
	}
	slices.SortStableFunc(r.Findings, func(a, b protocol.Finding) int { return a.Step - b.Step })
	return r, nil
}

var findingKinds = [...]protocol.FindingKind{
	advice.MissedSet: protocol.MissedSet, advice.KnownAnswer: protocol.KnownAnswer, advice.GaveSet: protocol.GaveSet,
}

func finding(n advice.Note, who say.Roster) protocol.Finding {
	f := protocol.Finding{Kind: findingKinds[n.Kind], Step: n.Event + 1, Seat: int(who.You), To: int(n.Other), Words: n.Say(who)}
	f.Text = f.Words.String()
	if n.Rank != 0 {
		f.Rank = n.Rank.String()
	}
	return f
}

// MomentKinds are the names that moments have in JSON.
var MomentKinds = [...]protocol.MomentKind{
	advice.TurningPoint: protocol.TurningPoint, advice.BestPlay: protocol.BestPlay, advice.Mistake: protocol.Mistake, advice.BadLuck: protocol.BadLuck,
}

func seatReview(r advice.Review, v table.View, who say.Roster) protocol.SeatReview {
	shown := protocol.SeatReview{
		Seat: int(who.You), Accuracy: r.Accuracy, SummaryWords: r.Say(who),
		Turns: []protocol.GradedTurn{}, Moments: []protocol.Moment{}, PractiseWords: r.Practice.Say(),
	}
	shown.Summary, shown.Practise = shown.SummaryWords.String(), shown.PractiseWords.String()
	if r.Practice.Times > 0 {
		shown.PractiseStep = r.Practice.Step + 1
	}
	for _, turn := range r.Turns {
		shown.Turns = append(shown.Turns, protocol.GradedTurn{From: turn.Start, To: turn.End, Accuracy: math.Round(turn.Accuracy())})
	}
	for _, point := range r.Chart {
		shown.Chart = append(shown.Chart, protocol.ChartPoint{Step: point.Step, Chance: rounded(point.Chance)})
	}
	for _, m := range r.Remarks {
		moment := protocol.Moment{Kind: MomentKinds[m.Kind], Step: m.Step + 1, Words: m.Say(who)}
		moment.Text, moment.Cards = English(moment.Words)
		if m.Better != nil {
			moment.Cost, moment.Better = math.Round(100*m.Cost)/100, hint(*m.Better, m.Step, who)
			moment.Compared = []protocol.Prospect{Prospect(m.Played, v.At(m.Step)), Prospect(m.Better.Price, v.At(m.Step))}
		}
		shown.Moments = append(shown.Moments, moment)
	}
	return shown
}

// Notebook returns the notebook of the study's seat as it stood after some events.
func (s *Study) Notebook(step int) (*protocol.Notebook, error) {
	v := s.game.View(s.seat)
	if step < 0 || step > len(v.Events()) {
		return nil, protocol.Errorf(protocol.BadRequest, "There is no step %d: the steps are 0 to %d.", step, len(v.Events()))
	}
	return notebook(v.At(step))
}
