package room

import (
	"unicode/utf8"

	"diplomat/internal/message"
	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
)

const keptChat = 100

// conversation is the last of the chat.
type conversation struct {
	chat []protocol.ChatLine
}

func (c *conversation) lastChat() int {
	if len(c.chat) == 0 {
		return 0
	}
	return c.chat[len(c.chat)-1].Number
}

// said has a player's own text, or the kind of a set phrase.
type said struct {
	Seat   int    `json:"seat"`
	Text   string `json:"text,omitempty"`
	Phrase string `json:"phrase,omitempty"`
}

func (e said) apply(s *state) error {
	return s.edit(e.Seat, func(p *seat) {
		line := protocol.ChatLine{Number: s.lastChat() + 1, Player: p.player, Name: p.name, Text: e.Text}
		if phrase := s.phrase(e.Phrase, e.Text); phrase != nil {
			line.Text, line.Words = phrase.String(), phrase
		}
		s.chat = slide(s.chat, line, keptChat)
	})
}

// phrase finds a set phrase by its kind, or at an open table by its English.
func (s *state) phrase(kind, text string) *message.Message {
	for _, phrase := range protocol.Phrases {
		if phrase.Kind == kind || s.strangers && phrase.String() == text {
			return &phrase
		}
	}
	return nil
}

func (tx *transaction) say(by sender, q protocol.Say) error {
	text := present.Clean(q.Text)
	switch phrase := tx.phrase(q.Phrase, text); {
	case phrase != nil:
		tx.add(said{Seat: by.seat, Phrase: phrase.Kind})
	case tx.strangers:
		return protocol.Refuse(protocol.Forbidden, message.New("refusal.onlyPhrases", "phrases", message.Sentences(protocol.Phrases...)))
	case text == "":
		return protocol.Refuse(protocol.BadRequest, message.New("refusal.emptyChat"))
	case utf8.RuneCountInString(text) > protocol.MaxChat:
		return protocol.Refuse(protocol.BadRequest, message.New("refusal.longChat", "most", protocol.MaxChat))
	default:
		tx.add(said{Seat: by.seat, Text: text})
	}
	return nil
}
