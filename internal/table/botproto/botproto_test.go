package botproto

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"

	"diplomat/table"
)

func TestSplitCommand(t *testing.T) {
	got, err := splitCommand(` node  "my bot.js" --name='Al "B"' "" C:\bots $HOME;`)
	if want := []string{"node", "my bot.js", `--name=Al "B"`, "", `C:\bots`, "$HOME;"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	for _, bad := range []string{" ", `node "bot`} {
		if _, err := splitCommand(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

const opening = "game\nseat 1\nquestions 100\ntime 5000\nplayers 3\nranks JQK\nlaid-out stay\nsets down\ndealer 3\nhand 1 JC,JD,JH,KS\n"

func TestServeIgnoresLinesThatItDoesNotKnow(t *testing.T) {
	in := "hello\r\n" + strings.Replace(opening, "sets", "weather fine\nsets", 1) + "1 lay 2 JS yes\n1 dances\ngo\nend 1,1,1\nquit\ngo\n"
	var out bytes.Buffer
	if err := Serve("hard", 1, strings.NewReader(in), &out, io.Discard); err != nil || out.String() != "claim J\n" {
		t.Errorf("got %q, %v", out.String(), err)
	}
}

func TestServeKeepsToTheLimitOnQuestions(t *testing.T) {
	for _, in := range []string{
		strings.Replace(opening, "100", "0", 1),
		strings.Replace(opening, "100", "1", 1) + "1 ask 2 {1=1} yes\n1 ask 2 {1=1} yes\n",
	} {
		var out bytes.Buffer
		if err := Serve("medium", 1, strings.NewReader(in+"go\n"), &out, io.Discard); err != nil || !strings.HasPrefix(out.String(), "lay") {
			t.Errorf("got %q, %v", out.String(), err)
		}
	}
}

// Whatever the host says, a bot answers with actions.
func FuzzServe(f *testing.F) {
	f.Add(opening+"go\n1 ask 2 {total(*)>47} yes\ngo\n1 lay 3 QS no\n2 ask 3 {count(Q*)=4} yes\n2 pass\n3 pass\ngo\n", uint8(2))
	f.Add(opening+"1 lay 2 JS no\n2 lay 3 JS no\n3 pass\ngo\n", uint8(3))
	f.Fuzz(func(t *testing.T, in string, level uint8) {
		var out bytes.Buffer
		name := []string{"easy", "medium", "hard", "counter", "random", "sharp"}[level%6]
		if err := Serve(name, 1, strings.NewReader(in), &out, io.Discard); err != nil {
			return
		}
		for line := range strings.Lines(out.String()) {
			if _, err := table.ParseAction(line); err != nil {
				t.Fatalf("%q: %v", line, err)
			}
		}
	})
}
