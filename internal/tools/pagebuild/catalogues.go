package main

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"diplomat/internal/message"
	"diplomat/locales"
)

// readTexts returns each language's messages, with English where a translation is still to be written.
func readTexts() (map[string]map[string]string, error) {
	texts := map[string]map[string]string{}
	for _, language := range message.Languages {
		texts[language] = map[string]string{}
		for _, folder := range []string{message.English, language} {
			entries, err := locales.Read(folder)
			if err != nil {
				return nil, err
			}
			for kind, entry := range entries {
				texts[language][kind] = entry.Text
			}
		}
	}
	return texts, nil
}

// compiled is a language's messages as a page reads them.
type compiled map[string]json.RawMessage

// addCatalogues gives a page the shared messages, those of its own part, and any other that its scripts name.
// It returns the asset for each language.
func (s site) addCatalogues(part string, scripts []string, all map[string]compiled) (map[string]string, error) {
	english, err := locales.Read(message.English)
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(english, func(kind string, entry locales.Entry) bool {
		names := func(script string) bool { return bytes.Contains(s["assets/"+script], []byte(`"`+kind+`"`)) }
		return entry.Part() != "shared" && entry.Part() != part && !slices.ContainsFunc(scripts, names)
	})
	assets := map[string]string{}
	for language, messages := range all {
		needed := compiled{}
		for kind := range english {
			needed[kind] = messages[kind]
		}
		content, err := json.Marshal(needed)
		if err != nil {
			return nil, err
		}
		assets[language] = s.addAsset("words-"+part+"-"+language, ".json", content)
	}
	return assets, nil
}
