package room

import (
	"encoding/json"
	"errors"
	"fmt"

	"diplomat/internal/table/tagged"
)

// logFormat is the version of the stored events. Every release must read
// every earlier one, so add kinds and fields, and never change their meaning.
const logFormat = 1

// event is one entry in a room's log. It records an outcome, so reading it
// back needs no policy, clock or chance. An error means that the log is damaged.
type event interface {
	apply(*state) error
}

// kinds has the name under which each event is stored. Each is declared beside the part of the state that it changes.
var kinds = tagged.NewUnion(map[string]any{
	"open": opened{}, "settings": configured{}, "slow": slowed{}, "close": shutDown{},

	"addSeat": seatAdded{}, "dropSeat": seatDropped{}, "swap": swapped{}, "join": joined{}, "vacate": vacated{},
	"rename": renamed{}, "host": hostChanged{}, "autoClaim": autoClaimSet{}, "aids": aidsGiven{},
	"queue": queued{}, "unqueue": unqueued{}, "chat": said{},

	"deal": dealt{}, "act": acted{}, "skip": skipped{}, "reopen": reopened{},

	"arrive": arrived{}, "depart": departed{}, "standIn": stoodIn{}, "timeOut": timedOut{}, "return": returned{},
	"resume": resumed{}, "clock": clockSet{}, "warn": warned{}, "idle": idled{}, "remind": reminded{},
})

// stamp is what every stored event has.
type stamp struct {
	Kind string `json:"k"`
	// At is in milliseconds since 1970.
	At int64 `json:"at"`
	// From and Request are the seat and request that caused it, if one did.
	From    int    `json:"from,omitempty"`
	Request string `json:"request,omitempty"`
}

var errNewer = errors.New("a newer release wrote it")

func readEvent(stored string) (st stamp, e event, err error) {
	data := []byte(stored)
	if err := json.Unmarshal(data, &st); err != nil {
		return st, nil, err
	}
	value, err := kinds.Read(st.Kind, data)
	if errors.Is(err, tagged.ErrUnknown) {
		return st, nil, fmt.Errorf("its kind, %q, is unknown: perhaps %w", st.Kind, errNewer)
	}
	return st, value.(event), err
}
