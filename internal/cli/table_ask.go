package cli

import (
	"context"
	"fmt"
	"strings"

	"diplomat/card"
	"diplomat/internal/textin"
	"diplomat/table/question"
)

type askCommand struct {
	Hand     string   `required:"" placeholder:"CARDS" help:"The hand that answers, such as 5H,JC,QS. It may be empty."`
	JSON     bool     `help:"Print one line of JSON."`
	Question []string `arg:"" help:"The question, in English or as {formula}; - reads it from standard input."`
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
	f, err := question.Read(text)
	if err != nil {
		return refuse(err)
	}
	if a.JSON {
		return c.printJSON(struct {
			Reading string `json:"reading"`
			Formula string `json:"formula"`
			Answer  bool   `json:"answer"`
		}{f.English(), f.String(), f.Answer(hand)})
	}
	answer := "No"
	if f.Answer(hand) {
		answer = "Yes"
	}
	return c.printf("%s\n{%s}\n%s\n", f.English(), f, answer)
}
