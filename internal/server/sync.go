package server

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"time"

	"github.com/dustin/go-humanize"

	"diplomat/internal/message"
	"diplomat/internal/server/store"
	"diplomat/internal/table/protocol"
)

const (
	vaultNameBytes = 32
	largestBatch   = 2 << 20
	largestSync    = largestBatch/3*4 + 1024
	largestVault   = 128 << 20
	vaultLife      = 731 * 24 * time.Hour
	// longestFollow is under the 30 seconds after which some proxies give up on an answer.
	longestFollow = 25 * time.Second
	// newVaultCost is what making a vault takes from an address's allowance of bytes.
	newVaultCost = 1 << 20
)

// syncRequest is the body of POST /api/sync, which docs/sync.md describes.
type syncRequest struct {
	Vault []byte `json:"vault"`
	After string `json:"after"`
	Batch []byte `json:"batch"`
	Drop  string `json:"drop"`
	Wait  bool   `json:"wait"`
	End   string `json:"end"`
}

type syncReply struct {
	Stored  bool     `json:"stored"`
	Batches [][]byte `json:"batches"`
	Cursor  string   `json:"cursor"`
	More    bool     `json:"more"`
	Lost    bool     `json:"lost"`
	Bytes   int64    `json:"bytes"`
	Count   int      `json:"count"`
	Ended   string   `json:"ended,omitempty"`
}

var (
	errNoSync       = protocol.Refuse(protocol.Forbidden, message.New("server.noSync"))
	errVaultFull    = protocol.Refuse(protocol.Full, message.New("server.copyFull", "megabytes", largestVault>>20))
	errNoVaultSpace = protocol.Refuse(protocol.Full, message.New("server.noSpace"))
	errTooMuchSent  = protocol.Refuse(protocol.Limited, message.New("server.tooMuchSent"))
)

// syncCall is a request that has been checked.
type syncCall struct {
	store.Batch
	wait bool
	end  string
}

func (q syncRequest) check() (syncCall, error) {
	after, afterErr := parseCursor(q.After)
	drop, dropErr := parseCursor(q.Drop)
	err := cmp.Or(afterErr, dropErr)
	switch {
	case len(q.Vault) != vaultNameBytes:
		err = protocol.Errorf(protocol.BadRequest, "The field vault must be %d bytes, in base64.", vaultNameBytes)
	case len(q.Batch) > largestBatch:
		err = protocol.Errorf(protocol.BadRequest, "A batch can have at most %s.", humanize.IBytes(largestBatch))
	case q.End != "" && q.End != "changed" && q.End != "deleted":
		err = protocol.Errorf(protocol.BadRequest, `The field end must be "changed" or "deleted".`)
	case q.Drop != "" && len(q.Batch) == 0:
		err = protocol.Errorf(protocol.BadRequest, "The field drop goes with a snapshot's last batch.")
	}
	// Only a hash is stored, so a copy of the database lets nobody write to a vault.
	id := fmt.Sprintf("%.16x", sha256.Sum256(q.Vault))
	return syncCall{store.Batch{Vault: id, After: after, Drop: drop, Data: q.Batch}, q.Wait, q.End}, err
}

var cursorForm = regexp.MustCompile(`^([1-9]\d{0,8})\.([0-9a-f]{32})$`)

func parseCursor(text string) (c store.Cursor, err error) {
	if parts := cursorForm.FindStringSubmatch(text); parts != nil {
		c.Seq, err = strconv.Atoi(parts[1])
		c.Chain = parts[2]
	} else if text != "" {
		err = protocol.Errorf(protocol.BadRequest, "A cursor must be empty, or one that this call gave.")
	}
	return c, err
}

func replyOf(p store.Page) syncReply {
	r := syncReply{Stored: p.Stored, Batches: append([][]byte{}, p.Batches...), More: p.More, Lost: p.Lost, Bytes: p.Bytes, Count: p.Count, Ended: p.Ended}
	if p.Cursor.Seq > 0 {
		r.Cursor = fmt.Sprintf("%d.%s", p.Cursor.Seq, p.Cursor.Chain)
	}
	return r
}

// sync serves a device's one call: it reads, follows, adds to or ends a vault.
func (s *server) sync(w http.ResponseWriter, r *http.Request) {
	if s.SyncSpace == 0 {
		s.refuse(w, errNoSync)
		return
	}
	// A phone may need longer for a whole batch than other requests get.
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(90 * time.Second))
	v := s.visitors.of(r)
	var call syncCall
	var changed <-chan struct{}
	stop, answered := func() {}, false
	defer func() { stop() }()
	answer := func() error {
		page, err := s.useVault(r.Context(), v, call)
		if answered = !call.wait || page.Cursor != call.After || page.Ended != ""; err != nil || !answered {
			return err
		}
		body, _ := json.Marshal(replyOf(page)) // It is plain data.
		if v.downloads.WaitN(r.Context(), len(body)) != nil {
			return errTooFast
		}
		reply(w, body)
		return nil
	}
	err := v.transfer(r.Context(), func() (err error) {
		var q syncRequest
		if err := readJSON(w, r, largestSync, &q); err != nil {
			return err
		}
		if call, err = q.check(); err != nil {
			return err
		}
		if call.wait {
			changed, stop = s.Store.FollowVault(call.Vault)
		}
		return answer()
	})
	if err == nil && !answered {
		if err = s.follow(r.Context(), v, changed); err == nil {
			call.wait = false
			err = v.transfer(r.Context(), answer)
		}
	}
	if err != nil && r.Context().Err() == nil {
		s.refuse(w, err)
	}
}

// follow returns when a vault may have changed, or it is time to answer anyway.
func (s *server) follow(ctx context.Context, v *visitor, changed <-chan struct{}) error {
	if !v.follows.enter() {
		return errTooManySockets
	}
	defer v.follows.leave()
	if !s.visitors.follows.enter() {
		return errServerFull
	}
	defer s.visitors.follows.leave()
	s.Metrics.Followers.Inc()
	defer s.Metrics.Followers.Dec()
	select {
	case <-changed:
	case <-time.After(longestFollow):
	case <-s.stopping.Done():
	case <-ctx.Done():
	}
	return ctx.Err()
}

func (s *server) useVault(ctx context.Context, v *visitor, call syncCall) (page store.Page, err error) {
	now, space := time.Now(), store.Space{Each: largestVault, Total: s.SyncSpace}
	if call.end == "" && len(call.Data) == 0 {
		return s.Store.ReadVault(ctx, call.Vault, call.After, now)
	}
	cost := len(call.Data) + store.RowBytes
	if call.After.Seq == 0 {
		cost += newVaultCost
	}
	if !v.uploads.AllowN(now, cost) {
		return page, errTooMuchSent
	}
	if call.end != "" {
		page.Ended, err = s.Store.EndVault(ctx, call.Vault, call.end, space, now)
	} else {
		page, err = s.Store.AddBatch(ctx, call.Batch, space, now)
	}
	switch {
	case errors.Is(err, store.ErrVaultFull):
		err = errVaultFull
	case errors.Is(err, store.ErrNoSpace):
		s.noSpace.Do(func() { s.Log.Warn("players' copies are being refused for want of space: raise --sync-space") })
		err = errNoVaultSpace
	}
	return page, err
}
