package server

import (
	"testing"

	"diplomat/internal/table/client"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/room"
)

func TestStrangersAreSeatedInFoursByTempo(t *testing.T) {
	s := start(t, Config{})
	ask := func(slow bool, token string) protocol.Ticket {
		return post[protocol.Ticket](s, "/api/tables", protocol.TableQuery{Slow: slow, Token: token})
	}
	first, live := ask(true, room.NewToken()), ask(false, "")
	for range 3 {
		equal(t, ask(true, "").Room, first.Room)
	}
	fifth := ask(true, "")
	equal(t, []bool{live.Room == first.Room, fifth.Room == first.Room}, []bool{false, false})
	equal(t, ask(true, first.Token), first)
	dealt, waiting := s.connect(first).State(), s.connect(fifth).State()
	equal(t, []any{dealt.Phase, dealt.Settings.Slow, waiting.Phase, waiting.Waiting}, []any{protocol.Playing, true, protocol.Lobby, 1})

	_, err := client.Post[protocol.Ticket](s.ctx, s.url+"/api/tables", protocol.TableQuery{Token: "short"})
	s.wantRefusal(err, protocol.BadRequest, "incomplete")
}

func TestAHostCanTurnOpenTablesOff(t *testing.T) {
	s := start(t, Config{NoOpenTables: true})
	_, err := client.Post[protocol.Ticket](s.ctx, s.url+"/api/tables", protocol.TableQuery{})
	s.wantRefusal(err, protocol.Forbidden, "no open tables")
}
