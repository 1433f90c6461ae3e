package present

import (
	"reflect"
	"strconv"
	"testing"
)

func TestWhatIsOftenUsedOutlastsAFloodOfOtherTexts(t *testing.T) {
	worked := map[string]int{}
	remembered := remembering(func(t typed) string { worked[t.text]++; return "of " + t.text })
	of := func(text string) string { return remembered(typed{text: text}) }
	for i := range 5 * recentTexts {
		if of("common") != "of common" || of(strconv.Itoa(i)) != "of "+strconv.Itoa(i) {
			t.Fatal("a wrong value at ", i)
		}
	}
	if of("0"); worked["common"] != 1 || worked["0"] != 2 {
		t.Errorf("the common text was worked out %d times, and the oldest %d", worked["common"], worked["0"])
	}
}

func TestOneTablesNamesNeverReachAnothersReading(t *testing.T) {
	plain := Reading("any red ", "", 0, nil, nil)
	if named := Reading("Ada, any red ", "", 0, []string{"Ada"}, nil); len(named.Completions) == 0 || reflect.DeepEqual(named.Completions, plain.Completions) {
		t.Fatalf("with a name: %q", named.Completions)
	}
	if again := Reading("any red ", "", 0, nil, nil); !reflect.DeepEqual(again, plain) {
		t.Errorf("it was %+v, and is now %+v", plain, again)
	}
}
