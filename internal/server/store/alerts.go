package store

import (
	"context"
	"encoding/json"
	"time"

	"diplomat/internal/message"
)

// devicesPerSeat bounds a seat's subscriptions. A new one pushes out the oldest.
const devicesPerSeat = 10

// PushKeys is a VAPID key pair, in base64url.
type PushKeys struct{ Public, Private string }

// PushKeys returns the keys that new subscriptions use, storing fresh if there are none.
// A restore may add older ones, and each subscription keeps the pair that it was made with.
func (s *Store) PushKeys(ctx context.Context, fresh PushKeys) (keys PushKeys, err error) {
	const oldest = `SELECT public, private FROM push_keys ORDER BY made, public LIMIT 1`
	if err := queryRow(ctx, s.backend, oldest, nil, &keys.Public, &keys.Private); err != nil || keys.Public != "" {
		return keys, err
	}
	err = s.transact(ctx, func(ctx context.Context, tx transaction) error {
		// Nodes that start together take turns at this lock, and so agree.
		if _, err := tx.exec(ctx, `UPDATE vault_total SET bytes = bytes`); err != nil {
			return err
		}
		err := queryRow(ctx, tx, oldest, nil, &keys.Public, &keys.Private)
		if err == nil && keys.Public == "" {
			keys = fresh
			_, err = tx.exec(ctx, `INSERT INTO push_keys (public, private, made) VALUES ($1, $2, $3)`, keys.Public, keys.Private, time.Now().UnixMilli())
		}
		return err
	})
	return keys, err
}

// Subscription is one device's wish for the alerts of one seat.
type Subscription struct {
	Room, Player, Endpoint string
	// P256dh and Auth are the browser's keys, and ServerKey the public key that it subscribed with.
	P256dh, Auth, ServerKey string
	// Lang is the language of its alerts.
	Lang string
}

const ofSubscription = ` WHERE room = $1 AND player = $2 AND endpoint = $3`

func (sub Subscription) key() []any { return []any{sub.Room, sub.Player, sub.Endpoint} }

// Subscribe adds or renews a subscription. Its player is here, so their unsent alerts are dropped.
func (s *Store) Subscribe(ctx context.Context, sub Subscription, now time.Time) error {
	return s.transact(ctx, func(ctx context.Context, tx transaction) error {
		_, err := tx.exec(ctx, `INSERT INTO subscriptions (room, player, endpoint, p256dh, auth, server_key, made, lang) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
			ON CONFLICT (room, player, endpoint) DO UPDATE SET p256dh = $4, auth = $5, made = $7, lang = $8`,
			append(sub.key(), sub.P256dh, sub.Auth, sub.ServerKey, now.UnixMilli(), sub.Lang)...)
		if err == nil {
			_, err = tx.exec(ctx, `DELETE FROM subscriptions WHERE room = $1 AND player = $2 AND endpoint NOT IN
				(SELECT endpoint FROM subscriptions WHERE room = $1 AND player = $2 ORDER BY made DESC LIMIT $3)`, sub.Room, sub.Player, devicesPerSeat)
		}
		if err == nil {
			// Waiting for a row that a move is writing could deadlock with it.
			_, err = tx.exec(ctx, `DELETE FROM outbox WHERE room = $1 AND player = $2 AND endpoint IN
				(SELECT endpoint FROM outbox WHERE room = $1 AND player = $2`+s.backend.skipLocked()+`)`, sub.Room, sub.Player)
		}
		return err
	})
}

// SetLanguage changes the language of all of a device's subscriptions. Only that device knows their Auth.
func (s *Store) SetLanguage(ctx context.Context, sub Subscription) error {
	_, err := s.exec(ctx, `UPDATE subscriptions SET lang = $3 WHERE endpoint = $1 AND auth = $2`, sub.Endpoint, sub.Auth, sub.Lang)
	return err
}

// Unsubscribe removes a subscription, and its unsent alert.
func (s *Store) Unsubscribe(ctx context.Context, sub Subscription) error {
	return s.transact(ctx, func(ctx context.Context, tx transaction) error {
		return execAll(ctx, tx, sub.key(), `DELETE FROM subscriptions`+ofSubscription, `DELETE FROM outbox`+ofSubscription)
	})
}

// The two halves of the statement that puts an alert in the outbox, once for each of its player's devices.
const (
	intoOutbox     = `INSERT INTO outbox (room, player, endpoint, seq, title, body, expires, due, attempts) `
	replacingOlder = ` ON CONFLICT (room, player, endpoint) DO UPDATE SET seq = excluded.seq, title = excluded.title,
		body = excluded.body, expires = excluded.expires, due = excluded.due, attempts = 0`
)

// Push is an alert on its way to one device.
type Push struct {
	Subscription
	PrivateKey  string
	Title, Body message.Message
	Expires     time.Time
	// Attempts counts this one.
	Attempts int
	seq      int
}

// Alerted signals that this node has put alerts in the outbox.
func (s *Store) Alerted() <-chan struct{} { return s.alerted }

// TakePushes returns pushes that are due. Unless [Store.Settle] is called, any node is given them again when the lease ends.
func (s *Store) TakePushes(ctx context.Context, now time.Time, lease time.Duration, limit int) (pushes []Push, err error) {
	if found, err := s.anyDue(ctx, "outbox", now); !found {
		return nil, err
	}
	err = s.transact(ctx, func(ctx context.Context, tx transaction) error {
		err := tx.query(ctx, `UPDATE outbox SET due = $2, attempts = attempts + 1 WHERE (room, player, endpoint) IN
			(SELECT room, player, endpoint FROM outbox WHERE due <= $1 ORDER BY due LIMIT $3`+s.backend.skipLocked()+`)
			RETURNING room, player, endpoint, seq, title, body, expires, attempts`,
			[]any{now.UnixMilli(), now.Add(lease).UnixMilli(), limit}, func(scan scanner) error {
				var p Push
				var title, body string
				var expires int64
				err := scan(&p.Room, &p.Player, &p.Endpoint, &p.seq, &title, &body, &expires, &p.Attempts)
				// One that cannot be read stays expired, so that it holds up no other.
				if json.Unmarshal([]byte(title), &p.Title) == nil && json.Unmarshal([]byte(body), &p.Body) == nil {
					p.Expires = time.UnixMilli(expires)
				}
				pushes = append(pushes, p)
				return err
			})
		for i := 0; err == nil && i < len(pushes); i++ {
			p := &pushes[i]
			err = queryRow(ctx, tx, `SELECT p256dh, auth, lang, public, private FROM subscriptions JOIN push_keys ON public = server_key`+ofSubscription,
				p.key(), &p.P256dh, &p.Auth, &p.Lang, &p.ServerKey, &p.PrivateKey)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return pushes, nil
}

// Settle has a push tried again at a time, or never for the zero time. A newer alert in its place is left alone.
func (s *Store) Settle(ctx context.Context, p Push, again time.Time) (err error) {
	const this = ofSubscription + ` AND seq = $4`
	if again.IsZero() {
		_, err = s.exec(ctx, `DELETE FROM outbox`+this, append(p.key(), p.seq)...)
	} else {
		_, err = s.exec(ctx, `UPDATE outbox SET due = $5`+this, append(p.key(), p.seq, again.UnixMilli())...)
	}
	return err
}
