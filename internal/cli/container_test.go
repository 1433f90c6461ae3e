package cli

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

// No container engine is needed to see that these files have drifted from the program.
func TestTheContainerFilesFitTheProgram(t *testing.T) {
	read := func(name string) string {
		text, err := os.ReadFile("../../" + name)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	find := func(pattern, text string) string { return regexp.MustCompile(pattern).FindStringSubmatch(text)[1] }
	image, parser := read("Dockerfile"), kong.Must(new(commands))

	if have, want := find(`FROM golang:(\S+)`, image), find(`\ngo (\d+\.\d+)`, read("go.mod")); have != want {
		t.Errorf("the image builds with Go %s, not %s", have, want)
	}
	var check []string
	if err := json.Unmarshal([]byte(find(`HEALTHCHECK .* CMD (.*)`, image)), &check); err != nil {
		t.Fatal(err)
	}
	if _, err := parser.Parse(check[1:]); err != nil {
		t.Errorf("the health check: %v", err)
	}
	known := map[string]bool{}
	for _, flag := range parser.Model.DefaultCmd.Flags {
		known[strings.Join(flag.Envs, "")] = true
	}
	for _, name := range regexp.MustCompile(`DIPLOMAT_\w+`).FindAllString(image+read("compose.yaml")+read("docs/hosting.md"), -1) {
		if !known[name] {
			t.Errorf("the server reads no %s", name)
		}
	}
}
