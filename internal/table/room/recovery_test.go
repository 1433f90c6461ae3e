package room

import (
	"context"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"diplomat/internal/table/protocol"
)

func TestAWakingPhoneCatchesUp(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, cy := c.trio(faces, protocol.SettingsChange{})
		cy.client.Detach()
		ada.do(`lay "seat":3,"card":"JS"`)
		ada.do(`chat "text":"Are you there?"`)
		ada.do(`pass`)
		bo.do(`pass`)
		woken := c.connect(cy.token)
		s := woken.state()
		equal(c.T, []any{s.Events, s.Chat}, []any{ada.state().Events, ada.state().Chat})
		equal(c.T, s.Game.Position.Hands[2].Cards, []string{"QS", "KD", "KH"})
		woken.latest = protocol.State{}
		woken.do(`sync`)
		equal(c.T, woken.state(), s)
	})
}

func TestAResentActionIsAppliedOnce(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, cy := c.trio(faces, protocol.SettingsChange{})
		const ask = `ask "id":"a","seat":2,"text":"{count(*)>0}"`
		equal(c.T, ada.do(ask).ID, "a")
		if last := len(ada.messages()) - 1; !strings.Contains(ada.messages()[last-1], `"kind":"ask"`) {
			c.Error("the ack came before the state")
		}
		ada.do(ask)
		ada.do(`pass "id":"b"`)
		ada.do(`pass "id":"b"`)
		bo.do(`pass "id":"b"`)
		cy.do(`pass`)
		c.shut()
		c.open()
		ada = c.connect(ada.token)
		ada.do(ask)
		ada.do(`pass "id":"b"`)
		equal(c.T, ada.lines(), []string{"1 ask 2 {count(*)>0} yes", "1 pass", "2 pass", "3 pass"})
	})
}

func TestTheGameAndAFreshClockSurviveARestart(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, cy := c.trio(faces, protocol.SettingsChange{Clock: new(20)})
		ada.do(`lay "seat":2,"card":"JH"`)
		before := c.connect(ada.token).state()
		c.wait(19 * time.Second)
		c.shut()
		equal(c.T, codeOf(ada.hungUp()), protocol.Unavailable)
		c.wait(time.Hour)
		c.open()
		ada = c.connect(ada.token)
		equal(c.T, ada.state().Seats[1].StandInMs, 30000)
		c.connect(bo.token)
		c.connect(cy.token)
		equal(c.T, c.connect(ada.token).state(), before)
		ada.do(`lay "seat":3,"card":"JS"`)
	})
}

func TestTwoTabsStayCurrent(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, _ := c.trio(faces, protocol.SettingsChange{})
		tab := c.connect(ada.token)
		ada.do(`lay "seat":2,"card":"JH"`)
		tab.do(`lay "seat":3,"card":"JS"`)
		equal(c.T, tab.state(), ada.state())
		equal(c.T, len(tab.lines()), 2)
		ada.client.Detach()
		equal(c.T, bo.state().Seats[0].Away, false)
	})
}

func TestADamagedRoomStandsAlone(t *testing.T) {
	inClub(t, func(c *club) {
		ada, _, _ := c.trio(faces, protocol.SettingsChange{})
		good := c.log()
		for i, damage := range []string{
			`{"k":`, `{"k":"unheard of"}`, `{"k":"act","text":"1 lay 2 KS yes"}`, `{"k":"chat","seat":9}`,
			`{"k":"settings"}`, `{"k":"dropSeat","seat":1}`, `{"k":"deal","record":"players 3"}`, good[0],
			`{"k":"arrive","seat":0}`, `{"k":"host","seat":4}`, `{"k":"skip","from":7,"request":"a"}`, `{"k":"rename","seat":"one"}`,
		} {
			id := "damagedroom" + string(rune('a'+i))
			c.logs.Put(id, append(good, damage))
			if _, err := c.attach(id, &guest{token: ada.token}); codeOf(err) != protocol.Damaged {
				c.Errorf("%s: %v", damage, err)
			}
		}
		equal(c.T, len(c.hub.all()), 1)
		ada.do(`pass`)
	})
}

func TestARoomThatExpiresInUseSaysSo(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, _ := c.trio(faces, protocol.SettingsChange{})
		c.logs.Put(c.room, nil)
		_, err := ada.try(`pass`)
		equal(c.T, []protocol.Code{codeOf(err), codeOf(bo.hungUp())}, []protocol.Code{protocol.NotFound, protocol.NotFound})
	})
}

func TestAFullLogRefusesTalkAndDealsButNeverAMove(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, _ := c.trio(faces, protocol.SettingsChange{})
		r := ada.client.room
		r.state.bytes, r.state.spoken = lastTalkAt+1, mostSpoken
		for _, talk := range []string{`chat "text":"hello"`, `rename "name":"Al"`, `autoClaim "on":true`, `handOver "seat":2`} {
			ada.refused("keeps the rest for moves", talk)
		}
		ada.do(`ask "seat":2,"text":"{count(*)>0}"`)
		ada.refused("all the questions", `ask "seat":2,"text":"{count(*)>0}"`)
		equal(c.T, ada.state().Can.Ask, nil)

		r.state.bytes = lastDepartureAt
		stored := len(c.log())
		bo.client.Detach()
		c.connect(bo.token)
		equal(c.T, len(c.log()), stored)
		ada.refused("limit of what it can store", `configure "settings":{"pace":"fast"}`)
		takeAll(ada)
		equal(c.T, ada.state().Phase, protocol.Over)
		ada.refused("limit of what it can store", `rematch`)
	})
}

func TestANodeNoticesThatTheLogIsNotItsOwn(t *testing.T) {
	inClub(t, func(c *club) {
		ada, _, _ := c.trio(faces, protocol.SettingsChange{})
		ada.do(`lay "seat":2,"card":"JH"`)
		// A standby lost that move, and another node wrote a different one.
		log := slices.Clone(c.log())
		log[len(log)-1] = strings.Replace(log[len(log)-1], "lay 2 JH yes", "pass", 1)
		c.logs.Put(c.room, log)
		_, err := ada.try(`lay "seat":3,"card":"JS"`)
		equal(c.T, []protocol.Code{codeOf(err), codeOf(ada.hungUp())}, []protocol.Code{protocol.Unavailable, protocol.Unavailable})
		equal(c.T, c.connect(ada.token).lines(), []string{"1 pass"})
	})
}

func TestWatchersCannotCrowdOutPlayers(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{})
		for range mostWatchers {
			c.connect(NewToken())
		}
		_, err := c.attach(c.room, new(guest))
		equal(c.T, codeOf(err), protocol.Limited)
		equal(c.T, c.connect(ada.token).state().You, 1)
	})
}

func TestAFullPoolHoldsUpNoMove(t *testing.T) {
	inClub(t, func(c *club) {
		ada, _, _ := c.trio(faces, protocol.SettingsChange{Aids: new(protocol.AidNotebook)})
		go func() {
			_ = c.hub.Pool.Lane().Do(c.Context(), func(context.Context) error { time.Sleep(time.Second); return nil })
		}()
		synctest.Wait()
		for range mostAidsWaiting {
			ada.client.Handle("", protocol.GetNotebook{})
		}
		ada.refused("too busy", `notebook`)
		ada.do(`pass`)
		equal(c.T, ada.lastAnswer().Notebook, nil)
		c.wait(time.Second)
		equal(c.T, ada.lastAnswer().Notebook != nil, true)
	})
}

// Nothing catches a panic while a log is read, so every event must check what it names.
func TestAShuffledLogIsAnErrorOrARoom(t *testing.T) {
	random, numbers := rand.New(rand.NewPCG(1, 2)), regexp.MustCompile(`"(seat|with|from|clock|questions)":\d+`)
	var events []string
	for _, name := range []string{"log-1", "log-2", "log-3-slow", "log-3-open-table"} {
		events = append(events, sampleLog(t, name)...)
	}
	refused, taken := 0, 0
	for range 12 {
		var s state
		for i := range 400 {
			e := events[min(i, 1)*random.IntN(len(events))]
			if random.IntN(4) == 0 {
				e = numbers.ReplaceAllString(e, `"$1":`+strconv.Itoa(random.IntN(12)-2))
			}
			if next := s; next.replay(t.Context(), []string{e}, nil) != nil {
				refused++
			} else {
				s, taken = next, taken+1
				use(&s)
			}
		}
	}
	if refused < 1000 || taken < 1000 {
		t.Errorf("%d events were refused, and %d taken", refused, taken)
	}
}
