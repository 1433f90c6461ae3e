package room

import (
	"context"
	"errors"
	"time"

	"diplomat/internal/table/protocol"
)

// Summary is a room as whoever runs the server sees it in a list.
type Summary struct {
	Room string `json:"room"`
	// Phase may also be Closed or Damaged.
	Phase protocol.Phase `json:"phase"`
	Names []string       `json:"names"`
	// Updated is in milliseconds since 1970.
	Updated int64 `json:"updated"`
}

// Account is what whoever runs the server may see of a room: no token, and no card.
type Account struct {
	Summary
	Settings protocol.Settings   `json:"settings"`
	Played   int                 `json:"played"`
	Chat     []protocol.ChatLine `json:"chat"`
}

// Inspect reads a room's log, with all the chat that was ever in it.
func (h *Hub) Inspect(ctx context.Context, name string) (Account, error) {
	id, err := parseID(name)
	if err != nil {
		return Account{}, err
	}
	var s state
	a := Account{Summary: Summary{Room: id, Phase: Damaged, Names: []string{}}, Chat: []protocol.ChatLine{}}
	err = h.load(ctx, id, &s, func() {
		if s.lastChat() > len(a.Chat) {
			a.Chat = append(a.Chat, s.chat[len(s.chat)-1])
		}
	})
	if errors.Is(err, errDamaged) {
		return a, nil
	}
	a.Phase, a.Names, a.Updated, a.Settings, a.Played = s.phase, s.names(), s.updated.UnixMilli(), s.settings, s.played
	if s.shut {
		a.Phase = Closed
	}
	return a, err
}

// Shut closes a room for good. Each node that has it tells its clients.
func (h *Hub) Shut(ctx context.Context, name string) error {
	id, err := parseID(name)
	if err != nil {
		return err
	}
	for s := new(state); ; {
		if err := h.load(ctx, id, s, nil); err != nil || s.shut {
			return err
		}
		tx := &transaction{state: *s, now: time.Now()}
		tx.add(shutDown{})
		if err := h.append(id, s, tx); !errors.Is(err, ErrConflict) {
			return err
		}
	}
}
