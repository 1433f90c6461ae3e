package room

import (
	"strings"
	"testing"
	"time"

	"diplomat/internal/table/protocol"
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
	f.Add(`3{"type":"joinNext","name":"You"}` + "\n" + `1{"type":"standIn"}` + "\n" + `1{"type":"takeOver"}` + "\n" + `0{"type":"back"}` + "\n" + `3{"type":"leave"}`)
	f.Add(`0{"type":"aids","seat":2,"aids":"notebook"}` + "\n" + `0{"type":"finishLater","clock":9}` + "\n" + `0{"type":"configure","settings":{"slow":true}}`)
	f.Fuzz(func(t *testing.T, script string) {
		for _, playing := range []bool{false, true} {
			inClub(t, func(c *club) {
				guests := c.fuzzRoom(playing)
				for line := range strings.Lines(script) {
					id, q, err := protocol.ReadRequest([]byte(line[1:]))
					if err != nil {
						continue
					}
					if _, err := guests[line[0]%4].send(id, q); err != nil && err.Error() == errFault.Error() {
						c.Fatalf("%s: %v", line, err)
					}
				}
				var again state
				c.check(again.replay(c.Context(), c.log(), nil))
				live := guests[0].client.room.snapshot()
				for _, g := range guests {
					seen := func(s *state) *protocol.State {
						return s.broadcast(time.Now(), standIn, false).stateFor(g.client.key, new(cursor))
					}
					equal(c.T, seen(&again), seen(&live))
				}
			})
		}
	})
}

// fuzzRoom has three players and a watcher.
func (c *club) fuzzRoom(playing bool) []*guest {
	if playing {
		ada, bo, cy := c.trio(faces, protocol.SettingsChange{})
		return []*guest{ada, bo, cy, c.connect(NewToken())}
	}
	return []*guest{c.make(protocol.NewRoom{}), c.join("Bo"), c.join("Bo"), c.connect(NewToken())}
}

// FuzzLog checks that a stored log is either refused, or safe to show and run.
func FuzzLog(f *testing.F) {
	f.Add(strings.Join(sampleLog(f, "log-1"), "\n"))
	f.Add(strings.Join(sampleLog(f, "log-2"), "\n"))
	f.Add(strings.Join(sampleLog(f, "log-3-slow"), "\n"))
	f.Add(strings.Join(sampleLog(f, "log-3-open-table"), "\n"))
	f.Fuzz(func(t *testing.T, log string) {
		var s state
		if s.replay(t.Context(), strings.Split(log, "\n"), nil) == nil {
			use(&s)
		}
	})
}

// use works out all that a room works out from its state.
func use(s *state) {
	b := s.broadcast(time.Now(), standIn, false)
	for _, p := range s.seats() {
		b.stateFor(p.key, new(cursor))
	}
	s.nextChore(standIn)
	s.leads("here")
	s.describe(new(protocol.RoomStatus), "", time.Now())
	annotate(new(Change), new(state), s)
	if s.botToPlay() {
		s.scripted()
	}
}
