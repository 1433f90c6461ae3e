package room

import (
	"encoding/json"
	"strings"
	"time"
)

// transaction is a copy of a room's state with events that are not yet stored.
type transaction struct {
	state
	now     time.Time
	pending []string
	// The next event is marked with these.
	from    int
	request string
	// err is the first event that would not apply.
	err error
}

func (tx *transaction) add(e event) {
	if tx.err != nil {
		return
	}
	e.At = tx.now.UnixMilli()
	if tx.request != "" {
		e.From, e.Request, tx.request = tx.from, tx.request, ""
	}
	var data strings.Builder
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	if tx.err = encoder.Encode(e); tx.err == nil {
		line := strings.TrimSpace(data.String())
		tx.pending = append(tx.pending, line)
		tx.err = tx.apply(e, line)
	}
}
