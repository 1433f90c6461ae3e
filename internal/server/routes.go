package server

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"diplomat/internal/message"
	"diplomat/internal/table/api"
	"diplomat/internal/table/protocol"
)

// ContentPolicy lets pages load only from the server itself.
const ContentPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; " +
	"object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

const (
	largestMessage = api.LargestMessage
	longestStudy   = 30 * time.Second
)

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", s.Pages(s.hostOf))
	mux.HandleFunc("/api/", func(w http.ResponseWriter, _ *http.Request) {
		s.refuse(w, protocol.Errorf(protocol.NotFound, "There is no such call."))
	})
	mux.HandleFunc("GET /healthz", s.health)
	mux.HandleFunc("GET /api/server", func(w http.ResponseWriter, _ *http.Request) {
		info, _ := json.Marshal(s.hub.Info) // It is plain data.
		reply(w, info)
	})
	mux.HandleFunc("GET /api/rooms/{room}/socket", s.openSocket)
	mux.HandleFunc("POST /api/sync", s.sync)
	mux.HandleFunc("POST /api/alerts", s.alerts)
	mux.HandleFunc("POST /api/tables", s.openTable)
	for name, call := range api.Calls {
		mux.Handle("POST /api/"+name, s.call(call))
	}

	origins := http.NewCrossOriginProtection()
	if s.PublicURL != "" {
		_ = origins.AddTrustedOrigin(s.PublicURL)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", ContentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		v := s.visitors.of(r)
		r = r.WithContext(context.WithValue(r.Context(), visitorKey{}, v))
		switch {
		case !v.requests.Allow():
			s.refuse(w, errTooFast)
		case origins.Check(r) != nil:
			s.refuse(w, protocol.Refuse(protocol.Forbidden, message.New("server.otherSite")))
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

// visitorKey finds a request's visitor in its context.
type visitorKey struct{}

// hostOf names a room's host for the preview of an invitation, unless that would hold up the page.
func (s *server) hostOf(ctx context.Context, room string) string {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	return s.hub.HostName(ctx, ctx.Value(visitorKey{}).(*visitor), room)
}
