package api

import (
	"os"
	"os/exec"
	"regexp"
	"testing"
)

// This package imports the room, and all else that a browser needs to host a game.
func TestBuildsForTheBrowserWithNoServerParts(t *testing.T) {
	compile := exec.Command("go", "list", "-export", "-deps", ".")
	compile.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	packages, err := compile.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, packages)
	}
	serverParts := regexp.MustCompile(`(?m)^(database/sql|net/http|diplomat/internal/server|.*(sqlite|pgx|prometheus|websocket)).*$`)
	if found := serverParts.FindAll(packages, -1); found != nil {
		t.Errorf("the browser would load %s", found)
	}
}
