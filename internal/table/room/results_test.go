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
		equal(c.T, []string{s.Events[0].Name, s.Events[1].Name, s.Game.Result.Names[0]}, []string{"Ada", "Dill", "Dill (for Ada)"})

		study, err := present.NewStudy(c.Context(), protocol.RecordQuery{Record: s.Game.Record})
		c.check(err)
		replay, err := study.Replay(c.Context())
		c.check(err)
		equal(c.T, []any{replay.Names, replay.Events[0].Name, replay.Events[1].Name}, []any{s.Game.Result.Names, "Ada", "Dill (for Ada)"})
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

func TestTheRecordIsSentOnceToThoseWhoAsk(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, _ := c.trio(faces, protocol.SettingsChange{})
		page := &guest{club: c}
		var err error
		page.client, err = c.hub.Attach(c.room, protocol.Request{Version: protocol.Version, RecordOnce: true}, page, Unlimited)
		c.check(err)
		records := func(g *guest) int { return strings.Count(strings.Join(g.messages(), ""), `"record"`) }
		takeAll(ada)
		ada.do(`chat "text":"again?"`)
		equal(c.T, []int{records(page), records(bo)}, []int{1, 2})
		page.do(`sync`)
		ada.do(`chat "text":"no?"`)
		equal(c.T, records(page), 2)
	})
}
