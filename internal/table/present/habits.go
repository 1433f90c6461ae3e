package present

import (
	"context"

	"diplomat/internal/table/advice"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/say"
	"diplomat/table"
)

func (s *Study) rivalHabits() []protocol.RivalHabit {
	all, who := []protocol.RivalHabit{}, say.Roster{Names: s.names}
	for _, r := range advice.RivalHabits(s.game, s.names, s.bots) {
		words := r.Say(who)
		shown := protocol.RivalHabit{Seat: int(r.Seat), Words: words, Text: words.String(), Kept: r.Kept, Of: r.Of}
		for _, o := range r.Examples {
			example := protocol.HabitExample{Step: o.Step + 1, Words: r.SayExample(who, o)}
			example.Text, example.Cards = English(example.Words)
			shown.Examples = append(shown.Examples, example)
		}
		all = append(all, shown)
	}
	return all
}

// Habits reads a player's games as a rival would.
func Habits(ctx context.Context, q protocol.HabitsQuery) (protocol.Habits, error) {
	var views []table.View
	found := protocol.Habits{GamesNeeded: max(0, advice.LeastGames-len(q.Games)), Habits: []protocol.OwnHabit{}}
	for _, game := range q.Games {
		s, err := NewStudy(ctx, game)
		if err != nil {
			return found, err
		}
		views = append(views, s.game.View(s.seat))
	}
	for _, h := range advice.OwnHabits(views) {
		found.Habits = append(found.Habits, protocol.OwnHabit{Words: h.Say(), Mend: h.SayMend()})
	}
	return found, nil
}
