package message

import "slices"

// Guest is stored as the name of someone who gave none, so that nothing stores our word for them.
const Guest = "?"

// You is the player who is spoken to.
var You = New("player.you")

// Player is someone else, by name. It puts into words the names that stand for none:
// [Guest], "? 2" for a second guest, and "#2" for the second player round one phone.
func Player(name string) Message {
	var shown any = name
	if last := len(name) - 1; name == Guest {
		shown = New("player.guest")
	} else if last > 0 && name[last] >= '1' && name[last] <= '9' {
		switch n := int(name[last] - '0'); name[:last] {
		case Guest + " ":
			shown = New("player.anotherGuest", "n", n)
		case "#":
			shown = New("player.numbered", "n", n)
		}
	}
	return New("player.named", "name", shown)
}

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
