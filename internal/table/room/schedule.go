package room

import (
	"context"
	"errors"
	"time"

	"diplomat/internal/table/protocol"
	"diplomat/table"
	"diplomat/table/bot"
)

const (
	retryAfter  = time.Second
	followerLag = 2 * time.Second
	idleFor     = 30 * time.Second
)

var errIdle = errors.New("the room was idle")

// wake makes the room look for work soon. It never blocks.
func (r *room) wake() {
	if !r.woken.Swap(true) {
		go r.tick()
	}
}

func (r *room) tick() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.woken.Store(false)
	r.settle()
}

// settle catches up, does a chore if one is due, and sets the timer.
func (r *room) settle() {
	if r.closed != nil {
		return
	}
	err := r.commit(func(tx *transaction) error {
		if next, found := r.nextChore(&tx.state); found && next.do != nil && !next.due.After(tx.now) {
			next.do(tx)
		}
		return nil
	})
	r.schedule(err)
}

// schedule sets the timer. After trouble it waits, so that a chore that fails cannot spin.
func (r *room) schedule(trouble error) {
	next, found := r.nextChore(&r.state)
	pressing := found && !next.due.After(time.Now())
	if len(r.clients) == 0 {
		// A slow room's later chores are found through its projection.
		if leaveAt := r.idleSince.Add(idleFor); !pressing && (!found || leaveAt.Before(next.due)) {
			next, found = chore{due: leaveAt}, true
		}
	}
	if !pressing || r.outage || trouble != nil {
		r.rest()
	}
	switch {
	case r.closed != nil:
	case len(r.clients) == 0 && time.Since(r.idleSince) >= idleFor && !r.outage && (!pressing || trouble != nil):
		r.close(errIdle)
	case r.outage || trouble != nil:
		r.timer.Reset(retryAfter)
	case !found:
		r.timer.Stop()
	case !pressing || next.do != nil:
		r.timer.Reset(time.Until(next.due))
	case !r.thinking:
		r.thinking = true
		go r.moveBot(r.state)
	}
}

func (r *room) nextChore(s *state) (chore, bool) {
	next, found := s.nextChore(r.hub.StandIn)
	if !s.leads(r.hub.Cluster.Node()) {
		next.due = next.due.Add(followerLag)
	}
	return next, found && (len(r.clients) > 0 || s.settings.Slow)
}

// Tend does all that is due in a room, whether or not anyone is connected, and returns when that is done or has failed.
// A failure is logged where it arises, and the room stays due. If it is damaged, trying again soon is of no use.
func (h *Hub) Tend(id string) (damaged bool) {
	r, err := h.enter(id)
	if err != nil {
		return errors.Is(err, errDamaged)
	}
	if r.rested == nil {
		r.rested = make(chan struct{})
	}
	rested := r.rested
	r.settle()
	r.mu.Unlock()
	<-rested
	return false
}

func (r *room) rest() {
	if r.rested != nil {
		close(r.rested)
		r.rested = nil
	}
}

// botAction is what the bot to play does. It is given only its seat's view.
func (s *state) botAction() table.Action {
	if action, ok := s.scripted(); ok {
		return action
	}
	player, err := bot.New(s.seat(s.turn()).bot, s.seed+uint64(s.turn()))
	if err != nil {
		return table.Action{Kind: table.Pass}
	}
	return player.As(s.seat(s.turn()).name).Act(s.view(s.turn()))
}

// moveBot thinks outside the room's lock. A bot that fails passes.
func (r *room) moveBot(then state) {
	seat, chosen := then.turn(), pass
	_ = r.jobs.Do(r.hub.ctx, func(context.Context) (err error) {
		defer r.hub.survive(r.id, &err)
		chosen = moveOf(unworded(then.botAction()))
		return nil
	})
	r.mu.Lock()
	defer r.mu.Unlock()
	r.thinking = false
	if r.closed != nil || r.hub.ctx.Err() != nil {
		return
	}
	r.schedule(r.commit(func(tx *transaction) error {
		if tx.deals != then.deals || tx.history.Steps() != then.history.Steps() || !tx.botToPlay() || !tx.running() {
			return nil
		}
		var by protocol.Agent
		if tx.seat(seat).hasPlayer() {
			by = protocol.ByStandIn
		}
		if err := tx.play(seat, chosen, by); err != nil {
			r.hub.Logger.Error("a bot's action was refused", "room", r.id, "error", err)
			return tx.play(seat, pass, by)
		}
		return nil
	}))
}
