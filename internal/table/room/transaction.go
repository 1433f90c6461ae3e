package room

import (
	"time"

	"diplomat/internal/table/tagged"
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
	st := stamp{Kind: kinds.Name(e), At: tx.now.UnixMilli()}
	if tx.request != "" {
		st.From, st.Request, tx.request = tx.from, tx.request, ""
	}
	var data []byte
	if data, tx.err = tagged.Join(st, e); tx.err == nil {
		line := string(data)
		tx.pending = append(tx.pending, line)
		tx.err = tx.apply(st, e, line)
	}
}
