//go:build !js

package message

import (
	"sync"

	icu "github.com/kaptinlin/messageformat-go/v1"
	"golang.org/x/text/language"
	numbers "golang.org/x/text/message"

	"diplomat/locales"
)

// catalogue is one language's messages. Each is parsed when it is first needed.
type catalogue struct {
	tag      language.Tag
	numbers  *numbers.Printer
	messages map[string]func() ([]icu.Token, error)
}

var catalogues = func() map[string]func() catalogue {
	all := map[string]func() catalogue{}
	for _, name := range Languages {
		all[name] = sync.OnceValue(func() catalogue { return load(name) })
	}
	return all
}()

func load(name string) catalogue {
	tag := language.Make(name)
	c := catalogue{tag, numbers.NewPrinter(tag), map[string]func() ([]icu.Token, error){}}
	// CI has checked the files. English stands in while a translation is being written.
	for _, folder := range []string{English, name} {
		entries, _ := locales.Read(folder)
		for kind, entry := range entries {
			c.messages[kind] = sync.OnceValues(func() ([]icu.Token, error) { return icu.Parse(entry.Text, nil) })
		}
	}
	return c
}

var matcher = sync.OnceValue(func() language.Matcher {
	tags := make([]language.Tag, len(Languages))
	for i, name := range Languages {
		tags[i] = language.Make(name)
	}
	return language.NewMatcher(tags)
})

// Match returns the language that best suits an Accept-Language header, or a single tag such as "es-MX".
// The first that has one decides.
func Match(wanted ...string) string {
	_, best := language.MatchStrings(matcher(), wanted...)
	return Languages[best]
}
