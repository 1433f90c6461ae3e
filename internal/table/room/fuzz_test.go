package room

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"diplomat/internal/table/protocol"
	"diplomat/table"
)

// FuzzRequests plays lines of "WHO JSON" in a lobby and in a game. No request
// may cause a fault, and the log must add up to the state that wrote it.
func FuzzRequests(f *testing.F) {
	f.Add(`3{"type":"join","name":"Di","seat":4}` + "\n" + `0{"type":"seats","count":8}` + "\n" + `0{"type":"start","bot":"easy"}`)
	f.Add(`0{"type":"lay","seat":2,"card":"JH","id":"a"}` + "\n" + `0{"type":"ask","seat":3,"text":"any \"kings\" #?"}` + "\n" + `0{"type":"claim","rank":"J"}`)
	f.Add(`0{"type":"ask","seat":3,"text":"any kings?"}` + "\n" + `0{"type":"pass","turnNumber":1}` + "\n" + `1{"type":"chat","text":"é"}`)
	f.Add(`0{"type":"configure","settings":{"ranks":"even","clock":5,"aids":"memory"}}` + "\n" + `0{"type":"swap","seat":1,"with":2}` + "\n" + `0{"type":"remove","seat":3}`)
	f.Add(`0{"type":"bot","seat":4,"bot":"hard"}` + "\n" + `0{"type":"handOver","seat":2}` + "\n" + `1{"type":"leave"}` + "\n" + `2{"type":"rename","name":"Ada"}`)
	f.Add(`0{"type":"skip"}` + "\n" + `0{"type":"rematch"}` + "\n" + `0{"type":"reopen"}` + "\n" + `0{"type":"autoClaim","on":true}`)
	keys := []key{"a", "b", "c", "d"}
	f.Fuzz(func(t *testing.T, script string) {
		for _, playing := range []bool{false, true} {
			d := fuzzRoom(t, keys, playing)
			for line := range strings.Lines(script) {
				var q protocol.Request
				if json.Unmarshal([]byte(line[1:]), &q) != nil {
					continue
				}
				next := *d
				prepared, err := Prepare(q)
				if err == nil {
					prepared.key = keys[line[0]%4]
					err = next.handle(prepared)
				}
				if next.err != nil || err != nil && !errors.As(err, new(*protocol.Error)) {
					t.Fatalf("%s: %v, %v", line, err, next.err)
				}
				if err == nil {
					*d = next
				}
			}
			var again state
			if err := again.replay(d.pending); err != nil {
				t.Fatal(err)
			}
			for _, k := range keys {
				equal(t, again.broadcast(d.now, standIn, false).stateFor(k, new(cursor)), d.broadcast(d.now, standIn, false).stateFor(k, new(cursor)))
			}
		}
	})
}

func fuzzRoom(t *testing.T, keys []key, playing bool) *draft {
	d := &draft{now: time.UnixMilli(1)}
	err := d.open(protocol.NewRoom{Name: "Ada"}, keys[0])
	for i, k := range keys[:3] {
		err = errors.Join(err, d.join(Request{Request: protocol.Request{Name: "Bo"}, key: k}))
		d.add(event{Kind: arrived, Seat: i + 1, Node: "here"})
	}
	if playing {
		game, _ := table.ReadGame(faces)
		err = errors.Join(err, d.resize(3))
		d.dealOut(game)
	}
	if err := errors.Join(err, d.err); err != nil {
		t.Fatal(err)
	}
	return d
}

// FuzzLog checks that a stored log is either refused, or safe to show and run.
func FuzzLog(f *testing.F) {
	f.Add(strings.Join(sampleLog(f), "\n"))
	f.Fuzz(func(_ *testing.T, log string) {
		var s state
		if s.replay(strings.Split(log, "\n")) != nil {
			return
		}
		b := s.broadcast(time.Now(), standIn, false)
		for _, p := range s.seats() {
			b.stateFor(p.key, new(cursor))
		}
		s.nextChore(standIn)
		s.leads("here")
		s.describe(new(protocol.RoomStatus), "")
		if s.botToPlay() {
			(&room{state: s}).botTurn()
		}
	})
}
