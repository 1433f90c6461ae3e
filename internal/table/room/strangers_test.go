package room

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"diplomat/internal/table/protocol"
)

func (c *club) openTable(slow bool) {
	var err error
	c.room, err = c.hub.MakeOpenTable(slow)
	c.check(err)
}

func (c *club) stranger() *guest {
	c.Helper()
	token := NewToken()
	c.check(c.hub.SeatStranger(protocol.Ticket{Room: c.room, Token: token}))
	return c.connect(token)
}

func kindsIn(s protocol.State) (kinds []protocol.Occupant) {
	for _, seat := range s.Seats {
		kinds = append(kinds, seat.Kind)
	}
	return kinds
}

func TestBotsFillALiveOpenTableAfterHalfAMinute(t *testing.T) {
	inClub(t, func(c *club) {
		c.openTable(false)
		first := c.stranger()
		c.wait(10 * time.Second)
		second, quitter := c.stranger(), c.stranger()
		c.check(c.hub.SeatStranger(protocol.Ticket{Room: c.room, Token: second.token}))
		equal(c.T, []int{first.state().Waiting, first.state().FillMs}, []int{3, 20000})
		leave(quitter)
		equal(c.T, first.state().Waiting, 2)
		c.wait(20*time.Second - blink)
		equal(c.T, first.state().Phase, protocol.Lobby)
		c.wait(blink)
		equal(c.T, []any{first.state().Phase, kindsIn(first.state())}, []any{protocol.Playing, []string{"person", "person", "bot", "bot"}})
		equal(c.T, errors.Is(c.hub.SeatStranger(protocol.Ticket{Room: c.room, Token: quitter.token}), ErrNoSeat), true)
	})
}

func TestNobodyIsDealtInWhoLeftALiveTableLongAgo(t *testing.T) {
	inClub(t, func(c *club) {
		c.openTable(false)
		leave(c.stranger(), c.stranger(), c.stranger())
		c.wait(time.Hour)
		s := c.stranger().state()
		equal(c.T, []any{kindsIn(s), s.FillMs}, []any{[]string{"person", "open", "open", "open"}, 30000})
	})
}

func TestASlowOpenTableWaitsForPeopleAndAlertsThemToTheDeal(t *testing.T) {
	inClub(t, func(c *club) {
		c.openTable(true)
		first, second := c.stranger(), c.stranger()
		leave(first, second)
		c.pass(10 * day)
		third := c.stranger()
		equal(c.T, []any{third.state().Phase, third.state().Waiting}, []any{protocol.Lobby, 3})
		names := namesIn(c.stranger().state())
		equal(c.T, c.logs.alertsTo(first.token), []string{"Your turn: The cards are dealt. You have 24 hours."})
		equal(c.T, c.logs.alertsTo(second.token), []string{"The cards are dealt: " + names[0] + " plays first."})
		equal(c.T, len(slices.Compact(slices.Sorted(slices.Values(names)))), 4)
	})
}

func TestStrangersSeeNoFreeText(t *testing.T) {
	inClub(t, func(c *club) {
		c.openTable(true)
		rude, other := c.stranger(), c.stranger()
		c.connect(NewToken()).refused("no invitations", `join "name":"Boor"`)
		for _, q := range []string{`rename "name":"Boor"`, `remove "seat":2`, `configure "settings":{"clock":1}`} {
			rude.refused("open table", q)
		}
		rude.refused("only these", `chat "text":"Boor"`)
		rude.do(`chat "text":"Good luck!"`)
		rude.do(`autoClaim`)
		rude.do(`start "bot":"random"`)
		c.connect(NewToken()).refused("no invitations", `joinNext "name":"Boor"`)
		rude.do(`ask "seat":2,"text":"GoT aNy KiNgS???"`)
		c.shut()
		c.open()
		if heard := strings.Join(append(other.messages(), c.connect(other.token).messages()...), ""); strings.Contains(heard, "KiNgS") {
			c.Errorf("the typed words were passed on: %s", heard)
		}
		s := other.state()
		equal(c.T, []any{s.Events[0].Text, s.Chat[0].Text, s.Host, s.Seats[3].Bot}, []any{"Do you have a king?", "Good luck!", 0, substitute})
	})
}

func TestOnlySomeoneAloneWithBotsCanSkipThem(t *testing.T) {
	inClub(t, func(c *club) {
		c.openTable(false)
		first, second := c.stranger(), c.stranger()
		first.do(`start`)
		first.do(`leave`)
		equal(c.T, second.state().Can.Skip, true)
		c.openTable(false)
		first, _ = c.stranger(), c.stranger()
		first.do(`start`)
		first.refused("open table", `skip`)
	})
}
