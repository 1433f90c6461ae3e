package api

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"diplomat/internal/table/protocol"
	"diplomat/internal/table/room"
)

// impatient is a caller who hangs up after being asked a few times whether they are still there.
type impatient struct {
	context.Context
	patience int
}

func (c *impatient) Err() error {
	if c.patience--; c.patience < 0 {
		return context.Canceled
	}
	return nil
}

func TestADearRecordIsDroppedWhenItsCallerHangsUp(t *testing.T) {
	const deal = "players 3\nranks JQK\ndealer 3\nhand 1 JC,JD,QC,KS\nhand 2 JH,QD,QH,KC\nhand 3 JS,QS,KD,KH\n"
	dear := `1 ask 2 "a jack` + strings.Repeat(" or a jack", 55) + "\" yes\n"
	// Only work that went on to the end would find the last line wrong.
	body, _ := json.Marshal(protocol.RecordQuery{Record: deal + strings.Repeat(dear, 1750) + "1 claim K\n"})
	for _, call := range []string{"replay", "review"} {
		caller := &impatient{t.Context(), 10}
		_, err := Calls[call].Answer(caller, nil, room.Unlimited, body)
		if refusal, ok := errors.AsType[*protocol.Error](err); !ok || refusal.Code != protocol.Limited {
			t.Errorf("%s: got %v", call, err)
		}
	}
}
