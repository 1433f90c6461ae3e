//go:build unix

package faults

import (
	"slices"
	"sync"
	"testing"

	"diplomat/internal/table/client"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/room"
	"diplomat/internal/tools/servertest"
)

func statusOf(t *testing.T, node *servertest.Node, ticket protocol.Ticket) protocol.RoomStatus {
	all, err := client.Post[protocol.Statuses](t.Context(), node.URL+"/api/status", protocol.StatusQuery{Rooms: []protocol.Ticket{ticket}})
	check(t, err)
	return all.Rooms[0]
}

// abandon deals slow games with a second for each turn, to which nobody ever connects.
// With eight seats and one question a turn, no bot ends them early.
func abandon(t *testing.T, node *servertest.Node) (tickets []protocol.Ticket) {
	order := protocol.NewRoom{Bots: slices.Repeat([]string{"random"}, 7), Start: true, Settings: &protocol.SettingsChange{Slow: new(true), Clock: new(1), Questions: new(1)}}
	for range 5 {
		tickets = append(tickets, makeRoom(t, node.URL, order))
	}
	return tickets
}

// auditAbandoned waits until each game has paused. Its player must have had the whole of each of three turns, and one reminder at most in each.
func auditAbandoned(t *testing.T, db string, node *servertest.Node, tickets []protocol.Ticket) {
	for _, ticket := range tickets {
		eventually(t, "the bot keeps the seat", func() bool {
			s := statusOf(t, node, ticket)
			return s.StandIn && s.Turn == 2
		})
		var turnAt int64
		log := logOfRoom(t, db, ticket.Room)
		for _, e := range log {
			if e.Kind == "deal" || e.Kind == "act" && e.Agent != protocol.ByAutoClaim {
				turnAt = e.At
			} else if e.Kind == "timeOut" && e.At-turnAt < 1000 {
				t.Errorf("a turn ran out after %d ms", e.At-turnAt)
			}
		}
		if turns, reminders := count(log, "timeOut"), count(log, "remind"); turns != 3 || reminders > 3 {
			t.Errorf("%d turns ran out, with %d reminders", turns, reminders)
		}
	}
}

func TestSlowRoomsGoOnAfterKill9WithNobodyConnected(t *testing.T) {
	t.Parallel()
	db := newSQLite(t)
	node := serve(t, db)
	tickets := abandon(t, node)
	eventually(t, "a turn has run out", func() bool { return count(logOfRoom(t, db, tickets[0].Room), "timeOut") > 0 })
	node.Kill()
	auditAbandoned(t, db, serve(t, db), tickets)
}

func TestAnyNodeRunsASlowRoomOnce(t *testing.T) {
	t.Parallel()
	_, db := newPostgres(t)
	maker, b := serve(t, db), serve(t, db)
	serve(t, db)
	tickets := abandon(t, maker)
	maker.Kill()
	auditAbandoned(t, db, b, tickets)
}

func TestTwoNodesNeverSeatAStrangerTwice(t *testing.T) {
	t.Parallel()
	_, db := newPostgres(t)
	nodes := []*servertest.Node{serve(t, db), serve(t, db)}
	seated := map[string]map[int]bool{}
	for range 4 {
		// Three people ask at once, and each asks both nodes.
		var tickets [3][2]protocol.Ticket
		var asking sync.WaitGroup
		for person := range tickets {
			q := protocol.TableQuery{Slow: true, Token: room.NewToken()}
			for i, node := range nodes {
				asking.Go(func() {
					var err error
					if tickets[person][i], err = client.Post[protocol.Ticket](t.Context(), node.URL+"/api/tables", q); err != nil {
						t.Error(err)
					}
				})
			}
		}
		asking.Wait()
		for _, both := range tickets {
			if both[0].Room != both[1].Room {
				t.Fatalf("one person has seats in %s and %s", both[0].Room, both[1].Room)
			}
			if seated[both[0].Room] == nil {
				seated[both[0].Room] = map[int]bool{}
			}
			seated[both[0].Room][connect(t, on(nodes[0], both[0])).State().You] = true
		}
	}
	for _, seats := range seated {
		if len(seated) != 3 || len(seats) != 4 || seats[0] {
			t.Fatalf("twelve people are seated as %v", seated)
		}
	}
}
