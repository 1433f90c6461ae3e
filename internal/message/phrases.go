package message

import "slices"

// You is the player who is spoken to.
var You = New("player.you")

// Player is someone else, by name.
func Player(name string) Message { return New("player.named", "name", name) }

// Seat is a player who has no name: "seat 3".
func Seat(number int) Message { return New("player.seat", "seat", number) }

// Number is a number as a phrase, so that it can be listed.
func Number(n int) Message { return New("phrase.number", "n", n) }

// Verbatim is a user's text as a phrase, so that it can be listed.
func Verbatim(text string) Message { return New("phrase.verbatim", "text", text) }

// And lists phrases: "a, b and c".
func And(items ...Message) Message { return list("list.comma", "list.and", items) }

// Or lists phrases: "a, b or c".
func Or(items ...Message) Message { return list("list.comma", "list.or", items) }

// Sentences puts whole sentences one after another.
func Sentences(sentences ...Message) Message {
	return list("list.sentences", "list.sentences", sentences)
}

// list leaves out the items that say nothing.
func list(between, beforeLast string, items []Message) Message {
	items = slices.DeleteFunc(slices.Clone(items), Message.IsZero)
	switch last := len(items) - 1; last {
	case -1:
		return Message{}
	case 0:
		return items[0]
	default:
		return New(beforeLast, "head", list(between, between, items[:last]), "last", items[last])
	}
}
