package protocol

// CardSpan is a part of a text that names one card, as "7 of hearts" or "7♥" does.
// Its ends are in UTF-16 units, as String.slice takes them.
type CardSpan struct {
	Card  string `json:"card"`
	Start int    `json:"start"`
	End   int    `json:"end"`
}
