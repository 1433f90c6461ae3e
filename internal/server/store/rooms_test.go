//go:build unix

package store

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"diplomat/internal/message"
	"diplomat/internal/table/room"
)

func TestAProjectionStandsUntilTheNext(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s, now := mustOpen(t, source), time.UnixMilli(1e12)
		for i, p := range []*room.Projection{{Phase: "lobby"}, {Phase: "playing", Names: []string{`"Bö"`, ""}, Due: now}, nil} {
			// These are no events at all, so a list that read them would call the room damaged.
			check(t, s.Append(room.Change{Room: "a", After: room.End{Events: i, Last: "x"}, At: now, Events: []string{"x"}, Projection: p}))
		}
		wantError(t, s.Append(room.Change{Room: "a", After: room.End{Events: 1, Last: "x"}, Events: []string{"x"}, Projection: &room.Projection{Phase: "over"}}), room.ErrConflict)
		rooms, err := s.Rooms(t.Context())
		if got := fmt.Sprint(rooms); err != nil || got != `[{a playing ["Bö" ] 1000000000000}]` {
			t.Errorf("%s, %v", got, err)
		}
		for _, step := range []struct {
			after time.Duration
			want  int
		}{{-time.Second, 0}, {0, 1}, {59 * time.Second, 0}, {time.Minute, 1}} {
			if ids, err := s.TakeDue(t.Context(), now.Add(step.after), time.Minute, 10); len(ids) != step.want || err != nil {
				t.Errorf("after %v: %q, %v", step.after, ids, err)
			}
		}
	})
}

func TestEachDueRoomGoesToOneNode(t *testing.T) {
	url, now := newDatabase(t), time.Now()
	nodes := []*Store{mustOpen(t, url), mustOpen(t, url), mustOpen(t, url)}
	for i := range 60 {
		check(t, nodes[0].Append(room.Change{Room: fmt.Sprint(i), At: now, Events: []string{"x"}, Projection: &room.Projection{Phase: "playing", Due: now}}))
	}
	taken := make([][]string, len(nodes))
	var group sync.WaitGroup
	for i, node := range nodes {
		group.Go(func() {
			for range 30 {
				ids, _ := node.TakeDue(t.Context(), now, time.Minute, 2)
				taken[i] = append(taken[i], ids...)
			}
		})
	}
	group.Wait()
	all := slices.Sorted(slices.Values(slices.Concat(taken...)))
	if len(all) != 60 || len(slices.Compact(all)) != 60 {
		t.Errorf("taken: %q", taken)
	}
}

func TestARoomThatIsDueOrKeptDoesNotExpire(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s, now := mustOpen(t, source), time.Now()
		for id, p := range map[string]room.Projection{"due": {Due: now}, "kept": {Keep: 3 * time.Hour}, "lapsed": {Keep: time.Hour}} {
			p.Phase = "playing"
			check(t, s.Append(room.Change{Room: id, At: now.Add(-2 * time.Hour), Events: []string{"x"}, Projection: &p}))
		}
		if n, err := s.Expire(t.Context(), now, time.Minute); n != 1 || err != nil {
			t.Fatal(n, err)
		}
		wantLog(t, s, "due", 0, "x")
		wantLog(t, s, "kept", 0, "x")
	})
}

func TestAlertsAreWrittenWithTheLogOrNotAtAll(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s, ctx, now := mustOpen(t, source), t.Context(), time.UnixMilli(1e12)
		_, err := s.PushKeys(ctx, PushKeys{"public", "private"})
		check(t, err)
		check(t, s.appendAfter("a", 0, now, []string{"x"}))
		for i := range devicesPerSeat + 2 {
			check(t, s.Subscribe(ctx, Subscription{"a", "ada", fmt.Sprint(i), "p", "a", "public", "de"}, now.Add(time.Duration(i)*time.Second)))
		}
		alert := func(after int, title string) error {
			return s.Append(room.Change{Room: "a", After: room.End{Events: after, Last: "x"}, At: now, Events: []string{"x"}, Alerts: []room.Alert{
				{To: "ada", Title: message.Verbatim("replaced")}, {To: "ada", Title: message.Verbatim(title), Body: message.Verbatim("“♠”"), Life: 7 * 24 * time.Hour}, {To: "unsubscribed", Title: message.Verbatim(title)},
			}})
		}
		take := func(at time.Time, count int, title string) []Push {
			t.Helper()
			pushes, err := s.TakePushes(ctx, at, time.Minute, 100)
			if err != nil || len(pushes) != count || slices.ContainsFunc(pushes, func(p Push) bool {
				return p.Title.String() != title || p.Body.String() != "“♠”" || p.PrivateKey != "private" || p.Endpoint == "0" || p.Expires.Sub(now) != 7*24*time.Hour
			}) {
				t.Fatalf("%+v, %v", pushes, err)
			}
			return pushes
		}
		wantError(t, alert(5, "lost the race"), room.ErrConflict)
		take(now, 0, "")
		check(t, alert(1, "first"))
		first := take(now, devicesPerSeat, "first")
		take(now, 0, "")
		check(t, alert(2, "second"))
		check(t, s.Settle(ctx, first[0], time.Time{}))
		second := take(now, devicesPerSeat, "second")
		check(t, s.Settle(ctx, second[0], time.Time{}))
		check(t, s.Unsubscribe(ctx, second[1].Subscription))
		take(now.Add(time.Minute), devicesPerSeat-2, "second")
		check(t, s.Subscribe(ctx, second[0].Subscription, now))
		take(now.Add(time.Hour), 0, "")
	})
}
