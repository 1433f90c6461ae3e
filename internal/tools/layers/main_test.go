package main

import (
	"fmt"
	"testing"
	"testing/fstest"
)

func TestCheck(t *testing.T) {
	for want, imports := range map[string]map[string]string{
		"<nil>": {"table/room/a.ts": "../board/b", "table/board/b.tsx": "../../shared/c"},
		"web/table/room/a.ts closes a circle: table/board → table/room → table/board": {
			"table/room/a.ts": "../board/b", "table/board/b.tsx": "../room/c",
		},
		"web/shared/a.ts may not import table":           {"shared/a.ts": "../table/b"},
		"web/table/a.ts may not import solitaire/stored": {"table/a.ts": "../solitaire/stored/b"},
	} {
		web := fstest.MapFS{}
		for file, imported := range imports {
			web[file] = &fstest.MapFile{Data: fmt.Appendf(nil, "import type { X } from %q;", imported)}
		}
		if got := fmt.Sprint(check(web)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
