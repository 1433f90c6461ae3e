package room

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"diplomat/internal/table/protocol"
)

// An open table seats strangers. It has no host, and nothing that one of them types reaches another.
const (
	openSeats = 4
	// fillAfter is how long a live table waits for people.
	fillAfter = 30 * time.Second
	// A live table keeps a seat this long for a page that is reloaded, and for one that has yet to connect.
	reloadTime, connectTime = 5 * time.Second, 20 * time.Second
	// liveTurn keeps a stranger from holding the others up.
	liveTurn = 90 * time.Second
)

// givenNames are animals, as the bots' are plants. No two share an initial.
var givenNames = []string{"Alpaca", "Egret", "Gecko", "Jackdaw", "Kestrel", "Lynx", "Newt", "Otter", "Puffin", "Stoat", "Toucan", "Wombat"}

// ErrNoSeat means that an open table takes nobody more.
var ErrNoSeat = errors.New("the table has been dealt, or is gone")

// MakeOpenTable makes a room for strangers, with nobody in it.
func (h *Hub) MakeOpenTable(slow bool) (string, error) {
	settings := defaultSettings
	if settings.Slow, settings.Clock = slow, int(liveTurn.Seconds()); slow {
		settings.Clock = int(day.Seconds())
	}
	tx := &transaction{now: time.Now()}
	tx.add(opened{Format: logFormat, Settings: settings, Strangers: true})
	if err := cmp.Or(tx.resize(openSeats), tx.err); err != nil {
		return "", err
	}
	return h.found(tx)
}

// SeatStranger gives a token a seat at an open table, unless it has one there. The last seat taken starts the game.
func (h *Hub) SeatStranger(ticket protocol.Ticket) error {
	k, err := checkToken(ticket.Token)
	if err != nil {
		return err
	}
	r, err := h.enter(ticket.Room)
	if err == nil {
		defer r.mu.Unlock()
		r.idleSince = time.Now()
		err = r.commit(func(tx *transaction) error { return tx.seatStranger(k) })
		r.schedule(nil)
	}
	if errors.Is(err, errNotFound) || errors.Is(err, errShut) || errors.Is(err, errDamaged) {
		return ErrNoSeat
	}
	return err
}

func (tx *transaction) seatStranger(k key) error {
	tx.dismissAbsent()
	switch {
	case tx.seatOf(k) != 0 && tx.phase != protocol.Over:
		return nil
	case tx.phase != protocol.Lobby || tx.bytes > lastTalkAt:
		return ErrNoSeat
	}
	free := slices.DeleteFunc(slices.Clone(givenNames), func(name string) bool { return slices.Contains(tx.names(), name) })
	if err := tx.sit(tx.firstOpen(), k, protocol.Join{Name: free[rand.N(len(free))]}); err != nil || tx.firstOpen() != 0 {
		return err
	}
	return tx.shuffleAndDeal()
}

// gathering reports whether this is a live open table that has yet to be dealt.
func (s *state) gathering() bool { return s.strangers && !s.settings.Slow && s.phase == protocol.Lobby }

// keptUntil is when someone who is away from a gathering table loses their seat.
func (p *seat) keptUntil() time.Time {
	if p.leftAt.Equal(p.joinedAt) {
		return p.joinedAt.Add(connectTime)
	}
	return p.leftAt.Add(reloadTime)
}

func (s *state) absenceDue(time.Duration) (first time.Time, found bool) {
	for i := range s.size {
		if p := &s.places[i]; s.gathering() && p.away() && (!found || p.keptUntil().Before(first)) {
			first, found = p.keptUntil(), true
		}
	}
	return first, found
}

func (tx *transaction) dismissAbsent() {
	for n := 1; n <= tx.size && tx.gathering(); n++ {
		if p := tx.seat(n); p.away() && !p.keptUntil().After(tx.now) {
			tx.add(vacated{Seat: n})
		}
	}
}

// fillingDue is when bots fill a gathering table: once whoever came first has waited long enough.
func (s *state) fillingDue(time.Duration) (first time.Time, found bool) {
	for i := range s.size {
		if p := &s.places[i]; s.gathering() && p.hasPlayer() && (!found || p.joinedAt.Before(first)) {
			first, found = p.joinedAt, true
		}
	}
	return first.Add(fillAfter), found
}

// waiting counts the people at an open table who will be dealt in. At a live one they must be connected.
func (s *state) waiting() int {
	if !s.strangers || s.phase != protocol.Lobby {
		return 0
	}
	return s.count(func(p *seat) bool { return p.isPerson() && (s.settings.Slow || p.connected()) })
}
