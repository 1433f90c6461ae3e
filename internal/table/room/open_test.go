package room

import (
	"strings"
	"testing"
	"time"

	"diplomat/internal/table/protocol"
)

const begun = faces + "1 lay 2 JH yes\n1 ask 3 \"any kings?\" yes\n1 pass\n2 pass\n"

func TestPracticePlaysOnFromAStepAndCountsInNoScore(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{Practice: &protocol.Practice{Record: begun, Seat: 2, Step: 3}, Bots: []string{"counter"}})
		s := ada.state()
		equal(c.T, []any{s.Practice, s.You, s.Host, s.Game.Position.Turn, s.Seats[0].Bot, s.Seats[2].Bot}, []any{true, 2, 2, 2, "counter", "medium"})
		equal(c.T, []any{len(s.Events), s.Game.Position.Hands[1].Cards}, []any{3, []string{"QD", "QH", "KC"}})
		c.connect(NewToken()).refused("own game", `joinNext "name":"Bo"`)

		ada.playOut()
		for _, seat := range ada.state().Seats {
			equal(c.T, seat.Wins+seat.TotalSets, 0)
		}
		equal(c.T, []any{ada.state().Played, ada.status().Practice, ada.status().Games[0].Practice}, []any{0, true, true})
		ada.do(`rematch`)
		equal(c.T, ada.state().Practice, false)
	})
}

func TestOrdersThatMakeNoSenseAreRefused(t *testing.T) {
	const won = "players 3\nranks J\ndealer 3\nhand 1 JC\nhand 2 JD\nhand 3 JH\ntable JS\n1 lay 2 JD yes\n1 lay 3 JH yes\n1 claim J\n"
	inClub(t, func(c *club) {
		for cause, order := range map[string]protocol.NewRoom{
			"no seat 4":        {Practice: &protocol.Practice{Record: begun, Seat: 4}},
			"no seat 0":        {Practice: &protocol.Practice{Record: begun}},
			"no step 5":        {Practice: &protocol.Practice{Record: begun, Seat: 1, Step: 5}},
			"over at step 3":   {Practice: &protocol.Practice{Record: won, Seat: 1, Step: 3}},
			"cannot be read":   {Practice: &protocol.Practice{Record: "players 3", Seat: 1}},
			"only one of":      {Script: faces, People: []string{"Bo"}},
			"Two cannot play":  {People: []string{"Bo"}},
			"Bo has that seat": {People: []string{"Bo"}, Bots: []string{"easy", "easy"}},
			"not 9":            {People: strings.Fields("a b c d e f g h")},
		} {
			order.Name = "Ada"
			if _, err := c.hub.Create(c.Context(), Unlimited, order); err == nil || !strings.Contains(err.Error(), cause) {
				c.Errorf("got %v, want %q", err, cause)
			}
		}
	})
}

func TestPeopleRoundOneDeviceEachGetAToken(t *testing.T) {
	inClub(t, func(c *club) {
		ticket, err := c.hub.Create(c.Context(), Unlimited, protocol.NewRoom{Name: "Ada", People: []string{"", "Bo"}, Bots: []string{"easy"}, Start: true})
		c.check(err)
		c.room = ticket.Room
		equal(c.T, ticket.Tokens[:2], []string{ticket.Token, ""})
		c.connect(ticket.Token)
		bo := c.connect(ticket.Tokens[2])
		c.wait(time.Hour)
		s := bo.state()
		equal(c.T, []any{s.You, s.OneDevice, s.Can.StandIn, namesIn(s)}, []any{3, true, false, []string{"Ada", "Clover", "Bo"}})
		c.connect(ticket.Token).do(`autoClaim`)
		equal(c.T, []bool{s.AutoClaim, bo.state().AutoClaim}, []bool{true, false})
	})
}

func TestAScriptIsStoredWithItsFormulasSoThatItIsReadOnce(t *testing.T) {
	inClub(t, func(c *club) {
		c.make(protocol.NewRoom{Script: begun})
		if first := c.log()[0]; !strings.Contains(first, "count(K*)") {
			t.Error(first)
		}
	})
}

func TestPracticeSeatsEveryoneWhereTheySat(t *testing.T) {
	inClub(t, func(c *club) {
		names := []string{"Clover", "Basil", "Dill (for Alexandra Montgomery)"}
		s := c.make(protocol.NewRoom{Practice: &protocol.Practice{Record: begun, Seat: 2, Names: names}}).state()
		equal(c.T, []string{s.Seats[0].Name, s.Seats[1].Name, s.Seats[2].Name}, []string{"Clover", "Basil", "Dill (for Alexandra Mont"})
	})
}
