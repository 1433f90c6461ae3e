package room

import (
	"errors"

	"diplomat/internal/message"
	"diplomat/internal/table/protocol"
	"diplomat/internal/workpool"
)

var (
	errUnavailable    = protocol.Refuse(protocol.Unavailable, message.New("refusal.databaseDown"))
	errNotFound       = protocol.Refuse(protocol.NotFound, message.New("refusal.noRoom"))
	errExpired        = protocol.Refuse(protocol.NotFound, message.New("refusal.expired"))
	errDamaged        = protocol.Refuse(protocol.Damaged, message.New("refusal.damaged"))
	errUsedUp         = protocol.Refuse(protocol.Full, message.New("refusal.usedUp"))
	errTalkedOut      = protocol.Refuse(protocol.Full, message.New("refusal.talkedOut"))
	errShut           = protocol.Refuse(protocol.NotFound, message.New("refusal.closed"))
	errFault          = protocol.Refuse(protocol.Illegal, message.New("refusal.fault"))
	errBusy           = protocol.Refuse(protocol.Limited, message.New("refusal.busy"))
	errWatching       = protocol.Refuse(protocol.Forbidden, message.New("refusal.watching"))
	errNotHost        = protocol.Refuse(protocol.Forbidden, message.New("refusal.notHost"))
	errAmongStrangers = protocol.Refuse(protocol.Forbidden, message.New("refusal.openTable"))
	errNotLobby       = protocol.Refuse(protocol.Illegal, message.New("refusal.notLobby"))
	errNotPlaying     = protocol.Refuse(protocol.Illegal, message.New("refusal.notPlaying"))

	// ErrStopping is the goodbye of a server that is shutting down.
	ErrStopping = protocol.Refuse(protocol.Unavailable, message.New("refusal.restarting"))
)

// Worded gives a pool's refusal words for a player, and leaves any other error as it is.
func Worded(err error) error {
	if errors.Is(err, workpool.ErrBusy) {
		return errBusy
	}
	return err
}

// Refusal is how any error of a room's reaches its client.
func Refusal(err error) (refusal *protocol.Error) {
	if !errors.As(Worded(err), &refusal) {
		errors.As(protocol.Because(protocol.Illegal, err), &refusal)
	}
	return refusal
}
