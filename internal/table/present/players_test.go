package present

import (
	"os"
	"slices"
	"testing"

	"diplomat/internal/table/protocol"
)

// The sample must never be rewritten.
func TestARecordsCommentsSayWhoStoodInForWhom(t *testing.T) {
	record, err := os.ReadFile("testdata/record-v3.txt")
	if err != nil {
		t.Fatal(err)
	}
	study, err := NewStudy(t.Context(), protocol.RecordQuery{Record: string(record)})
	if err != nil {
		t.Fatal(err)
	}
	if want := []string{"Poppy (for Guest)", "A bot (for Bo)", "Player 3 (away)", "Seat 4"}; !slices.Equal(EnglishNames(study.players), want) {
		t.Errorf("the names are %q", EnglishNames(study.players))
	}
	if again := Record(study.game, study.players, study.bots, study.leavers); again != string(record) {
		t.Errorf("it is written back as\n%s", again)
	}
}
