package server

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"diplomat/internal/message"
	"diplomat/internal/table/api"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/room"
)

var statuses = map[protocol.Code]int{
	protocol.BadRequest:    http.StatusBadRequest,
	protocol.NotUnderstood: http.StatusBadRequest,
	protocol.WrongVersion:  http.StatusBadRequest,
	protocol.Forbidden:     http.StatusForbidden,
	protocol.NotFound:      http.StatusNotFound,
	protocol.Illegal:       http.StatusConflict,
	protocol.Full:          http.StatusConflict,
	protocol.Limited:       http.StatusTooManyRequests,
	protocol.Damaged:       http.StatusInternalServerError,
	protocol.Unavailable:   http.StatusServiceUnavailable,
}

// byteCost is about what moving and packing a byte of JSON takes. Timing it would charge for a slow network too.
const byteCost = 10 * time.Nanosecond

// call serves one of the calls that take and return JSON.
func (s *server) call(c api.Call) http.Handler {
	return gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v := s.visitors.of(r)
		// Each call under way holds its body in memory.
		if !v.calls.enter() {
			s.refuse(w, errTooFast)
			return
		}
		defer v.calls.leave()
		ctx, cancel := context.WithTimeout(r.Context(), longestStudy)
		defer cancel()
		defer context.AfterFunc(s.stopping, cancel)()

		body, err := readBody(w, r, c.Limit)
		if err != nil {
			s.refuse(w, err)
		} else if out, err := c.Answer(ctx, s.hub, v, body); err != nil {
			s.refuse(w, err)
		} else {
			reply(w, out)
			v.studies.charge(time.Duration(len(body)+len(out)) * byteCost)
		}
	}))
}

func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if err != nil {
		return nil, protocol.Refuse(protocol.BadRequest, message.New("server.tooLarge", "bytes", int(limit)))
	}
	return body, nil
}

func readJSON(w http.ResponseWriter, r *http.Request, limit int64, into any) error {
	body, err := readBody(w, r, limit)
	if err != nil {
		return err
	}
	return protocol.Decode(body, into)
}

func reply(w http.ResponseWriter, body json.RawMessage) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_, _ = w.Write(body)
}

var errFailed = protocol.Refuse(protocol.Unavailable, message.New("server.failed"))

// refusal is how any error reaches a client.
func (s *server) refusal(err error) *protocol.Error {
	refusal, ok := errors.AsType[*protocol.Error](err)
	if !ok {
		s.Log.Error("a request failed", "error", err)
		refusal = room.Refusal(errFailed)
	}
	if slices.Contains(addressLimits, err) {
		s.visitors.noteRefusal()
	}
	return refusal
}

func (s *server) refuse(w http.ResponseWriter, err error) {
	refusal := s.refusal(err)
	s.Metrics.Refusals.WithLabelValues(string(refusal.Code)).Inc()
	w.Header().Set("Content-Type", "application/json")
	if refusal.Code == protocol.Limited || refusal.Code == protocol.Unavailable {
		w.Header().Set("Retry-After", "5")
	}
	w.WriteHeader(statuses[refusal.Code])
	_ = json.NewEncoder(w).Encode(refusal)
}
