package room

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"diplomat/internal/table/protocol"
)

// The sample has every kind of event in format 1. It must never be rewritten.
func sampleLog(t testing.TB) []string {
	data, err := os.ReadFile("testdata/log-1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(data)), "\n")
}

func TestTheFirstLogFormatStillReads(t *testing.T) {
	var s state
	if err := s.replay(t.Context(), sampleLog(t), nil); err != nil {
		t.Fatal(err)
	}
	got := s.broadcast(s.updated, standIn, false).stateFor(keyOf(strings.Repeat("A", 26)), new(cursor))
	var want *protocol.State
	data, _ := os.ReadFile("testdata/log-1.state.json")
	if err := json.Unmarshal(data, &want); err != nil {
		t.Fatal(err)
	}
	// The first release had no result to send.
	got.Game.Result = nil
	equal(t, []any{got.You, got.Host, got.Settings, got.Seats, got.Chat, got.Game}, []any{want.You, want.Host, want.Settings, want.Seats, want.Chat, want.Game})
	equal(t, len(got.Events), len(want.Events))
	for i, e := range got.Events {
		equal(t, []any{e.Line, e.By}, []any{want.Events[i].Line, want.Events[i].By})
	}
}
