package room

import (
	"slices"
	"strings"
	"testing"

	"diplomat/internal/message"
	"diplomat/internal/table/habit"
	"diplomat/internal/table/protocol"
)

func TestAFullTableOfOneLevelHasANameForEveryBot(t *testing.T) {
	inClub(t, func(c *club) {
		for _, level := range habit.Levels {
			for _, rival := range level.Rivals {
				host := c.make(protocol.NewRoom{Bots: make([]string, 7)})
				host.do(`rename "name":%q`, rival)
				host.do(`start "bot":%q`, level.Bot)
				names := namesIn(host.state())
				equal(c.T, len(slices.Compact(slices.Sorted(slices.Values(names)))), 8)
			}
		}
	})
}

func TestTheWordsOfAGamesQuestionsStayWithinAFewMegabytes(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, _ := c.trio(faces, protocol.SettingsChange{})
		wordy := strings.Repeat("count(2C,5D,9H,JS,KD,3C,7H,TS)=2 or ", 3) + "count(*)>0"
		for range 10 {
			ada.do(`ask "seat":2,"text":"{%s}"`, wordy)
		}
		sent := len(strings.Join(c.connect(bo.token).messages(), ""))
		if atTheLimit := sent * mostSpoken / ada.client.room.snapshot().spoken; atTheLimit > 4<<20 {
			c.Errorf("a new socket could be sent %d bytes", atTheLimit)
		}
	})
}

func TestNobodyIsNamedAsAnyLanguageCallsItsReader(t *testing.T) {
	inClub(t, func(c *club) {
		for _, language := range message.Languages {
			you := message.New("name.alone", "who", message.You).In(language)
			host := c.make(protocol.NewRoom{})
			host.do(`rename "name":%q`, you)
			equal(c.T, namesIn(host.state())[0], you+" 2")
		}
	})
}

func TestALogStoresNoWordingOfOursAndKeepsEachQuestionsShape(t *testing.T) {
	inClub(t, func(c *club) {
		c.openTable(true)
		asker, other := c.stranger(), c.stranger()
		asker.do(`chat "text":"Good luck!"`)
		other.do(`chat "phrase":"chat.thanks"`)
		asker.do(`autoClaim`)
		asker.do(`start`)
		asker.do(`ask "seat":2,"text":"is ur highest card a king"`)
		for _, g := range []*guest{asker, other} {
			_, _ = g.try(`pass`)
		}
		c.wait(day / 2)
		before := other.state()
		c.shut()
		c.open()
		after := c.connect(other.token).state()
		equal(c.T, []any{after.Events, after.Chat}, []any{before.Events, before.Chat})
		equal(c.T, after.Events[0].Reading, "Is your highest card a king?")
		equal(c.T, []string{after.Chat[0].Text, after.Chat[0].Words.In("es"), after.Chat[1].Text}, []string{"Good luck!", "¡Suerte!", "Thanks!"})

		log := strings.Join(c.log(), "\n")
		for _, e := range after.Events {
			if e.Kind == protocol.Asked && strings.Contains(log, e.Reading) {
				c.Errorf("the log has %q", e.Reading)
			}
		}
		equal(c.T, strings.Contains(log, "luck!"), false)
	})
}
