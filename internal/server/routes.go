package server

import (
	"context"
	"net/http"
	"time"

	"diplomat/internal/table/formula"
	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
)

const contentPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; " +
	"object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

const (
	largestMessage = 16 << 10
	largestRecord  = 1 << 20
	mostStatuses   = 30
	longestStudy   = 30 * time.Second
)

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", s.Pages)
	mux.HandleFunc("/api/", func(w http.ResponseWriter, _ *http.Request) {
		s.refuse(w, protocol.Errorf(protocol.NotFound, "There is no such call."))
	})
	mux.HandleFunc("GET /healthz", s.health)
	mux.HandleFunc("GET /api/server", func(w http.ResponseWriter, r *http.Request) { reply(w, r, s.info) })
	mux.HandleFunc("GET /api/rooms/{room}/socket", s.openSocket)
	mux.Handle("POST /api/rooms", call(s, largestMessage, s.makeRoom))
	mux.Handle("POST /api/status", call(s, largestMessage, s.statuses))
	mux.Handle("POST /api/read", call(s, 2*formula.MaxLength, readQuestion))
	mux.Handle("POST /api/replay", call(s, largestRecord, study((*present.Study).Replay)))
	mux.Handle("POST /api/review", call(s, largestRecord, study((*present.Study).Review)))

	origins := http.NewCrossOriginProtection()
	if s.PublicURL != "" {
		_ = origins.AddTrustedOrigin(s.PublicURL)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		switch {
		case !s.visitors.of(r).requests.Allow():
			s.refuse(w, errTooFast)
		case origins.Check(r) != nil:
			s.refuse(w, protocol.Errorf(protocol.Forbidden, "Pages of other sites cannot use this server."))
		default:
			mux.ServeHTTP(w, r)
			s.Log.Debug("request", "route", r.Pattern)
		}
	})
}

func (s *server) health(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if s.stopping.Err() != nil || s.Store.Ready(r.Context()) != nil {
		http.Error(w, "not ready", http.StatusServiceUnavailable)
		return
	}
	_, _ = w.Write([]byte("ok\n"))
}

func (s *server) makeRoom(_ context.Context, v *visitor, order protocol.NewRoom) (protocol.Ticket, error) {
	// Only a room that is made counts, so that a refusal costs nothing.
	if v.rooms.Tokens() < 1 {
		return protocol.Ticket{}, errTooManyRooms
	}
	ticket, err := s.hub.Create(order)
	if err == nil {
		v.rooms.Reserve()
	}
	return ticket, err
}

func (s *server) statuses(ctx context.Context, v *visitor, q protocol.StatusQuery) (protocol.Statuses, error) {
	all := protocol.Statuses{Rooms: []protocol.RoomStatus{}}
	if len(q.Rooms) > mostStatuses {
		return all, protocol.Errorf(protocol.BadRequest, "Ask about at most %d rooms at once.", mostStatuses)
	}
	for _, ticket := range q.Rooms {
		status, err := s.hub.Status(ctx, v.statuses, ticket)
		if err != nil {
			return all, err
		}
		all.Rooms = append(all.Rooms, status)
	}
	return all, nil
}

func readQuestion(ctx context.Context, v *visitor, q protocol.ReadQuery) (reading *protocol.Reading, err error) {
	err = v.drafts.spend(ctx, func() error {
		reading = present.Reading(q.Text)
		return nil
	})
	return reading, err
}

// study reads a record and works on it, in the visitor's turn.
func study[Out any](work func(*present.Study, context.Context) (Out, error)) func(context.Context, *visitor, protocol.RecordQuery) (Out, error) {
	return func(ctx context.Context, v *visitor, q protocol.RecordQuery) (out Out, err error) {
		err = v.studies.spend(ctx, func() error {
			record, err := present.NewStudy(q)
			if err == nil {
				out, err = work(record, ctx)
			}
			return err
		})
		return out, err
	}
}
