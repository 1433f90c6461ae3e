package server

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"diplomat/internal/table/protocol"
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

// call makes a handler that takes and returns JSON.
func call[In, Out any](s *server, limit int64, answer func(context.Context, *visitor, In) (Out, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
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

		var in In
		var out Out
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
		if err != nil {
			err = protocol.Errorf(protocol.BadRequest, "The request was cut short, or is over the limit of %d bytes.", limit)
		} else if err = decode(body, &in); err == nil {
			out, err = answer(ctx, v, in)
		}
		if err != nil {
			s.refuse(w, err)
			return
		}
		reply(w, r, out)
	})
}

func decode(data []byte, into any) error {
	err := json.Unmarshal(data, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return protocol.Errorf(protocol.BadRequest, "The field %s has the wrong type or size.", wrong.Field)
	}
	if err != nil {
		return protocol.Errorf(protocol.BadRequest, "The request is not a JSON object.")
	}
	return nil
}

func reply(w http.ResponseWriter, r *http.Request, value any) {
	const worthPacking = 4 << 10
	body, _ := json.Marshal(value)
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	if len(body) < worthPacking || !strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		_, _ = w.Write(body)
		return
	}
	w.Header().Set("Content-Encoding", "gzip")
	packer, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
	_, _ = packer.Write(body)
	_ = packer.Close()
}

// refusal is how any error reaches a client.
func (s *server) refusal(err error) *protocol.Error {
	refusal, ok := errors.AsType[*protocol.Error](err)
	if !ok {
		s.Log.Error("a request failed", "error", err)
		refusal = &protocol.Error{Code: protocol.Unavailable, Message: "The server could not do that. Try again shortly."}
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
