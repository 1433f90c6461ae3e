//go:build unix

package store

import (
	"fmt"
	"sync"
	"testing"
	"time"
)

type news chan string

func (n news) Appended(id string, head int) { n <- fmt.Sprint(id, " ", head) }
func (n news) Missed()                      { n <- "missed" }
func (n news) NodesChanged()                { n <- "nodes" }

func (n news) await(t *testing.T, want string) {
	t.Helper()
	for timeout := time.After(time.Minute); ; {
		select {
		case got := <-n:
			if got == want {
				return
			}
		case <-timeout:
			t.Fatalf("never heard %q", want)
		}
	}
}

func TestNodesHearOfEachOther(t *testing.T) {
	url := newDatabase(t)
	a, heard := mustOpen(t, url), make(news, 100)
	a.Watch(heard)
	b := mustOpen(t, url)
	alive := func(node string) bool {
		is, err := a.Alive(t.Context(), node)
		check(t, err)
		return is
	}
	name := b.Node()
	if !alive(name) || alive("1") || alive(mustOpen(t, newDatabase(t)).Node()) {
		t.Fatal("only the new node on this database is alive")
	}
	heard.await(t, "nodes")
	check(t, b.appendAfter("room", 0, time.Now(), []string{"a"}))
	check(t, b.appendAfter("room", 1, time.Now(), []string{"b", "c"}))
	heard.await(t, "room 3")
	check(t, b.Close())
	for alive(name) {
		heard.await(t, "nodes")
	}
}

func TestANodeRejoinsUnderANewName(t *testing.T) {
	s, heard := mustOpen(t, newDatabase(t)), make(news, 100)
	s.Watch(heard)
	check(t, s.appendAfter("room", 0, time.Now(), []string{"a"}))
	old := s.Node()
	postgres.Stop()
	if s.appendAfter("room", 1, time.Now(), []string{"lost"}) == nil || s.Ready(t.Context()) == nil {
		t.Error("the outage went unnoticed")
	}
	check(t, postgres.Start())
	heard.await(t, "missed")
	heard.await(t, "missed")
	if alive, err := s.Alive(t.Context(), old); alive || err != nil || s.Node() == old {
		t.Errorf("the old name lives on (%v)", err)
	}
	check(t, s.appendAfter("room", 1, time.Now(), []string{"b"}))
	wantLog(t, s, "room", 0, "a", "b")
}

func TestNodesMayStartTogether(t *testing.T) {
	url := newDatabase(t)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if s, err := Open(t.Context(), url); err != nil {
				t.Error(err)
			} else {
				_ = s.Close()
			}
		})
	}
	group.Wait()
}
