package habit_test

import (
	"math/rand/v2"
	"testing"

	"diplomat/internal/table/advice"
	"diplomat/internal/table/habit"
	"diplomat/internal/table/tabletest"
	"diplomat/table"
	"diplomat/table/bot"
)

// games plays some among a level's rivals, and returns the views of the first three.
func games(t *testing.T, level habit.Level, n uint64) (views [3][]table.View) {
	for seed := range n {
		g := tabletest.Deal(t, table.Options{Players: 4}, rand.New(rand.NewPCG(seed, 23)))
		for s := g.Turn(); s != 0; s = g.Turn() {
			b, err := bot.New(level.Bot, 10*seed+uint64(s))
			if err != nil {
				t.Fatal(err)
			}
			tabletest.Play(t, g, b.As(level.Rivals[s-1]).Act(g.View(s)))
		}
		for i := range views {
			views[i] = append(views[i], g.View(table.Seat(i+1)))
		}
	}
	return views
}

func tally(h habit.Habit, views []table.View) (t habit.Tally) {
	for _, v := range views {
		t.Add(h.Occasions(v))
	}
	return t
}

func TestEachRivalBelowHardKeepsToItsHabit(t *testing.T) {
	for _, level := range habit.Levels[:3] {
		for i, views := range games(t, level, 6) {
			name := level.Rivals[i]
			got := tally(level.Habits[i], views)
			if got.Of < 6 || got.Share() < 0.9 {
				t.Errorf("%s: %+v", name, got)
			}
		}
	}
}

func TestHardHasNoneOfTheHabits(t *testing.T) {
	seats := games(t, habit.LevelOf("hard"), 6)
	views := append(append(seats[0], seats[1]...), seats[2]...)
	if found := advice.OwnHabits(views); len(found) > 0 {
		t.Errorf("got %+v", found)
	}
}

func TestOwnHabitsAreToldOnlyWhenSure(t *testing.T) {
	decoyer := games(t, habit.LevelOf("sharp"), 10)[0]
	if found := advice.OwnHabits(decoyer[:advice.LeastGames-1]); len(found) > 0 {
		t.Errorf("too soon: %+v", found)
	}
	if found := advice.OwnHabits(decoyer); len(found) == 0 || found[0].Say().String() != "In 10 questions of 10 you name one card of your own." {
		t.Errorf("got %+v", found)
	}
}

func TestEveryRivalHasItsOwnNameAndEachInALevelItsOwnInitial(t *testing.T) {
	names := map[string]bool{}
	for _, level := range habit.Levels {
		initials := map[byte]bool{}
		for _, name := range level.Rivals {
			if names[name] || initials[name[0]] {
				t.Errorf("%s is too like another", name)
			}
			names[name], initials[name[0]] = true, true
		}
	}
}
