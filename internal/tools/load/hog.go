//go:build unix

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"

	"diplomat/internal/table/client"
	"diplomat/internal/table/protocol"
	"diplomat/internal/tools/servertest"
	game "diplomat/table"
	"diplomat/table/bot"
)

// proxy makes each request seem to come through a reverse proxy, from the address in its context.
type proxy struct{ http.RoundTripper }

type addressKey struct{}

// from numbers the addresses within a range that is set aside for benchmarks.
func from(ctx context.Context, number int) context.Context {
	return context.WithValue(ctx, addressKey{}, fmt.Sprintf("198.18.%d.%d", number>>8, number&255))
}

func (p proxy) RoundTrip(r *http.Request) (*http.Response, error) {
	if address, given := r.Context().Value(addressKey{}).(string); given {
		r = r.Clone(r.Context())
		r.Header.Set("X-Forwarded-For", address)
	}
	return p.RoundTripper.RoundTrip(r)
}

func init() { http.DefaultClient.Transport = proxy{http.DefaultTransport} }

const (
	hogAddress, readerAddress = 60_000, 60_001
	// Each kind of the hog's work is under way this many times over.
	hogTabs = 4

	hogDeal = "players 4\ndealer 4\n" +
		"hand 1 AC,2C,3C,4C,5C,6C,7C,8C,9C,TC,JC,QC,KC\nhand 2 AD,2D,3D,4D,5D,6D,7D,8D,9D,TD,JD,QD,KD\n" +
		"hand 3 AH,2H,3H,4H,5H,6H,7H,8H,9H,TH,JH,QH,KH\nhand 4 AS,2S,3S,4S,5S,6S,7S,8S,9S,TS,JS,QS,KS\n"
)

// hog has one address send the dearest work that the limits allow, until ctx ends.
func hog(ctx context.Context, node *servertest.Node) error {
	ctx = from(ctx, hogAddress)
	question := strings.Repeat("a jack or ", 55) + "a jack"
	english := hogDeal + strings.Repeat(`1 ask 2 "`+question+"\" yes\n", 1750)
	var long strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&long, "1 ask %d {total(*)>%d} yes\n", 2+i%3, i%80)
	}
	longest := hogDeal + long.String()
	ticket, err := client.Post[protocol.Ticket](ctx, node.URL+"/api/rooms", protocol.NewRoom{Name: "Hog"})
	if err != nil {
		return err
	}
	call := func(name string, query any) func() {
		body, _ := json.Marshal(query)
		return func() { _ = discard(ctx, node.URL+"/api/"+name, body) }
	}
	for range hogTabs {
		session, err := client.Connect(ctx, client.Options{Server: func() string { return node.URL }, Ticket: ticket})
		if err != nil {
			return err
		}
		for _, work := range []func(){
			call("replay", protocol.RecordQuery{Record: english}),
			call("replay", protocol.RecordQuery{Record: longest}),
			call("review", protocol.RecordQuery{Record: longest}),
			call("read", protocol.ReadQuery{Text: question}),
			func() { _, _ = session.Try(ctx, protocol.Ask{Seat: 2, Text: question}) },
		} {
			go func() {
				for ; ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
					work()
				}
			}()
		}
	}
	return nil
}

// discard makes a call, and spends no CPU on unpacking its answer.
func discard(ctx context.Context, url string, body []byte) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Accept-Encoding", "gzip")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if _, err := io.Copy(io.Discard, response.Body); err != nil || response.StatusCode == http.StatusOK {
		return err
	}
	return fmt.Errorf("%s answered %s", url, response.Status)
}

// slowestReplay has another address ask for the replay of an ordinary game, twice a second until the end.
func slowestReplay(ctx context.Context, node *servertest.Node, end time.Time) (slowest time.Duration, err error) {
	g, dealErr := game.Deal(game.Options{Players: players}, rand.NewPCG(1, 1))
	player, botErr := bot.New("medium", 1)
	for err = errors.Join(dealErr, botErr); err == nil && !g.Over(); {
		_, err = g.Play(g.Turn(), player.Act(g.View(g.Turn())))
	}
	if err != nil {
		return 0, err
	}
	body, _ := json.Marshal(protocol.RecordQuery{Record: g.Record()})
	for ; err == nil && time.Now().Before(end); time.Sleep(500 * time.Millisecond) {
		asked := time.Now()
		err = discard(from(ctx, readerAddress), node.URL+"/api/replay", body)
		slowest = max(slowest, time.Since(asked))
	}
	return slowest, err
}
