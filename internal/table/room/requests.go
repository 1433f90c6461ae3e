package room

import (
	"unicode/utf8"

	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
)

func (tx *transaction) say(q request) error {
	text, err := cleanText(q.Text, "A chat line", protocol.MaxChat)
	if err == nil {
		tx.add(event{Kind: said, Seat: q.me, Text: text})
	}
	return err
}

func (tx *transaction) rename(q request) error {
	name, err := cleanText(q.Name, "A name", protocol.MaxName)
	if err == nil {
		tx.add(event{Kind: renamed, Seat: q.me, Name: tx.uniqueName(name, q.me)})
	}
	return err
}

func (tx *transaction) setAutoClaim(q request) error {
	tx.add(event{Kind: autoClaimSet, Seat: q.me, On: q.On})
	return nil
}

func (tx *transaction) leave(q request) error {
	if q.me != 0 {
		tx.unseat(q.me, false)
	} else if tx.placeInQueue(q.key) >= 0 {
		tx.add(event{Kind: unqueued, Key: q.key})
	}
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
