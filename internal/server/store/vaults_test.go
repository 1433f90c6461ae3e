//go:build unix

package store

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"
)

var roomy = Space{Each: 1 << 30, Total: 1 << 30}

// add stores batches one after another, and returns the cursor after each.
func add(t *testing.T, s *Store, vault string, after Cursor, batches ...string) (cursors []Cursor) {
	t.Helper()
	for _, data := range batches {
		page, err := s.AddBatch(t.Context(), Batch{Vault: vault, After: after, Data: []byte(data)}, roomy, time.Now())
		if err != nil || !page.Stored {
			t.Fatalf("adding %.20q: %+v, %v", data, page, err)
		}
		after = page.Cursor
		cursors = append(cursors, after)
	}
	return cursors
}

func wantBatches(t *testing.T, s *Store, vault string, after Cursor, lost bool, want ...string) Page {
	t.Helper()
	page, err := s.ReadVault(t.Context(), vault, after, time.Now())
	if err != nil || page.Lost != lost || !slices.EqualFunc(page.Batches, want, func(a []byte, b string) bool { return string(a) == b }) {
		t.Fatalf("read %.20q, lost %t, %v; want %.20q, lost %t", page.Batches, page.Lost, err, want, lost)
	}
	return page
}

// wantTrueTotal compares the running totals with the rows themselves.
func wantTrueTotal(t *testing.T, s *Store) {
	t.Helper()
	var total, vaults, rows int64
	check(t, queryRow(t.Context(), s.backend, `SELECT bytes, (SELECT coalesce(sum(bytes), 0) FROM vaults),
		(SELECT count(*) * $1 + coalesce(sum(length(data)), 0) FROM batches) + (SELECT count(*) * $1 FROM vaults) FROM vault_total`,
		[]any{RowBytes}, &total, &vaults, &rows))
	if total != rows || vaults != rows {
		t.Errorf("the total is %d, the vaults say %d, and the rows hold %d", total, vaults, rows)
	}
}

func TestABatchIsStoredOnceAndOnlyAtTheEnd(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s := mustOpen(t, source)
		wantBatches(t, s, "v", Cursor{}, false)
		at := add(t, s, "v", Cursor{}, "one", "two\x00\xff")
		if late := add(t, s, "v", Cursor{}, "one"); late[0] != at[0] {
			t.Errorf("a doubled request got %v, and the first %v", late, at)
		}
		page, err := s.AddBatch(t.Context(), Batch{Vault: "v", After: at[0], Data: []byte("rival")}, roomy, time.Now())
		if err != nil || page.Stored || len(page.Batches) != 1 || page.Cursor != at[1] {
			t.Errorf("a device that is behind got %+v, %v", page, err)
		}
		wantBatches(t, s, "v", Cursor{}, false, "one", "two\x00\xff")
		wantBatches(t, s, "v", at[1], false)
		wantBatches(t, s, "other", at[1], true)
		wantTrueTotal(t, s)
	})
}

func TestRacingDevicesAllGetTheirTurn(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		nodes := []*Store{mustOpen(t, source)}
		if IsPostgres(source) {
			nodes = append(nodes, mustOpen(t, source))
		}
		changed, stop := nodes[len(nodes)-1].FollowVault("quiet")
		defer stop()
		add(t, nodes[0], "quiet", Cursor{}, "news")
		<-changed

		var group sync.WaitGroup
		for device := range 4 {
			group.Go(func() {
				var page Page
				for sent := 0; sent < 5; {
					var err error
					batch := Batch{Vault: "v", After: page.Cursor, Data: fmt.Append(nil, device, sent)}
					if page, err = nodes[device%len(nodes)].AddBatch(t.Context(), batch, roomy, time.Now()); err != nil || page.Lost {
						t.Errorf("%+v, %v", page, err)
						return
					} else if page.Stored {
						sent++
					}
				}
			})
		}
		group.Wait()
		page, err := nodes[0].ReadVault(t.Context(), "v", Cursor{}, time.Now())
		slices.SortFunc(page.Batches, bytes.Compare)
		if err != nil || page.Count != 20 || len(slices.CompactFunc(page.Batches, bytes.Equal)) != 20 {
			t.Errorf("%+v, %v", page, err)
		}
		wantTrueTotal(t, nodes[0])
	})
}

func TestASnapshotReplacesTheBeginning(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s := mustOpen(t, source)
		// One transaction fills it, since a thousand would each wait for the disk.
		var at []Cursor
		check(t, s.transact(t.Context(), func(ctx context.Context, tx transaction) error {
			v := vault{id: "v"}
			for range keptChains + 2 {
				at = append(at, v.end.after([]byte("old")))
				check(t, v.add(ctx, tx, Batch{Data: []byte("old")}, at[len(at)-1], roomy, 0, time.Now()))
				v.used = 1
			}
			return nil
		}))
		through := at[len(at)-1]
		last := Batch{Vault: "v", After: add(t, s, "v", through, "first half", "another's")[1], Drop: through, Data: []byte("second half")}
		for range 2 {
			// It shrinks the vault, so it is taken even where there is no room.
			if page, err := s.AddBatch(t.Context(), last, Space{}, time.Now()); err != nil || !page.Stored || page.Count != 3 {
				t.Fatalf("%+v, %v", page, err)
			}
		}
		for after, lost := range map[Cursor]bool{{}: false, at[1]: true, at[2]: false, through: false} {
			wantBatches(t, s, "v", after, lost, "first half", "another's", "second half")
		}
		wantTrueTotal(t, s)
	})
}

func TestALongVaultComesInPages(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s, big := mustOpen(t, source), string(make([]byte, pageBytes/2+1))
		add(t, s, "v", Cursor{}, big, big, "last")
		first := wantBatches(t, s, "v", Cursor{}, false, big, big)
		if second := wantBatches(t, s, "v", first.Cursor, false, "last"); !first.More || second.More {
			t.Errorf("more: %t, then %t", first.More, second.More)
		}
	})
}

func TestGoingBackToABackupIsNoticedEvenAfterOthersHaveWritten(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s, path := mustOpen(t, source), filepath.Join(t.TempDir(), "backup.db")
		kept := add(t, s, "v", Cursor{}, "one")[0]
		_, err := Backup(t.Context(), path, s)
		check(t, err)
		ahead := add(t, s, "v", kept, "two", "same")[1]

		back := mustOpen(t, path)
		wantBatches(t, back, "v", ahead, true, "one")
		add(t, back, "v", kept, "other", "same", "more")
		wantBatches(t, back, "v", ahead, true, "one", "other", "same", "more")
		wantTrueTotal(t, back)
	})
}

func TestAnEndedVaultStaysEnded(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s, ctx, now := mustOpen(t, source), t.Context(), time.Now()
		before := mustOpen(t, filepath.Join(t.TempDir(), "before.db"))
		at := add(t, s, "v", Cursor{}, "one")[0]
		add(t, before, "v", Cursor{}, "one")
		for _, why := range []string{"changed", "deleted"} {
			if ended, err := s.EndVault(ctx, "v", why, Space{}, now); err != nil || ended != "changed" {
				t.Fatal(ended, err)
			}
		}
		// Neither time nor a backup from either side of its end brings it back.
		_, err := s.ExpireVaults(ctx, now.Add(time.Hour))
		check(t, err)
		for _, pair := range [][2]*Store{{s, before}, {before, s}} {
			_, err := Copy(ctx, pair[0], pair[1])
			check(t, err)
			for _, after := range []Cursor{{}, at} {
				page, err := pair[0].AddBatch(ctx, Batch{Vault: "v", After: after, Data: []byte("one")}, roomy, now)
				if err != nil || page.Stored || page.Lost || page.Ended != "changed" || len(page.Batches) > 0 {
					t.Errorf("%+v, %v", page, err)
				}
			}
			wantTrueTotal(t, pair[0])
		}
	})
}

func TestLimitsRefuseAndLoseNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s, space := mustOpen(t, source), Space{Each: 9000, Total: 10_000}
		try := func(vault string, after Cursor, size int) (Cursor, error) {
			page, err := s.AddBatch(t.Context(), Batch{Vault: vault, After: after, Data: make([]byte, size)}, space, time.Now())
			return page.Cursor, err
		}
		at, err := try("v", Cursor{}, 7000)
		check(t, err)
		_, err = try("v", at, 2000)
		wantError(t, err, ErrVaultFull)
		_, err = try("stranger", Cursor{}, 1000)
		wantError(t, err, ErrNoSpace)
		at, err = try("v", at, 1000)
		check(t, err)
		space.Each = 1 << 20
		_, err = try("v", at, 2000)
		wantError(t, err, ErrNoSpace)
		wantBatches(t, s, "v", Cursor{}, false, string(make([]byte, 7000)), string(make([]byte, 1000)))
		wantTrueTotal(t, s)
	})
}

func TestOnlyUnusedVaultsExpire(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s, later := mustOpen(t, source), time.Now().Add(1000*time.Hour)
		at := add(t, s, "unused", Cursor{}, "one")[0]
		add(t, s, "read", Cursor{}, "one")
		_, err := s.ReadVault(t.Context(), "read", at, later)
		check(t, err)
		if n, err := s.ExpireVaults(t.Context(), later.Add(-time.Hour)); n != 1 || err != nil {
			t.Fatal(n, err)
		}
		wantBatches(t, s, "unused", at, true)
		wantBatches(t, s, "read", Cursor{}, false, "one")
		wantTrueTotal(t, s)
	})
}
