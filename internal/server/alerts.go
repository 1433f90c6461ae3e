package server

import (
	"net/http"
	"time"

	"diplomat/internal/message"
	"diplomat/internal/server/push"
	"diplomat/internal/server/store"
	"diplomat/internal/table/protocol"
)

// alertsRequest is the body of POST /api/alerts.
type alertsRequest struct {
	protocol.Ticket
	// Subscription is as the browser's PushSubscription.toJSON gives it.
	Subscription struct {
		Endpoint string
		Keys     struct{ P256dh, Auth string }
	}
	// Lang is the language of the alerts. Without a ticket, the call only changes that, for all of the browser's seats.
	Lang string
	Off  bool
}

func (s *server) alerts(w http.ResponseWriter, r *http.Request) {
	if err := s.subscribe(w, r); err != nil {
		s.refuse(w, err)
	} else {
		reply(w, []byte("{}"))
	}
}

func (s *server) subscribe(w http.ResponseWriter, r *http.Request) (err error) {
	v := s.visitors.of(r)
	if !v.calls.enter() {
		return errTooFast
	}
	defer v.calls.leave()
	var q alertsRequest
	if err := readJSON(w, r, largestMessage, &q); err != nil {
		return err
	}
	sub := store.Subscription{
		Endpoint: q.Subscription.Endpoint, P256dh: q.Subscription.Keys.P256dh, Auth: q.Subscription.Keys.Auth,
		ServerKey: s.hub.Info.PushKey, Lang: message.Match(q.Lang),
	}
	if err := push.Check(sub); err != nil {
		return protocol.Errorf(protocol.BadRequest, "Alerts cannot be sent to this browser: %v.", err)
	}
	if q.Lang != "" && q.Room == "" {
		return s.Store.SetLanguage(r.Context(), sub)
	}
	if sub.Room, sub.Player, err = s.hub.Player(r.Context(), v, q.Ticket); err != nil {
		return err
	}
	if q.Off {
		return s.Store.Unsubscribe(r.Context(), sub)
	}
	return s.Store.Subscribe(r.Context(), sub, time.Now())
}
