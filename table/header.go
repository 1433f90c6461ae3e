package table

import (
	"fmt"
	"strconv"
	"strings"

	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/textin"
)

type numberedLine struct {
	number int
	text   string
}

// header is the part of a record before its actions. Its lines may come in any
// order.
type header struct {
	options  Options
	hands    map[Seat]card.Set
	leftover card.Set
	lineOf   map[string]int // by the line's name, such as "dealer" or "hand 2"
	order    []Seat
	end      int
}

func readHeader(record string) (h *header, actions []numberedLine, err error) {
	h = &header{hands: map[Seat]card.Set{}, lineOf: map[string]int{}, end: 1}
	for number, line := range textin.Lines(record) {
		if line[0] >= '0' && line[0] <= '9' {
			actions = append(actions, numberedLine{number, line})
			continue
		}
		if err := h.read(number, line); err != nil {
			return nil, nil, textin.AtLine(number, err)
		}
		if len(actions) > 0 {
			return nil, nil, textin.AtLine(number, message.New("record.lateHeader"))
		}
		h.end = number
	}
	return h, actions, h.check()
}

func (h *header) read(number int, line string) (err error) {
	name, value := cutWord(line)
	switch name {
	case "players":
		if h.options.Players, err = strconv.Atoi(value); err != nil {
			return message.New("record.notPlayers", "text", textin.Excerpt(value))
		}
	case "ranks":
		h.options.Ranks, err = ParseRanks(value)
	case "laid-out":
		h.options.Return, err = parseChoice(name, value, "stay", "return")
	case "sets":
		h.options.SetsUp, err = parseChoice(name, value, "down", "up")
	case "dealer":
		h.options.Dealer, err = parseSeat(value)
	case "table":
		h.leftover, err = card.ParseSet(value)
	case "hand":
		var s Seat
		if s, value, err = cutSeat(value); err == nil {
			name, h.order = fmt.Sprintf("hand %d", s), append(h.order, s)
			h.hands[s], err = card.ParseSet(value)
		}
	default:
		return message.New("record.unknownLine", "text", textin.Excerpt(name))
	}
	if first := h.lineOf[name]; err == nil && first != 0 {
		return message.New("record.givenTwice", "name", name, "line", first)
	}
	h.lineOf[name] = number
	return err
}

func parseChoice(name, value, off, on string) (bool, error) {
	if choice := strings.ToLower(value); choice == off || choice == on {
		return choice == on, nil
	}
	return false, message.New("record.notAChoice", "name", name, "off", off, "on", on, "text", textin.Excerpt(value))
}

func (h *header) check() error {
	if h.lineOf["players"] == 0 {
		return h.lacks("players")
	}
	if err := (Options{Players: h.options.Players, Ranks: h.options.Ranks}).Check(); err != nil {
		return textin.AtLine(h.lineOf["players"], err)
	}
	if h.lineOf["dealer"] == 0 {
		return h.lacks("dealer")
	}
	if err := h.options.Check(); err != nil {
		return textin.AtLine(h.lineOf["dealer"], err)
	}
	h.options = h.options.withDefaults()
	return h.checkDeal()
}

func (h *header) checkDeal() error {
	o, undealt := h.options, h.options.Ranks.Cards()
	for _, s := range h.order {
		err := o.checkDealt(h.hands[s], o.handSize(), undealt)
		if !o.seated(s) {
			err = o.noSeat(s)
		}
		if err != nil {
			return textin.AtLine(h.lineOf[fmt.Sprintf("hand %d", s)], err)
		}
		undealt &^= h.hands[s]
	}
	spare := o.Ranks.Cards().Len() % o.Players
	if spare > 0 && h.lineOf["table"] == 0 {
		return textin.AtLine(h.end, message.New("record.lacksTable"))
	}
	if err := o.checkDealt(h.leftover, spare, undealt); err != nil {
		return textin.AtLine(h.lineOf["table"], err)
	}
	return nil
}

func (h *header) lacks(name string) error {
	return textin.AtLine(h.end, message.New("record.lacksLine", "name", name))
}
