package room

import (
	"cmp"

	"diplomat/internal/message"
	"diplomat/internal/table/protocol"
)

// guard refuses a request that its sender may not make now.
type guard func(*state, sender) error

func refuseIf(wrong bool, refusal error) error {
	if wrong {
		return refusal
	}
	return nil
}

func seated(_ *state, by sender) error { return refuseIf(by.seat == 0, errWatching) }

func amongFriends(s *state, _ sender) error { return refuseIf(s.strangers, errAmongStrangers) }

func hosting(s *state, by sender) error {
	return cmp.Or(seated(s, by), amongFriends(s, by), refuseIf(by.seat != s.host(), errNotHost))
}

// dealing lets anyone seated start an open table, which has no host.
func dealing(s *state, by sender) error {
	if s.strangers {
		return seated(s, by)
	}
	return hosting(s, by)
}

// pacing also lets the only player at an open table hurry its bots.
func pacing(s *state, by sender) error {
	if s.strangers && s.count((*seat).hasPlayer) == 1 {
		return seated(s, by)
	}
	return hosting(s, by)
}

func inLobby(s *state, by sender) error {
	return cmp.Or(refuseIf(s.phase != protocol.Lobby, errNotLobby), beforeLastDeal(s, by))
}

func inessential(s *state, _ sender) error { return refuseIf(s.bytes > lastTalkAt, errTalkedOut) }

func beforeLastDeal(s *state, _ sender) error { return refuseIf(s.bytes > lastDealAt, errUsedUp) }

func afterGame(s *state, by sender) error {
	switch {
	case !s.seat(by.seat).isPerson():
		return protocol.Errorf(protocol.Forbidden, "Only a person can do that.")
	case s.phase == protocol.Playing:
		return protocol.Refuse(protocol.Illegal, message.New("refusal.playing"))
	case s.phase == protocol.Lobby:
		return protocol.Refuse(protocol.Illegal, message.New("refusal.inLobby"))
	}
	return nil
}
