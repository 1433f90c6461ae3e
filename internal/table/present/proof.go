package present

import (
	"diplomat/card"
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
	"diplomat/internal/table/logic"
	"diplomat/internal/table/proof"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/say"
	"diplomat/table"
)

func prove(v table.View, code string, seat int, who say.Roster) (*protocol.Proof, error) {
	c, err := card.Parse(code)
	if err != nil {
		return nil, protocol.Because(protocol.BadRequest, err)
	}
	p, ok := proof.Of(v, table.Seat(seat), c)
	if !ok {
		return nil, protocol.Refuse(protocol.Illegal, message.New("proof.none", "card", cardwords.The(c)))
	}
	shown := &protocol.Proof{Card: codes[c], Seat: seat, Holds: p.Holds, Steps: fromOne(p.Events())}
	for _, step := range p.Steps {
		words := p.Say(step, who)
		text, cards := English(words)
		shown.Reasons = append(shown.Reasons, protocol.Reason{
			Kind: string(step.Kind), Words: words, Text: text, Cards: cards,
			Marks: marks(step.Marks), Events: fromOne(p.Cited(step)), Uses: fromOne(step.Uses),
		})
	}
	return shown, nil
}

func marks(g logic.Grid) []protocol.Mark {
	list := []protocol.Mark{}
	for m := range g.Marks() {
		list = append(list, protocol.Mark{Card: codes[m.Card], Seat: int(m.Seat), Holds: m.Holds})
	}
	return list
}

// fromOne turns indexes into numbers that count from 1. It is never nil.
func fromOne(indexes []int) []int {
	numbers := make([]int, len(indexes))
	for i, index := range indexes {
		numbers[i] = index + 1
	}
	return numbers
}
