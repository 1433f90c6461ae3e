package room

import (
	"strings"
	"testing"
	"time"

	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
)

func (g *guest) status() protocol.RoomStatus {
	status, err := g.hub.Status(g.Context(), Unlimited, protocol.Ticket{Room: g.room, Token: g.token})
	g.check(err)
	return status
}

// playOut passes for a player until the bots have ended the game.
func (g *guest) playOut() {
	for g.state().Phase == protocol.Playing {
		if g.state().Can.Pass {
			g.do(`pass`)
		}
		g.wait(time.Minute)
	}
}

func TestAWinnerWhoLeavesKeepsTheWin(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, _ := c.trio(faces, protocol.SettingsChange{})
		takeAll(ada)
		ada.do(`leave`)
		s, names := c.connect(bo.token).state(), []string{"Ada", "Bo", "Cy"}
		equal(c.T, []any{s.Game.Result.Names, bo.status().Names, s.Events[0].Name, s.Events[0].ToName}, []any{names, names, "Ada", "Bo"})
		equal(c.T, []int{s.Seats[0].Wins, ada.status().You, ada.status().Games[0].You}, []int{0, 0, 1})
	})
}

func TestMovesKeepTheNameOfAPlayerWhoLeft(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, cy := c.trio(faces, protocol.SettingsChange{})
		ada.do(`lay "seat":2,"card":"JH"`)
		ada.do(`leave`)
		cy.do(`leave`)
		bo.playOut()
		s := bo.state()
		equal(c.T, []string{s.Events[0].Name, s.Events[1].Name, s.Game.Result.Names[0]}, []string{"Ada", "Poppy", "Poppy (for Ada)"})

		study, err := present.NewStudy(c.Context(), protocol.RecordQuery{Record: s.Game.Record})
		c.check(err)
		replay, err := study.Replay(c.Context())
		c.check(err)
		equal(c.T, []any{replay.Names, replay.Events[0].Name, replay.Events[1].Name}, []any{s.Game.Result.Names, "Ada", "Poppy"})
	})
}

func TestEveryFinishedGameIsListedAndBotsKeepTheirScore(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{Bots: []string{"medium", "medium"}, Start: true, Settings: &protocol.SettingsChange{Ranks: new("faces")}})
		ada.playOut()
		first := ada.state()
		ada.do(`reopen`)
		ada.do(`bot "seat":2,"bot":"counter"`)
		ada.do(`bot "seat":3,"bot":"counter"`)
		for i, seat := range ada.state().Seats {
			equal(c.T, []int{seat.Wins, seat.TotalSets}, []int{first.Seats[i].Wins, first.Seats[i].TotalSets})
		}
		ada.do(`start`)
		ada.playOut()
		second := ada.state()
		ada.do(`rematch`)

		c.shut()
		c.open()
		games := ada.status().Games
		equal(c.T, games, []protocol.Result{*first.Game.Result, *second.Game.Result})
		equal(c.T, []any{games[1].Number, games[0].Bots, games[1].Bots[1]}, []any{2, []string{"", "medium", "medium"}, "counter"})
		found, err := c.hub.Record(c.Context(), protocol.GameQuery{Room: c.room, Token: ada.token, Number: 1})
		c.check(err)
		equal(c.T, found.Record, first.Game.Record)
		for token, number := range map[string]int{ada.token: 3, NewToken(): 1, "": 1} {
			_, err = c.hub.Record(c.Context(), protocol.GameQuery{Room: c.room, Token: token, Number: number})
			equal(c.T, codeOf(err), protocol.NotFound)
		}
	})
}

func TestTheRecordIsSentOnce(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, _ := c.trio(faces, protocol.SettingsChange{})
		records := func() int { return strings.Count(strings.Join(bo.messages(), ""), `"record"`) }
		takeAll(ada)
		ada.do(`chat "text":"again?"`)
		equal(c.T, records(), 1)
		bo.do(`sync`)
		ada.do(`chat "text":"no?"`)
		equal(c.T, records(), 2)
	})
}

func TestAResultIsNotYoursIfYouGaveUpTheSeat(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, cy := c.trio(faces, protocol.SettingsChange{})
		ada.do(`leave`)
		bo.do(`remove "seat":3`)
		bo.playOut()
		for seat, g := range map[int]*guest{1: ada, 3: cy} {
			r := g.state().Game.Result
			equal(c.T, []int{r.Seat, r.You, g.status().Games[0].You}, []int{seat, 0, 0})
		}
		equal(c.T, bo.state().Game.Result.You, 2)
	})
}

func TestAResultIsYoursOnlyIfYouPlayedMostOfYourTurns(t *testing.T) {
	// Bo has three turns, and the clock passes some of them.
	for own, want := range []int{0, 0, 2, 2} {
		inClub(t, func(c *club) {
			ada, bo, cy := c.trio(faces, protocol.SettingsChange{Clock: new(20)})
			for turn := range 3 {
				ada.do(`pass`)
				if turn < own {
					bo.do(`pass`)
				} else {
					c.wait(20 * time.Second)
				}
				cy.do(`pass`)
			}
			takeAll(ada)
			s := bo.state()
			equal(c.T, []int{s.Game.Result.Seat, s.Game.Result.You, s.Seats[1].Games}, []int{2, want, want / 2})
			equal(c.T, s.Game.Result.Names[1] == "Bo (away)", want == 0)
		})
	}
}

func TestRematchesPlayedWithoutYouAreNotYours(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{Settings: &protocol.SettingsChange{Ranks: new("faces")}})
		bo := c.join("Bo")
		ada.do(`start "bot":"medium"`)
		bo.client.Detach()
		c.wait(standIn)
		for range 2 {
			ada.playOut()
			ada.do(`rematch`)
		}
		games := bo.status().Games
		equal(c.T, []any{games[0].You, games[1].You, ada.state().Seats[1].Score}, []any{0, 0, protocol.Score{}})
		if name := games[1].Names[1]; name == "Bo" {
			c.Errorf("the stand-in is called %q", name)
		}
	})
}

func TestScoresBelongToPeople(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, _ := c.trio(faces, protocol.SettingsChange{})
		takeAll(ada)
		ada.do(`leave`)
		won := protocol.Score{Games: 1, Wins: 1, TotalSets: 3}
		equal(c.T, bo.state().Game.Result.Scores[0], won)
		bo.do(`reopen`)
		di := c.join("Di")
		ada.do(`join "name":"Ada"`)
		s := di.state()
		equal(c.T, []protocol.Score{s.Seats[s.You-1].Score, s.Seats[ada.state().You-1].Score}, []protocol.Score{{}, won})
	})
}
