package cli

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"
)

func TestADamagedRoomIsReportedAndCanBeMendedOrClosed(t *testing.T) {
	const sample, id = "../server/testdata/sqlite-1.db", "sampleroomaa"
	file, err := os.ReadFile(sample)
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	junk := bytes.ReplaceAll(file, []byte(`{"k":"addSeat"`), []byte(`not an event  `))
	if err := errors.Join(os.WriteFile("good.db", file, 0o600), os.WriteFile("junk.db", junk, 0o600)); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct{ command, said, failure string }{
		{"rooms list --db good.db", id + "  playing", ""},
		{"rooms close " + id + " --db good.db", "", "older release"},
		{"backup salvage.db --db junk.db", "Rooms copied: 1", "not all was whole"},
		{"restore salvage.db --db a.db", "Rooms copied: 1", "not all was whole"},
		{"rooms list --db a.db", id + "  damaged", ""},
		{"restore good.db --db a.db", "Rooms copied: 1", ""},
		{"rooms show " + id + " --db a.db", "Well played", ""},
		{"rooms close " + strings.ToUpper(id) + " --db salvage.db", "is closed", ""},
		{"rooms list --db salvage.db", id + "  closed", ""},
		{"restore good.db --db salvage.db", "Rooms copied: 0", ""},
	} {
		said, err := printed(t, nil, strings.Fields(step.command)...)
		if !strings.Contains(said, step.said) || (err != nil) != (step.failure != "") ||
			err != nil && (!strings.Contains(err.Error(), step.failure) || errors.As(err, new(refusal))) {
			t.Fatalf("%s: %q, %v", step.command, said, err)
		}
	}
}
