package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/table/language"
	"diplomat/internal/textin"
	"diplomat/table/question"
)

type askCommand struct {
	Hand     string   `required:"" placeholder:"CARDS" help:"The hand that answers, such as 5H,JC,QS. It may be empty."`
	Lang     string   `default:"en" placeholder:"LANG" help:"The language of the question and its reading: en, es, fr or de."`
	JSON     bool     `help:"Print one line of JSON."`
	Question []string `arg:"" help:"The question, in words or as {formula}; - reads it from standard input."`
}

func (a *askCommand) Run(ctx context.Context, c *console) error {
	hand, err := card.ParseSet(a.Hand)
	if err != nil {
		return refuse(fmt.Errorf("--hand: %w", err))
	}
	text := strings.Join(a.Question, " ")
	if text == "-" {
		if text, err = c.read(ctx, text); err != nil {
			return err
		}
		var lines []string
		for _, line := range textin.Lines(text) {
			lines = append(lines, line)
		}
		text = strings.Join(lines, " ")
	}
	lang := language.Code(a.Lang)
	f, err := question.ReadIn(a.Lang, text)
	if err != nil {
		return refuse(errors.New(message.Of(err).In(lang)))
	}
	if a.JSON {
		return c.printJSON(struct {
			Reading string `json:"reading"`
			Formula string `json:"formula"`
			Answer  bool   `json:"answer"`
		}{f.In(lang), f.String(), f.Answer(hand)})
	}
	return c.printf("%s\n{%s}\n%s\n", f.In(lang), f, message.New("reading.answer", "yes", f.Answer(hand)).In(lang))
}
