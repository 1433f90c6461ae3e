package server

import (
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"diplomat/internal/table/client"
	"diplomat/internal/table/protocol"
	"diplomat/table"
	"diplomat/table/bot"
)

func TestAWholeGameAgainstBotsAndItsReplay(t *testing.T) {
	s := start(t, Config{})
	ticket := s.room(protocol.NewRoom{Bots: []string{"random", "counter", ""}, Settings: &protocol.SettingsChange{Ranks: new("even"), Pace: new(protocol.Instant)}})
	ada, outside := s.connect(ticket), s.connect(protocol.Ticket{Room: ticket.Room})
	_, err := outside.Do(s.ctx, protocol.Join{Name: "Outside", Program: true})
	s.check(err)
	for _, q := range []protocol.Request{protocol.SetAutoClaim{}, protocol.Start{}} {
		_, err = ada.Do(s.ctx, q)
		s.check(err)
	}
	var players sync.WaitGroup
	var follower client.Follower
	counter, _ := bot.New("counter", 1)
	for _, session := range []*client.Session{ada, outside} {
		players.Go(func() {
			for {
				state, err := session.Await(s.ctx, func(s protocol.State) bool { return s.Can.Pass || s.Phase == protocol.Over })
				var view table.View
				if err == nil && session == outside {
					view, err = follower.Follow(state)
				}
				if err == nil && state.Can.Pass {
					_, err = session.Do(s.ctx, client.RequestFor(counter.Act(view), protocol.OnTurn{}))
				}
				if err != nil {
					t.Error(err)
				}
				if err != nil || !state.Can.Pass {
					return
				}
			}
		})
	}
	players.Wait()
	end := ada.State()
	replay := post[protocol.Replay](s, "/api/replay", protocol.RecordQuery{Record: end.Game.Record})
	equal(t, replay.Names, []string{"Ada", "Basil", "Clover", "Outside"})
	equal(t, replay.Frames[len(end.Events)], end.Game.Position)

	statuses := post[protocol.Statuses](s, "/api/status", protocol.StatusQuery{Rooms: []protocol.Ticket{ticket, {Room: "nonesuch"}}}).Rooms
	equal(t, []any{statuses[0].Phase, statuses[0].You, statuses[0].Winners, statuses[1].Phase}, []any{protocol.Over, 1, end.Game.Position.Winners, protocol.Gone})
}

func TestRacingJoinsGetOneSeatEach(t *testing.T) {
	s := start(t, Config{})
	ticket := s.room(protocol.NewRoom{})
	var racers []*client.Session
	for range 12 {
		racers = append(racers, s.connect(protocol.Ticket{Room: ticket.Room}))
	}
	var joins sync.WaitGroup
	for _, racer := range racers {
		// Each also races itself, as a double click does.
		for range 2 {
			joins.Go(func() {
				if _, err := racer.Do(s.ctx, protocol.Join{Name: "Bo"}); err != nil {
					s.wantRefusal(err, protocol.Full, "The table is full")
				}
			})
		}
	}
	joins.Wait()
	seated := map[int]int{}
	for _, racer := range racers {
		seated[racer.State().You]++
	}
	equal(t, seated, map[int]int{0: 5, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 1, 8: 1})
}

func TestReplayAndReviewOfARecord(t *testing.T) {
	s := start(t, Config{})
	record := "\ufeff# seat 2: <Bö>\r# seat 3: Cy\r\n" + faces + "1 lay 2 JH yes\n1 lay 2 JS no\n2 pass\n3 pass\n1 lay 2 JS no\n"
	open := post[protocol.Replay](s, "/api/replay", protocol.RecordQuery{Record: record})
	equal(t, open.Names, []string{"Seat 1", "<Bö>", "Cy"})
	equal(t, open.Frames[1].Hands[1].Cards, []string{"QD", "QH", "KC"})
	third := post[protocol.Replay](s, "/api/replay", protocol.RecordQuery{Record: record, Seat: 3})
	equal(t, third.Frames[1].Hands[1:], []protocol.Hand{{Size: 3}, {Size: 4, Cards: []string{"JS", "QS", "KD", "KH"}}})

	var found []string
	for _, f := range post[protocol.Review](s, "/api/review", protocol.RecordQuery{Record: record, Seat: 1}).Findings {
		if f.Step == 5 && f.Seat == 1 {
			found = append(found, string(f.Kind)+f.Rank)
		}
	}
	if all := strings.Join(found, " "); !strings.Contains(all, "missedSetJ") || !strings.Contains(all, "knownAnswer") {
		t.Errorf("the review of the last event is %q", all)
	}
	_, err := client.Post[protocol.Replay](s.ctx, s.url+"/api/replay", protocol.RecordQuery{Record: faces + "1 lay 2 JS yes"})
	s.wantRefusal(err, protocol.BadRequest, "line 7")
	_, err = client.Post[protocol.Review](s.ctx, s.url+"/api/review", protocol.RecordQuery{Record: faces, Seat: 4})
	s.wantRefusal(err, protocol.BadRequest, "no seat 4")
}

func TestLiveReading(t *testing.T) {
	s := start(t, Config{})
	read := func(text string) protocol.Reading {
		return post[protocol.Reading](s, "/api/read", protocol.ReadQuery{Text: text})
	}
	equal(t, read("any red 5s?").Meanings[0].About, []string{"5D", "5H"})
	equal(t, len(read("any red 5s or 6s?").Meanings), 2)
	// The spade is three bytes, and one unit in a browser.
	equal(t, read("any ♠ wombats?").Mark, &protocol.Span{Start: 6, End: 13})
	m, err := s.connect(s.room(protocol.NewRoom{})).Do(s.ctx, protocol.Read{Text: "do you ha"})
	s.check(err)
	equal(t, *m.Reading, read("do you ha"))
	equal(t, len(m.Reading.Completions) > 0, true)
}

func TestEveryAnswerCarriesThePolicy(t *testing.T) {
	s := start(t, Config{})
	for path, want := range map[string]int{"/": 200, "/healthz": 200, "/api/server": 200, "/api/nonesuch": 404} {
		status, header := s.fetch(http.MethodGet, path, "")
		policy := header.Get("Content-Security-Policy")
		if status != want || !strings.Contains(policy, "default-src 'self'") || strings.Contains(policy, "'unsafe-") {
			t.Errorf("%s: %d, %q", path, status, policy)
		}
	}
}

func TestOldRoomsExpire(t *testing.T) {
	s := start(t, Config{RoomLife: time.Second})
	query := protocol.StatusQuery{Rooms: []protocol.Ticket{s.room(protocol.NewRoom{})}}
	for post[protocol.Statuses](s, "/api/status", query).Rooms[0].Phase != protocol.Gone {
		time.Sleep(200 * time.Millisecond)
	}
	s.wantRefusal(s.next(s.dial(query.Rooms[0]), protocol.Goodbye).Error, protocol.NotFound, "expired")
}

func TestAnInvitationNamesItsHostAndChangesNothing(t *testing.T) {
	s := start(t, Config{})
	ticket := s.room(protocol.NewRoom{})
	status := func() protocol.Statuses {
		return post[protocol.Statuses](s, "/api/status", protocol.StatusQuery{Rooms: []protocol.Ticket{ticket}})
	}
	before := status()
	for room, want := range map[string]string{ticket.Room: "Ada", "aaaaaaaaaaaa": "", "x": ""} {
		_, header := s.fetch(http.MethodGet, "/table/?room="+room, "")
		equal(t, header.Get("Host-Of-Room"), want)
	}
	equal(t, status(), before)
}

func TestTheLongestQuestionFitsHoweverItIsEncoded(t *testing.T) {
	s := start(t, Config{})
	status, _ := s.fetch(http.MethodPost, "/api/read", `{"text":"`+strings.Repeat(`\u2660`, protocol.MaxQuestion)+`"}`)
	equal(t, status, http.StatusOK)
}
