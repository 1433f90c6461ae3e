package present

import (
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/say"
)

// CardSpans says where a text names single cards, so that a page can draw them.
func CardSpans(t say.Text) (spans []protocol.CardSpan) {
	for _, m := range t.Cards {
		spans = append(spans, protocol.CardSpan{Card: codes[m.Card], Start: utf16Length(t.Words[:m.Start]), End: utf16Length(t.Words[:m.End])})
	}
	return spans
}
