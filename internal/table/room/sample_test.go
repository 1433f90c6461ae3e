package room

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"diplomat/internal/message"
	"diplomat/internal/table/protocol"
)

// Between them the samples have every kind of event that a release has stored. They must never be rewritten.
func sampleLog(t testing.TB, name string) []string {
	data, err := os.ReadFile("testdata/" + name + ".jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(data)), "\n")
}

func TestTheFirstLogFormatStillReads(t *testing.T) {
	var s state
	if err := s.replay(t.Context(), sampleLog(t, "log-1"), nil); err != nil {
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
	// It also scored for Cy a game that a stand-in played.
	want.Seats[2].Score = protocol.Score{}
	for i := range got.Seats {
		got.Seats[i].Games = 0
	}
	equal(t, []any{got.You, got.Host, got.Settings, got.Seats, got.Chat, got.Game}, []any{want.You, want.Host, want.Settings, want.Seats, want.Chat, want.Game})
	equal(t, len(got.Events), len(want.Events))
	for i, e := range got.Events {
		equal(t, []any{e.Line, e.By}, []any{want.Events[i].Line, want.Events[i].By})
	}
}

func readSample(t *testing.T, name string) (s state) {
	if err := s.replay(t.Context(), sampleLog(t, name), nil); err != nil {
		t.Fatal(name, err)
	}
	return s
}

func TestTheSecondReleasesLogsStillRead(t *testing.T) {
	s := readSample(t, "log-2")
	equal(t, []any{s.shut, s.host(), s.owner(), s.names()}, []any{true, 2, 1, []string{"Ada", "Bo", "Di"}})
	equal(t, []any{s.lastResult().Names[2], s.lastResult().Sets}, []any{"Clover (for Cy)", []int{1, 0, 2}})
	s = readSample(t, "log-2-practice")
	equal(t, []any{s.practice, s.turn(), s.history.Steps()}, []any{true, 2, 3})
	s = readSample(t, "log-2-one-device")
	equal(t, []any{s.oneDevice, s.names()}, []any{true, []string{"Ada", "Bo", "Cy"}})
}

func TestSlowRoomsAndOpenTablesStillRead(t *testing.T) {
	s := readSample(t, "log-3-slow")
	equal(t, []any{s.settings.Slow, s.settings.Clock, s.aidsOf(2), s.seat(1).bot, s.turn()}, []any{true, 86400, "notebook", "medium", 2})
	equal(t, s.project().Due, s.turnAt.Add(day*3/4))
	s = readSample(t, "log-3-open-table")
	equal(t, []any{s.strangers, s.host(), s.count((*seat).isPerson), s.turn()}, []any{true, 0, 2, 1})
}

func TestLogsWithNoWordingOfOursStillRead(t *testing.T) {
	s := readSample(t, "log-4-languages")
	events := s.history.Events(0)
	equal(t, []string{message.Player(events[0].Name).In("de"), message.Player(events[0].ToName).In("de"), s.chat[0].Words.In("fr")}, []string{"Gast", "Spieler 2", "Salut\u00a0!"})
	equal(t, []string{events[0].Text, events[1].Text, events[1].Reading}, []string{"Is your highest card a king?", "¿tienes alguna jota roja?", "Do you have a red jack?"})
	// A set phrase that was stored in English is translated too.
	equal(t, readSample(t, "log-3-open-table").chat[0].Words.In("es"), "¡Hola!")
}

func TestEveryKindOfEventHasASample(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.jsonl")
	var all []string
	for _, file := range files {
		all = append(all, sampleLog(t, strings.TrimSuffix(filepath.Base(file), ".jsonl"))...)
	}
	for kind := range kinds.Types {
		if !strings.Contains(strings.Join(all, ""), `{"k":"`+kind+`"`) {
			t.Errorf("no sample has %q", kind)
		}
	}
}
