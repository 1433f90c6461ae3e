package protocol

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/table"
)

// The limits on what a client may send. Texts are in characters.
const (
	MaxName      = 24
	MaxChat      = 300
	MaxClock     = 3600
	MaxQuestions = 1000
	MaxStatuses  = 30
)

// TableFacts are true of every room on every host, so a page is built with them.
type TableFacts struct {
	// The presets, with the full deck first.
	Decks      []Deck `json:"decks"`
	MinPlayers int    `json:"minPlayers"`
	MaxPlayers int    `json:"maxPlayers"`
	// The longest name, chat line and question, in characters.
	MaxName     int `json:"maxName"`
	MaxChat     int `json:"maxChat"`
	MaxQuestion int `json:"maxQuestion"`
	// The most rooms in one StatusQuery.
	MaxStatuses int `json:"maxStatuses"`
	// The word for each rank and suit, by its letter.
	RankWords map[string]string `json:"rankWords"`
	SuitWords map[string]string `json:"suitWords"`
}

// Deck is a preset of ranks.
type Deck struct {
	Name  string `json:"name"`
	Ranks string `json:"ranks"`
}

// Facts are written into the generated TypeScript.
var Facts = func() TableFacts {
	f := TableFacts{
		Decks: []Deck{
			{"all", table.AllRanks.String()}, {"even", table.EvenRanks.String()},
			{"odd", table.OddRanks.String()}, {"faces", table.FaceRanks.String()},
		},
		MinPlayers: table.MinPlayers, MaxPlayers: table.MaxPlayers,
		MaxName: MaxName, MaxChat: MaxChat, MaxQuestion: formula.MaxLength, MaxStatuses: MaxStatuses,
		RankWords: map[string]string{}, SuitWords: map[string]string{},
	}
	for c := range card.Deck.All() {
		f.RankWords[c.Rank().String()], f.SuitWords[c.Suit().String()] = c.Rank().Name(), c.Suit().Name()
	}
	return f
}()
