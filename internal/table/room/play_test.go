package room

import (
	"strings"
	"testing"
	"time"

	"diplomat/internal/table/protocol"
	"diplomat/table"
)

// takeAll has seat 1 win the faces deal in one turn.
func takeAll(ada *guest) {
	ada.Helper()
	for _, set := range []string{"J 2JH 3JS", "Q 2QD 2QH 3QS", "K 2KC 3KD 3KH"} {
		for _, held := range strings.Fields(set)[1:] {
			ada.do(`lay "seat":%s,"card":%q`, held[:1], held[1:])
		}
		ada.do(`claim "rank":%q`, set[:1])
	}
}

func TestRefusedActionsSayWhyAndCostNothing(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, _ := c.trio(faces, protocol.SettingsChange{Questions: new(1)})
		ada.do(`lay "seat":2,"card":"j♥"`)
		bo.refused("Ada's turn", `pass`)
		ada.refused("already on the table", `lay "seat":3,"card":"JH"`)
		ada.refused("not in this game's deck", `lay "seat":3,"card":"2H"`)
		ada.refused("not a card", `lay "seat":3,"card":"J"`)
		ada.refused("yourself", `ask "seat":1,"text":"{count(*)>0}"`)
		ada.refused("no seat 99", `ask "seat":99,"text":"{count(*)>0}"`)
		ada.refused("wombats", `ask "seat":2,"text":"any wombats?"`)
		ada.refused("too long", `ask "seat":2,"text":"{`+strings.Repeat("1=1 or ", 1000)+`1=1}"`)
		ada.refused("you lack the jack of spades", `claim "rank":"J"`)
		ada.refused("has ended", `pass "turnNumber":7`)
		ada.do(`ask "seat":2,"text":"Do you have any Jacks or Queens?"`)
		ada.refused("limit of questions", `ask "seat":2,"text":"{count(*)>0}"`)

		can := ada.state().Can
		if can.Ask != nil || len(can.Lay) != 11 || !can.Pass || bo.state().Can.Pass {
			c.Errorf("can = %+v", can)
		}
		if stored := c.log(); !strings.Contains(stored[len(stored)-1], "1 ask 2 {count(") {
			c.Errorf("the formula is not stored: %s", stored[len(stored)-1])
		}
	})
}

func TestRematchPassesTheDealAndKeepsScore(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, _ := c.trio(faces, protocol.SettingsChange{})
		bo.refused("in progress", `rematch`)
		takeAll(ada)
		over := bo.state()
		game, err := table.ReadGame(over.Game.Record)
		c.check(err)
		if !game.Over() || !strings.HasPrefix(over.Game.Record, "# seat 1: Ada\n") {
			c.Fatal(over.Game.Record)
		}
		equal(c.T, over.Game.Position.Winners, []int{1})

		bo.do(`rematch`)
		next := ada.state()
		equal(c.T, []int{next.Game.Number, next.Game.Dealer, next.Game.Position.Turn, len(next.Events)}, []int{2, 1, 2, 0})
		equal(c.T, []int{next.Played, next.Seats[0].Wins, next.Seats[0].TotalSets, next.Seats[1].Wins}, []int{1, 1, 3, 0})
	})
}

func TestReopeningLetsANewcomerIn(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, _ := c.trio(faces, protocol.SettingsChange{})
		takeAll(ada)
		bo.do(`reopen`)
		ada.do(`seats "count":4`)
		di := c.join("Di")
		ada.do(`start`)
		equal(c.T, []int{di.state().Game.Dealer, di.state().Seats[0].Wins}, []int{4, 1})
	})
}

func TestDealsDiffer(t *testing.T) {
	inClub(t, func(c *club) {
		hands := map[string]bool{}
		for range 5 {
			ada := c.make(protocol.NewRoom{Bots: []string{"easy", "easy"}, Start: true})
			hands[strings.Join(ada.state().Game.Position.Hands[0].Cards, "")] = true
		}
		equal(c.T, len(hands), 5)
	})
}

func TestAutoClaim(t *testing.T) {
	inClub(t, func(c *club) {
		ada, _, _ := c.trio(faces, protocol.SettingsChange{})
		ada.do(`lay "seat":2,"card":"JH"`)
		ada.do(`lay "seat":3,"card":"JS"`)
		c.wait(time.Minute)
		equal(c.T, ada.state().Can.Claim, []string{"J"})
		ada.do(`autoClaim "on":true`)
		c.wait(time.Millisecond)
		equal(c.T, ada.lines()[2:], []string{"1 claim J autoClaim"})

		// A hasty "no" does not lose the set, and a refused action does not take it.
		ada.do(`lay "seat":2,"card":"QD"`)
		ada.do(`lay "seat":2,"card":"QH"`)
		ada.do(`lay "seat":3,"card":"QS"`)
		ada.refused("yourself", `lay "seat":1,"card":"KD"`)
		ada.do(`lay "seat":2,"card":"KD"`)
		equal(c.T, ada.lines()[5:], []string{"1 lay 3 QS yes", "1 claim Q autoClaim", "1 lay 2 KD no"})
	})
}

func TestReturnedCardsAreListed(t *testing.T) {
	inClub(t, func(c *club) {
		ada, _, _ := c.trio("laid-out return\n"+faces, protocol.SettingsChange{})
		ada.do(`lay "seat":2,"card":"JH"`)
		laid := []protocol.TableCard{{Card: "JH", Owner: 2}}
		equal(c.T, ada.state().Game.Position.Table, laid)
		ada.do(`pass`)
		equal(c.T, ada.state().Events[1].Returned, laid)
		equal(c.T, ada.state().Game.Position.Table, []protocol.TableCard{})
	})
}

func TestTutorialFollowsItsScript(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{Script: faces + "1 pass\n2 lay 3 JS yes\n2 lay 1 QC yes\n2 pass\n3 lay 1 KC no\n"})
		c.connect(NewToken()).refused("tutorial", `join "name":"Bo"`)
		// The learner strays, and makes the script's first lay-out illegal.
		ada.do(`lay "seat":3,"card":"JS"`)
		ada.do(`pass`)
		c.wait(time.Minute)
		equal(c.T, ada.lines()[2:], []string{"2 lay 1 QC yes", "2 pass", "3 lay 1 KC no"})
		equal(c.T, ada.state().AutoClaim, false)
		ada.do(`pass`)
		c.wait(time.Hour)
		if after := ada.lines()[6]; after == "2 pass" {
			c.Errorf("past its script, the bot played %q", after)
		}
	})
}

func TestAids(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, _ := c.trio(faces, protocol.SettingsChange{Aids: new(protocol.AidNotebook)})
		equal(c.T, ada.do(`notebook`).Notebook.Cards["JS"], []float64{0, 0.5, 0.5})
		ada.refused("no proof", `proof "card":"JS","seat":3`)
		ada.refused("against bots only", `hint`)
		ada.do(`ask "seat":2,"text":"{count(*)>0}"`)
		ada.do(`lay "seat":2,"card":"JS"`)
		equal(c.T, ada.do(`notebook`).Notebook.Cards["JS"], []float64{0, 0, 1})
		proof := ada.do(`proof "card":"JS","seat":3`).Proof
		equal(c.T, proof, &protocol.Proof{Card: "JS", Seat: 3, Holds: true, Steps: []int{2}, Reasons: proof.Reasons})
		equal(c.T, proof.Reasons[1].Text, "Bo was asked for the jack of spades, and did not have it.")
		equal(c.T, ada.do(`read "text":"any aces, Bo?"`).Reading.To, 2)
		equal(c.T, ada.do(`read "text":"any aces?"`).Reading.Warning, "This game's deck has no aces.")
		equal(c.T, ada.do(`proof "card":"JS","seat":2`).Proof.Holds, false)
		equal(c.T, bo.do(`proof "card":"JH","seat":2`).Proof.Steps, []int{})
		bo.refused("no proof", `proof "card":"JH","seat":77`)
		c.connect(NewToken()).refused("watching", `notebook`)

		alone := c.make(protocol.NewRoom{Bots: []string{"easy", "easy"}, Start: true})
		alone.refused("without the notebook", `notebook`)
		hint := alone.do(`hint`).Hint
		_, err := alone.try(`%s "seat":%d,"text":%q,"card":%q,"rank":%q`, hint.Kind, hint.Seat, hint.Text, hint.Card, hint.Rank)
		c.check(err)
	})
}
