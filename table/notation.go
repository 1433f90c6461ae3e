package table

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/table/formula"
	"diplomat/internal/textin"
	"diplomat/table/question"
)

// String returns the action in record notation, without seat or answer.
func (a Action) String() string {
	switch a.Kind {
	case Ask:
		line := fmt.Sprintf("ask %d {%s}", a.Target, a.Question)
		if text := oneLine(a.Text); text != "" {
			line += ` "` + text + `"`
		}
		return line
	case Lay:
		return fmt.Sprintf("lay %d %s", a.Target, a.Card)
	case Claim:
		return "claim " + a.Rank.String()
	}
	return a.Kind.String()
}

// String returns the event's line in a record.
func (e Event) String() string {
	line := strconv.Itoa(int(e.Seat)) + " " + e.Action.String()
	if e.isAnswered() {
		line += " " + yesOrNo(e.Yes)
	}
	return line
}

// ParseAction reads an action without seat or answer, such as "lay 2 JH".
func ParseAction(text string) (Action, error) {
	line, err := onlyLine(text)
	if err != nil {
		return Action{}, err
	}
	return parseAction(line)
}

// ParseEvent reads one action line of a record, such as "1 lay 2 JH yes".
func ParseEvent(text string) (Event, error) {
	line, err := onlyLine(text)
	if err != nil {
		return Event{}, err
	}
	return parseEvent(line)
}

func onlyLine(text string) (only string, err error) {
	for _, line := range textin.Lines(text) {
		if only != "" {
			return "", message.New("record.oneLine")
		}
		only = line
	}
	return only, nil
}

func parseEvent(line string) (e Event, err error) {
	seat, rest := cutWord(line)
	if e.Seat, err = parseSeat(seat); err != nil {
		return Event{}, err
	}
	if verb, _ := cutWord(rest); verb == "ask" || verb == "lay" {
		end := len(strings.TrimRightFunc(rest, unicode.IsLetter))
		said := strings.ToLower(rest[end:])
		if said != "yes" && said != "no" {
			return Event{}, message.New("record.lacksAnswer")
		}
		e.Yes, rest = said == "yes", strings.TrimSpace(rest[:end])
	}
	e.Action, err = parseAction(rest)
	return e, err
}

func parseAction(line string) (a Action, err error) {
	switch verb, rest := cutWord(line); verb {
	case "pass":
		if rest != "" {
			err = message.New("record.afterPass", "text", textin.Excerpt(rest))
		}
	case "claim":
		a.Kind = Claim
		a.Rank, err = card.ParseRank(rest)
	case "lay":
		a.Kind = Lay
		if a.Target, rest, err = cutSeat(rest); err == nil {
			a.Card, err = card.Parse(rest)
		}
	case "ask":
		a.Kind = Ask
		if a.Target, rest, err = cutSeat(rest); err == nil {
			a.Question, a.Text, err = parseQuestion(rest)
		}
	default:
		err = message.New("record.notAnAction", "text", textin.Excerpt(verb))
	}
	return a, err
}

// parseQuestion reads a {formula}, "English", or both in either order.
func parseQuestion(text string) (f question.Formula, english string, err error) {
	if first, last := strings.IndexByte(text, '"'), strings.LastIndexByte(text, '"'); first < last {
		english, text = oneLine(text[first+1:last]), strings.TrimSpace(text[:first]+text[last+1:])
	}
	switch {
	case strings.HasPrefix(text, "{") && strings.HasSuffix(text, "}"):
		// This keeps clear of the English reader, so that no change there can shut a record.
		var tree formula.Formula
		tree, err = formula.Parse(text)
		f = question.Formula(formula.Seal(tree))
	case text == "" && english != "":
		f, err = question.Read(english)
	default:
		err = message.New("record.notAQuestion")
	}
	return f, english, err
}

// cutWord returns the first word in lower case, and what follows it.
func cutWord(line string) (word, rest string) {
	end := strings.IndexFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == '{' || r == '"' })
	if end < 0 {
		end = len(line)
	}
	return strings.ToLower(line[:end]), strings.TrimSpace(line[end:])
}

func cutSeat(line string) (s Seat, rest string, err error) {
	word, rest := cutWord(line)
	s, err = parseSeat(word)
	return s, rest, err
}

func parseSeat(word string) (Seat, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < 1 {
		return 0, message.New("record.notASeat", "text", textin.Excerpt(word))
	}
	return Seat(n), nil
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// oneLine keeps a player's words from breaking out of their line in a record.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\ufffd"), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
}
