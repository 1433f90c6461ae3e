package session

import (
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
	"diplomat/solitaire"
)

const mostCardsNamed = 6

// words says what a legal move does, as in "7 of hearts to pile 3". It is for a
// screen reader, which names the piles by their numbers.
func words(game *solitaire.Game, m solitaire.Move) message.Message {
	c, _ := game.Moved(m)
	switch {
	case m == solitaire.Draw():
		return message.New("solMove.draw")
	case m == solitaire.Redeal():
		return message.New("solMove.redeal")
	case m.To == solitaire.Foundation:
		return message.New("solMove.toFoundation", "card", cardwords.Name(c))
	}
	return message.New("solMove.toPile", "card", cardwords.Name(c), "pile", m.To)
}

// summarise words a step that was undone or redone, by its first move.
func summarise(kind string, game *solitaire.Game, step []solitaire.Move) message.Message {
	if len(step) == 0 {
		return message.Message{}
	}
	return message.New(kind, "move", words(game, step[0]), "more", len(step)-1)
}

// describe tells a listener all that a viewer would see an action change.
func describe(before, after *solitaire.Game, moves []solitaire.Move) message.Message {
	first, last, now := moves[0], moves[len(moves)-1], FrameOf(after)
	switch {
	case len(moves) > 1:
		return message.Sentences(message.New("solMove.run", "pile", last.To, "moves", len(moves)), showing(now, first.From))
	case first == solitaire.Draw():
		return message.New("solMove.drew", "card", cardwords.The(now.Cards[Waste][len(now.Cards[Waste])-1]), "left", now.Stock)
	case first == solitaire.Redeal():
		return message.New("solMove.turned", "count", now.Stock)
	}
	said := message.Sentences(message.New("solMove.made", "move", words(before, first)), showing(now, first.From))
	if first.From != solitaire.Waste && len(before.View().Waste) != len(now.Cards[Waste]) {
		return message.Sentences(said, showing(now, solitaire.Waste))
	}
	return said
}

func showing(f Frame, p solitaire.Place) message.Message {
	place, cards := message.New("solMove.waste"), f.Cards[Waste]
	if p == solitaire.Foundation {
		return message.Message{}
	} else if p.IsPile() {
		place, cards = message.New("solMove.pile", "pile", p), f.Cards[p]
	}
	if len(cards) == 0 {
		return message.New("solMove.isEmpty", "place", place)
	}
	return message.New("solMove.shows", "place", place, "card", cardwords.The(cards[len(cards)-1]))
}

func describeAutomatic(game *solitaire.Game, moves []solitaire.Move) message.Message {
	if len(moves) == 0 {
		return message.Message{}
	}
	after := game.Clone()
	var names []message.Message
	var touched [solitaire.Stock + 1]bool
	for _, m := range moves {
		c, _ := after.Moved(m)
		names, touched[m.From] = append(names, cardwords.Name(c)), true
		_ = after.Play(m)
	}
	if after.Status() == solitaire.Won {
		return message.New("solMove.restGoHome")
	}
	said := message.New("solMove.manyHome", "count", len(names))
	if len(names) <= mostCardsNamed {
		said = message.New("solMove.home", "cards", message.And(names...))
	}
	for place := range solitaire.Waste + 1 {
		if touched[place] {
			said = message.Sentences(said, showing(FrameOf(after), place))
		}
	}
	return said
}
