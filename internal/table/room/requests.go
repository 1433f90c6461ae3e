package room

import (
	"slices"
	"strings"
	"unicode/utf8"

	"diplomat/card"
	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/table"
	"diplomat/table/question"
)

// The longest texts that players may send, in characters.
const (
	MaxName = 24
	MaxChat = 300
)

// Request is a client's request, with its text read.
type Request struct {
	protocol.Request
	key     key
	move    move
	reading *protocol.Reading
}

// Prepare reads a request's card, rank or question. English can take far longer than all else that the request needs.
func Prepare(q protocol.Request) (Request, error) {
	if q.Type == protocol.Read {
		return Request{Request: q, reading: present.Reading(q.Text)}, nil
	}
	action, err := readAction(q)
	if err != nil {
		return Request{}, err
	}
	return Request{Request: q, move: moveOf(action)}, nil
}

// handle adds the events that a request causes.
func (d *draft) handle(q Request) error {
	me := d.seatOf(q.key)
	switch {
	case q.Type == protocol.Join:
		return d.join(q)
	case me == 0 && q.Type == protocol.Leave:
		return nil
	case me == 0:
		return errWatching
	case q.ID != "" && slices.Contains(d.seat(me).requests, q.ID):
		return nil
	}
	d.from, d.request = me, q.ID
	defer func() { d.request = "" }()

	switch q.Type {
	case protocol.Ask, protocol.Lay, protocol.Claim, protocol.Pass:
		return d.takeTurn(me, q)
	case protocol.Say:
		text, err := cleanText(q.Text, "A chat line", MaxChat)
		if err != nil {
			return err
		}
		d.add(event{Kind: said, Seat: me, Text: text})
	case protocol.Rename:
		name, err := cleanText(q.Name, "A name", MaxName)
		if err != nil {
			return err
		}
		d.add(event{Kind: renamed, Seat: me, Name: d.uniqueName(name, me)})
	case protocol.SetAutoClaim:
		d.add(event{Kind: autoClaimSet, Seat: me, On: q.On})
	case protocol.Leave:
		d.unseat(me, false)
	case protocol.Rematch, protocol.Reopen:
		return d.playAgain(me, q.Type)
	default:
		return d.handleHost(me, q.Request)
	}
	return nil
}

func (d *draft) takeTurn(me int, q Request) error {
	switch {
	case d.turn() == 0:
		return errNotPlaying
	case d.turn() != me:
		return protocol.Errorf(protocol.Illegal, "It is %s's turn.", d.seat(d.turn()).name)
	case q.TurnNumber != 0 && q.TurnNumber != d.history.Turn:
		return protocol.Errorf(protocol.Illegal, "That was meant for a turn that has ended.")
	case q.Type == protocol.Ask && d.spoken > mostSpoken:
		return protocol.Errorf(protocol.Full, "This game has had all the questions that it can store. Request a card, claim or pass.")
	}
	return d.playAfterClaims(me, q.move, "")
}

// readAction reads the game action in a request, if it has one.
func readAction(q protocol.Request) (a table.Action, err error) {
	switch q.Type {
	case protocol.Ask:
		a = table.Action{Kind: table.Ask, Target: table.Seat(q.Seat)}
		if a.Question, err = question.Read(q.Text); err != nil {
			return a, refuse(protocol.NotUnderstood, err)
		}
		if text := present.Clean(q.Text); !strings.HasPrefix(text, "{") {
			a.Text = text
		}
	case protocol.Lay:
		a = table.Action{Kind: table.Lay, Target: table.Seat(q.Seat)}
		a.Card, err = card.Parse(q.Card)
	case protocol.Claim:
		a.Kind = table.Claim
		a.Rank, err = card.ParseRank(q.Rank)
	}
	return a, refuse(protocol.BadRequest, err)
}

func (d *draft) playAgain(me int, how protocol.RequestType) error {
	switch {
	case !d.seat(me).isPerson():
		return protocol.Errorf(protocol.Forbidden, "Only a person can do that.")
	case d.phase == protocol.Playing:
		return protocol.Errorf(protocol.Illegal, "A game is in progress.")
	case d.phase == protocol.Lobby:
		return protocol.Errorf(protocol.Illegal, "The room is in its lobby, where the host starts the game.")
	case how == protocol.Rematch:
		return d.shuffleAndDeal()
	}
	d.add(event{Kind: reopened})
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
