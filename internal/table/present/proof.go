package present

import (
	"diplomat/card"
	"diplomat/internal/table/logic"
	"diplomat/internal/table/proof"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/say"
	"diplomat/table"
)

func prove(v table.View, code string, seat int, who say.Roster) (*protocol.Proof, error) {
	c, err := card.Parse(code)
	if err != nil {
		return nil, protocol.Errorf(protocol.BadRequest, "%v.", err)
	}
	p, ok := proof.Of(v, table.Seat(seat), c)
	if !ok {
		return nil, protocol.Errorf(protocol.Illegal, "There is no proof of that about the %s.", c.Name())
	}
	shown := &protocol.Proof{Card: codes[c], Seat: seat, Holds: p.Holds, Steps: fromOne(p.Events())}
	for _, step := range p.Steps {
		text := p.Say(step, who)
		shown.Reasons = append(shown.Reasons, protocol.Reason{
			Kind: string(step.Kind), Text: text.Words, Cards: CardSpans(text),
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
