package room

import (
	"strings"
	"testing"
	"time"

	"diplomat/internal/table/protocol"
)

const blink = time.Millisecond

func TestTheClockPasses(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, _ := c.trio(faces, protocol.SettingsChange{Clock: new(20)})
		c.wait(15 * time.Second)
		ada.do(`lay "seat":2,"card":"JH"`)
		equal(c.T, bo.state().Game.ClockMs, 5000)
		c.wait(5*time.Second - blink)
		equal(c.T, len(bo.lines()), 1)
		c.wait(blink)
		equal(c.T, bo.lines()[1:], []string{"1 pass clock"})
		equal(c.T, bo.state().Game.ClockMs, 20000)
	})
}

func TestBotsKeepAPaceThatCanBeSkipped(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{Script: faces + "1 pass\n2 lay 3 JS yes\n2 pass\n3 pass\n1 pass\n2 pass\n"})
		ada.do(`pass`)
		c.wait(beats[protocol.Normal] - blink)
		equal(c.T, len(ada.lines()), 1)
		c.wait(blink)
		equal(c.T, len(ada.lines()), 2)
		equal(c.T, ada.state().Can.Skip, true)
		ada.do(`skip`)
		equal(c.T, ada.state().Game.Position.Turn, 1)
		ada.do(`pass`)
		equal(c.T, ada.state().Game.Position.Turn, 2)
	})
}

func TestABotKeepsADroppedSeatWarm(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, cy := c.trio(faces, protocol.SettingsChange{})
		bo.client.Detach()
		equal(c.T, ada.state().Seats[1], protocol.Seat{Kind: protocol.Person, Name: "Bo", Player: 2, Away: true, StandInMs: 30000})
		ada.do(`pass`)
		c.wait(standIn - blink)
		equal(c.T, len(ada.lines()), 1)
		c.wait(blink)
		equal(c.T, ada.state().Seats[1].Bot, substitute)
		if last := ada.lines()[len(ada.lines())-1]; !strings.HasPrefix(last, "2 ") || !strings.HasSuffix(last, "standIn") {
			c.Fatalf("the last event is %q", last)
		}

		// The token is all that the other device needs.
		phone := c.connect(bo.token)
		equal(c.T, cy.state().Seats[1], protocol.Seat{Kind: protocol.Person, Name: "Bo", Player: 2})
		equal(c.T, phone.state().You, 2)
		c.wait(time.Hour)
		equal(c.T, len(phone.lines()), 2)
	})
}

func TestNoBotPlaysForTheOnlyPerson(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{Bots: []string{"easy", ""}, Settings: &protocol.SettingsChange{Clock: new(20)}})
		program := c.connect(NewToken())
		program.do(`join "name":"Outside","program":true`)
		ada.do(`start`)
		ada.client.Detach()
		c.wait(24 * time.Hour)
		s := program.state()
		if !s.Paused || len(s.Events) != 0 || s.Seats[0].Bot != "" || s.Seats[0].StandInMs != 0 || s.Game.ClockMs != 0 || s.Host != 1 {
			c.Fatalf("while the person is away: %+v", s)
		}
		equal(c.T, c.connect(ada.token).state().Game.ClockMs, 20000)
	})
}

func TestBotsWaitWhileNoPersonIsConnected(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{Script: faces})
		watcher := c.connect(NewToken())
		ada.do(`pass`)
		ada.client.Detach()
		c.wait(time.Hour)
		equal(c.T, len(watcher.lines()), 1)
		c.connect(ada.token)
		c.wait(beats[protocol.Normal])
		equal(c.T, len(watcher.lines()), 2)
	})
}

func TestTheRoomIsLentWhileItsOwnerIsAway(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{})
		bo, cy := c.join("Bo"), c.join("Cy")
		bo.client.Detach()
		ada.client.Detach()
		c.wait(standIn/3 - blink)
		reloaded := c.connect(ada.token)
		c.wait(time.Hour)
		equal(c.T, cy.state().Host, 1)
		reloaded.client.Detach()
		c.wait(standIn / 3)
		equal(c.T, []int{cy.state().Host, cy.state().Owner}, []int{3, 1})
		cy.refused("Ada's room", `remove "seat":1`)
		equal(c.T, c.connect(ada.token).state().Host, 1)
	})
}

func TestIdleRoomsLeaveMemory(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{Bots: []string{"easy", "easy"}, Start: true})
		c.wait(time.Hour)
		equal(c.T, len(c.hub.all()), 1)
		ada.client.Detach()
		c.wait(idleFor)
		_, err := c.attach("aaaaaaaaaaaa", new(guest))
		equal(c.T, codeOf(err), protocol.NotFound)
		status, err := c.hub.Status(c.Context(), Unlimited, protocol.Ticket{Room: c.room, Token: ada.token})
		c.check(err)
		equal(c.T, []any{status.Phase, status.You, status.Turn}, []any{protocol.Playing, 1, 1})
		equal(c.T, len(c.hub.all()), 0)
		equal(c.T, c.connect(ada.token).state().Game, ada.state().Game)
	})
}

func TestBotsGoOnAfterTheClockStepsBack(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{Script: faces + "1 pass\n2 pass\n3 pass\n"})
		ada.do(`pass`)
		// To the room, all that it remembers is now an hour ahead.
		r := ada.client.room
		r.mu.Lock()
		s := &r.state
		for _, at := range []*time.Time{&s.updated, &s.actedAt, &s.turnAt, &s.resumedAt} {
			*at = at.Add(time.Hour)
		}
		r.mu.Unlock()
		c.wait(3 * beats[protocol.Normal])
		equal(c.T, ada.lines(), []string{"1 pass", "2 pass", "3 pass"})
	})
}

func TestMemoryKeepsTurnsThatWentByUnread(t *testing.T) {
	script := faces + "1 pass\n2 pass\n3 pass\n1 pass\n2 pass\n3 pass\n"
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{Script: script, Settings: &protocol.SettingsChange{Aids: new(protocol.AidMemory), Pace: new(protocol.Instant)}})
		ada.do(`pass`)
		ada.do(`lay "seat":2,"card":"JH"`)
		equal(c.T, c.connect(ada.token).lines(), []string{"1 pass", "2 pass", "3 pass", "1 lay 2 JH yes"})
		ada.do(`pass`)
		equal(c.T, ada.state().Game.FirstStep, 4)

		// Turns that there was time to read go as usual.
		ada = c.make(protocol.NewRoom{Script: script, Settings: &protocol.SettingsChange{Aids: new(protocol.AidMemory)}})
		ada.do(`pass`)
		c.wait(time.Minute)
		equal(c.T, ada.state().Game.FirstStep, 3)
		ada.do(`pass`)
		ada.do(`skip`)
		equal(c.T, c.connect(ada.token).lines(), []string{"1 pass", "2 pass", "3 pass"})
	})
}
