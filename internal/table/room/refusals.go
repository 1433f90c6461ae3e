package room

import (
	"errors"

	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/internal/workpool"
)

var (
	errUnavailable    = protocol.Errorf(protocol.Unavailable, "The server cannot use its database just now. Your game is safe; try again shortly.")
	errNotFound       = protocol.Errorf(protocol.NotFound, "There is no such room. The link may be incomplete, or the room may have expired.")
	errDamaged        = protocol.Errorf(protocol.Damaged, "This room's saved game cannot be read. Please make a new room.")
	errUsedUp         = protocol.Errorf(protocol.Full, "This room has reached the limit of what it can store. Please make a new room.")
	errTalkedOut      = protocol.Errorf(protocol.Full, "This room is nearly at the limit of what it can store, and keeps the rest for moves.")
	errShut           = protocol.Errorf(protocol.NotFound, "This room was closed by whoever runs this server.")
	errFault          = protocol.Errorf(protocol.Illegal, "The server could not do that, through a fault of its own. Nothing has changed.")
	errBusy           = protocol.Errorf(protocol.Limited, "The server is too busy to work that out. Try again shortly.")
	errWatching       = protocol.Errorf(protocol.Forbidden, "You are watching, and have no seat.")
	errNotHost        = protocol.Errorf(protocol.Forbidden, "Only the host can do that.")
	errAmongStrangers = protocol.Errorf(protocol.Forbidden, "That cannot be done at an open table.")
	errNotLobby       = protocol.Errorf(protocol.Illegal, "That can be done only before the deal.")
	errNotPlaying     = protocol.Errorf(protocol.Illegal, "No game is in progress.")

	// ErrStopping is the goodbye of a server that is shutting down.
	ErrStopping = protocol.Errorf(protocol.Unavailable, "The server is restarting. Your game is safe.")
)

// refuse words another package's error for a player.
func refuse(code protocol.Code, err error) error {
	if err == nil {
		return nil
	}
	return &protocol.Error{Code: code, Message: present.Sentence(err.Error())}
}

// Worded gives a pool's refusal words for a player, and leaves any other error as it is.
func Worded(err error) error {
	if errors.Is(err, workpool.ErrBusy) {
		return errBusy
	}
	return err
}
