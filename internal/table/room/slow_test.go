package room

import (
	"slices"
	"strings"
	"testing"
	"time"

	"diplomat/internal/table/protocol"
)

// slowly allows one question a turn, so that no bot can take the whole deck in the few turns of a test.
func slowly(clock time.Duration) protocol.SettingsChange {
	return protocol.SettingsChange{Slow: new(true), Clock: new(int(clock.Seconds())), Questions: new(1)}
}

// pass lets time go by as a host does, which knows of the room only its projection.
func (c *club) pass(d time.Duration) {
	for end := time.Now().Add(d); ; {
		due := c.logs.projection(c.room).Due
		if due.IsZero() || due.After(end) {
			c.wait(time.Until(end))
			return
		}
		c.wait(time.Until(due))
		c.hub.Tend(c.room)
	}
}

func leave(guests ...*guest) {
	for _, g := range guests {
		g.client.Detach()
	}
}

// look is what a spectator would see now.
func (c *club) look() protocol.State {
	g := c.connect(NewToken())
	defer g.client.Detach()
	return g.state()
}

// visit connects, makes some requests and goes.
func (g *guest) visit(requests ...string) {
	g.Helper()
	back := g.connect(g.token)
	for _, q := range requests {
		back.do("%s", q)
	}
	back.client.Detach()
}

// longGame deals the whole deck, so that a few turns do not end it.
const longGame = "players 3\nranks A23456789TJQK\ndealer 3\n" +
	"hand 1 AC,AS,3C,3D,4C,4D,4S,6D,6H,6S,7D,8D,8H,9C,9H,TC,QD\n" +
	"hand 2 AD,AH,2D,2H,3H,5C,5D,7C,7H,8C,9D,TH,TS,JC,JD,QC,KC\n" +
	"hand 3 2C,2S,4H,5H,5S,6C,7S,8S,9S,TD,JH,JS,QH,QS,KD,KH,KS\ntable 3S\n"

func TestBeingAwayFromASlowGameCallsInNoBot(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, cy := c.trio(faces, slowly(day))
		leave(ada, cy)
		c.pass(day - time.Second)
		s := bo.state()
		equal(c.T, []any{s.Paused, len(s.Events), s.Seats[0].Bot, s.Seats[0].StandInMs, s.Host, s.Can.StandIn}, []any{false, 0, "", 0, 1, false})
		equal(c.T, ada.status().ClockMs, 1000)
	})
}

func TestABotPlaysOneTurnWhoseTimeRanOutAcrossARestart(t *testing.T) {
	inClub(t, func(c *club) {
		c.trio(longGame, slowly(day))
		c.wait(time.Hour)
		c.shut()
		c.open()
		c.pass(23*time.Hour - blink)
		equal(c.T, len(c.look().Events), 0)
		c.pass(blink)
		s := c.look()
		equal(c.T, []any{s.Game.Position.TurnNumber, s.Seats[0].Bot, s.Events[0].By, s.Game.ClockMs}, []any{2, "", protocol.ByStandIn, day.Milliseconds()})
		c.wait(idleFor)
		equal(c.T, len(c.hub.all()), 0)
	})
}

func TestAfterThreeMissedTurnsTheBotKeepsTheSeatUntilThePlayerIsBack(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, cy := c.trio(longGame, slowly(day))
		leave(ada, bo, cy)
		round := func(wait time.Duration) {
			c.pass(wait)
			bo.visit(`pass`)
			cy.visit(`pass`)
		}
		// A turn that she plays starts the count again.
		round(day)
		ada.visit(`pass`)
		round(0)
		for range mostMissed - 1 {
			round(day)
			equal(c.T, ada.status().StandIn, false)
		}
		round(day)
		c.pass(time.Minute)
		equal(c.T, []any{ada.status().StandIn, ada.status().Turn}, []any{true, 2})
		ada.visit()
		round(0)
		c.pass(day - blink)
		equal(c.T, []any{ada.status().StandIn, ada.status().Turn}, []any{false, 1})
	})
}

func TestASlowGameWithNoPersonLeftPauses(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{Bots: slices.Repeat([]string{"random"}, 7), Start: true, Settings: new(slowly(day))})
		leave(ada)
		c.pass(30 * day)
		s, p := c.look(), c.logs.projection(c.room)
		equal(c.T, []any{s.Paused, s.Game.Position.TurnNumber, p.Due.IsZero(), p.Keep}, []any{true, 18, true, 366 * day})
		ada.visit()
		c.pass(time.Minute)
		equal(c.T, []any{c.look().Paused, ada.status().Turn}, []any{false, 1})
	})
}

func TestTwoNodesPlayADueTurnOnce(t *testing.T) {
	inClub(t, func(c *club) {
		leave(c.trio(longGame, slowly(day)))
		c.wait(day)
		other := NewHub(Config{Log: &c.logs})
		defer other.Close()
		go other.Tend(c.room)
		c.hub.Tend(c.room)
		c.wait(time.Minute)
		equal(c.T, []int{strings.Count(strings.Join(c.log(), ""), `"timeOut"`), c.look().Game.Position.TurnNumber}, []int{1, 2})
	})
}

func TestAGameWithNoClockIsNeverDueAndIsKeptAYear(t *testing.T) {
	inClub(t, func(c *club) {
		leave(c.trio(faces, slowly(0)))
		want := Projection{Phase: protocol.Playing, Names: []string{"Ada", "Bo", "Cy"}, Keep: 366 * day}
		equal(c.T, c.logs.projection(c.room), want)
		read, err := Project(c.Context(), c.log())
		c.check(err)
		equal(c.T, read, want)
	})
}

func TestFinishLater(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, cy := c.trio(faces, protocol.SettingsChange{Clock: new(60)})
		leave(cy)
		c.wait(standIn)
		bo.refused("Only the host", `finishLater "clock":86400`)
		ada.refused("from 0 to 604800", `finishLater "clock":604801`)
		ada.do(`finishLater "clock":86400`)
		ada.refused("already", `finishLater`)
		s := bo.state()
		equal(c.T, []any{s.Settings.Slow, s.Game.ClockMs, s.Seats[2].Bot, ada.state().Can.FinishLater}, []any{true, day.Milliseconds(), "", false})
		leave(ada, bo)
		c.pass(day - blink)
		equal(c.T, len(c.look().Events), 0)
	})
}

func TestAClockIsCheckedAgainstTheRoomsTempo(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{})
		ada.refused("from 0 to 3600", `configure "settings":{"clock":86400}`)
		ada.do(`configure "settings":{"slow":true,"clock":604800}`)
		ada.do(`configure "settings":{"slow":false}`)
		equal(c.T, ada.state().Settings.Clock, 0)
	})
}

func TestFromMemoryASlowGameKeepsTheTurnsThatYouMissed(t *testing.T) {
	inClub(t, func(c *club) {
		settings := slowly(day)
		settings.Aids = new(protocol.AidMemory)
		ada, bo, cy := c.trio(faces, settings)
		for _, g := range []*guest{ada, bo, cy} {
			g.do(`pass`)
		}
		ada.do(`lay "seat":2,"card":"JH"`)
		equal(c.T, c.connect(ada.token).lines(), []string{"2 pass", "3 pass", "1 lay 2 JH yes"})
		equal(c.T, len(c.look().Events), 2)
		ada.do(`pass`)
		equal(c.T, c.connect(ada.token).lines(), []string{"1 lay 2 JH yes", "1 pass"})
	})
}

func TestAlertsComeOnceAndOnlyToThoseWhoAreAway(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, cy := c.trio(faces, slowly(day))
		leave(bo)
		ada.do(`ask "seat":2,"text":"any aces?"`)
		ada.do(`chat "text":"Bo?"`)
		c.shut()
		c.open()
		c.pass(20 * time.Hour)
		cy = c.connect(cy.token)
		bo.visit(`pass`)
		cy.do(`lay "seat":2,"card":"JS"`)
		takeAll(c.connect(ada.token))
		equal(c.T, c.logs.alertsTo(bo.token), []string{
			"Your turn: Ada asked you “Do you have an ace?” and got a no. You have 24 hours.",
			"Your time is nearly up: In 6 hours a bot plays this turn for you.",
			"Ada won: Open the game to see every hand.",
		})
		equal(c.T, c.logs.alertsTo(ada.token), []string{"Your turn: Cy asked Bo for the jack of spades, and got a no. You have 24 hours."})
		equal(c.T, c.logs.alertsTo(cy.token), nil)
	})
}

func TestTendingADamagedRoomSaysSo(t *testing.T) {
	inClub(t, func(c *club) {
		leave(c.trio(faces, slowly(day)))
		c.wait(idleFor)
		equal(c.T, c.hub.Tend(c.room), false)
		c.logs.Put(c.room, append(c.log(), "junk"))
		equal(c.T, c.hub.Tend(c.room), true)
	})
}
