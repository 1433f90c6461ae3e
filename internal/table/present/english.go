package present

import (
	"diplomat/internal/message"
	"diplomat/internal/table/protocol"
)

// English words a message for a field that is documented as text, and says where that names single cards.
func English(m message.Message) (text string, cards []protocol.CardSpan) {
	text, spans := m.Spans()
	for _, s := range spans {
		cards = append(cards, protocol.CardSpan{Card: s.Card, Start: utf16Length(text[:s.Start]), End: utf16Length(text[:s.End])})
	}
	return text, cards
}
