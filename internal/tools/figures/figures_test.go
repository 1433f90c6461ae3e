package figures

import (
	"errors"
	"os"
	"testing"
)

func TestTheDocsQuoteTheFile(t *testing.T) {
	rates, err := read("../../..")
	stale, problem := staleDocs("../../..", rates)
	if err := errors.Join(err, problem); err != nil {
		t.Error(err)
	}
	for doc := range stale {
		t.Errorf("%s differs from %s", doc, file)
	}
}

func TestRecordingMendsTheDocs(t *testing.T) {
	t.Chdir(t.TempDir())
	err := errors.Join(
		os.Mkdir("docs", 0o755), os.WriteFile(file, []byte("{}"), 0o644),
		os.WriteFile("README.md", []byte(`[Hard](a.md) wins [1%](docs/figures.json "hard").`), 0o644),
	)
	err = errors.Join(err, Record("hard", 0.40751, 1000))
	text, _ := os.ReadFile("README.md")
	rates, _ := read(".")
	if err != nil || string(text) != `[Hard](a.md) wins [40.8%](docs/figures.json "hard").` || rates["hard"] != (Rate{40.8, 1000}) {
		t.Errorf("got %s, %v, %v", text, rates, err)
	}
}
