package room

import (
	"strings"
	"testing"
	"time"

	"diplomat/internal/table/protocol"
)

// Two deals differ only in cards that seat 1 cannot see, and the same things
// are said. Seat 1 and a spectator must be sent the same bytes in both.
func TestBytesDependOnlyOnTheView(t *testing.T) {
	other := "players 3\nranks JQK\ndealer 3\nhand 1 JC,JD,QC,KS\nhand 2 JH,QS,KD,KH\nhand 3 JS,QD,QH,KC\n"
	for _, aids := range []protocol.Aids{protocol.AidMemory, protocol.AidLog, protocol.AidNotebook} {
		var heard [2][]string
		for i, deal := range []string{faces, other} {
			inClub(t, func(c *club) {
				ada, bo, cy := c.trio(deal, protocol.SettingsChange{Aids: &aids, Clock: new(60)})
				watcher := c.connect(NewToken())
				ada.do(`ask "seat":2,"text":"{count(K*)>=1}"`)
				ada.do(`lay "seat":2,"card":"JH"`)
				for _, request := range []string{`claim "rank":"Q"`, `notebook`, `proof "card":"KD","seat":2`, `proof "card":"JC","seat":3`, `hint`, `sync`} {
					_, _ = ada.try("%s", request)
					_, _ = watcher.try("%s", request)
				}
				ada.do(`pass`)
				bo.do(`lay "seat":1,"card":"QC"`)
				_, _ = bo.try(`notebook`)
				c.wait(time.Minute)
				cy.do(`lay "seat":1,"card":"JS"`)
				heard[i] = append(append(ada.messages(), watcher.messages()...), c.connect(ada.token).messages()...)
			})
		}
		equal(t, heard[0], heard[1])
		if len(heard[0]) < 30 {
			t.Fatalf("only %d messages", len(heard[0]))
		}
	}
}

func TestSpectatorsSeeHandsOnlyAtTheEnd(t *testing.T) {
	inClub(t, func(c *club) {
		ada, _, _ := c.trio(faces, protocol.SettingsChange{})
		watcher := c.connect(NewToken())
		takeAll(ada)
		last := len(watcher.messages()) - 1
		for _, message := range watcher.messages()[:last] {
			for _, secret := range []string{`"cards"`, `"record"`, `"dealt":`, `"ranks":[`} {
				if strings.Contains(message, secret) {
					c.Fatalf("a spectator got %s", message)
				}
			}
		}
		if !strings.Contains(watcher.state().Game.Record, "hand 1 JC,JD,QC,KS") {
			c.Errorf("at the end: %s", watcher.messages()[last])
		}
	})
}

func TestMemoryShowsTwoTurnsAndNoFaceDownRanks(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, cy := c.trio(faces, protocol.SettingsChange{Aids: new(protocol.AidMemory)})
		ada.do(`lay "seat":2,"card":"JH"`)
		ada.do(`lay "seat":3,"card":"JS"`)
		ada.do(`claim "rank":"J"`)
		ada.do(`pass`)
		equal(c.T, len(c.connect(bo.token).lines()), 4)
		bo.do(`pass`)
		cy.do(`lay "seat":2,"card":"JH"`)

		ada.do(`sync`)
		for _, g := range []*guest{ada, c.connect(ada.token), c.connect(NewToken())} {
			equal(c.T, g.lines(), []string{"3 lay 2 JH no"})
			equal(c.T, g.state().Game.FirstStep, 6)
			if hand := g.state().Game.Position.Hands[0]; hand.Sets != 1 || hand.Ranks != nil {
				c.Errorf("the set shows as %+v", hand)
			}
		}
		can := ada.state().Can
		if len(can.Lay) != 12 || can.Notes || can.Notebook || can.Hint || ada.state().Game.Record != "" {
			c.Errorf("can = %+v", can)
		}
		ada.refused("from memory", `hint`)
		ada.refused("without the notebook", `notebook`)

		for _, request := range []string{`2,"card":"QD"`, `2,"card":"QH"`, `3,"card":"QS"`, `2,"card":"KC"`, `3,"card":"KD"`, `3,"card":"KH"`} {
			ada.do(`lay "seat":%s`, request)
		}
		ada.do(`claim "rank":"Q"`)
		ada.do(`claim "rank":"K"`)
		equal(c.T, len(ada.lines()), 14)
	})
}

func TestWhoSeesTheRanksOfSets(t *testing.T) {
	for sets, want := range map[string][]string{"down": nil, "up": {"J"}} {
		inClub(t, func(c *club) {
			ada, bo, _ := c.trio("sets "+sets+"\n"+faces, protocol.SettingsChange{})
			ada.do(`lay "seat":2,"card":"JH"`)
			ada.do(`lay "seat":3,"card":"JS"`)
			ada.do(`claim "rank":"J"`)
			equal(c.T, ada.state().Game.Position.Hands[0].Ranks, []string{"J"})
			equal(c.T, bo.state().Game.Position.Hands[0].Ranks, want)
			equal(c.T, len(ada.state().Can.Lay), 12-4*len(want))
		})
	}
}
