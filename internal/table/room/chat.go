package room

import (
	"slices"
	"strings"
	"unicode/utf8"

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

type said struct {
	Seat int    `json:"seat"`
	Text string `json:"text"`
}

func (e said) apply(s *state) error {
	return s.edit(e.Seat, func(p *seat) {
		s.chat = slide(s.chat, protocol.ChatLine{Number: s.lastChat() + 1, Player: p.player, Name: p.name, Text: e.Text}, keptChat)
	})
}

func (tx *transaction) say(by sender, q protocol.Say) error {
	text, err := cleanText(q.Text, "A chat line", protocol.MaxChat)
	if err != nil {
		return err
	}
	if tx.strangers && !slices.Contains(protocol.Phrases, text) {
		return protocol.Errorf(protocol.Forbidden, "At an open table you can say only these: %s", strings.Join(protocol.Phrases, " "))
	}
	tx.add(said{by.seat, text})
	return nil
}

func cleanText(text, what string, longest int) (string, error) {
	text = present.Clean(text)
	if text == "" {
		return "", protocol.Errorf(protocol.BadRequest, "%s cannot be empty.", what)
	}
	if utf8.RuneCountInString(text) > longest {
		return "", protocol.Errorf(protocol.BadRequest, "%s can have at most %d characters.", what, longest)
	}
	return text, nil
}
