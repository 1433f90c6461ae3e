//go:build unix

package store

import (
	"context"
	"fmt"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"diplomat/internal/table/room"
)

// fill adds rooms that all have the same log, in one transaction.
func fill(t testing.TB, s *Store, rooms int, events []string, p room.Projection) {
	r := storedRoom{head: len(events), events: map[int]string{}, projection: p}
	for i, data := range events {
		r.events[i+1] = data
	}
	check(t, s.transact(t.Context(), func(ctx context.Context, tx transaction) error {
		for i := range rooms {
			// Like real names, these come in no order.
			r.id = fmt.Sprintf("%08x", uint32(i)*2654435761)
			_, err := r.write(ctx, tx, time.Now())
			check(t, err)
		}
		return nil
	}))
}

// BenchmarkLookingAfterRooms reports CPU time, for rooms of 70 events in SQLite.
func BenchmarkLookingAfterRooms(b *testing.B) {
	cpu := func() float64 {
		var used syscall.Rusage
		check(b, syscall.Getrusage(syscall.RUSAGE_SELF, &used))
		return time.Duration(used.Utime.Nano() + used.Stime.Nano()).Seconds()
	}
	for _, rooms := range []int{2000, 20_000} {
		b.Run(fmt.Sprint(rooms), func(b *testing.B) {
			folder, ctx := b.TempDir(), b.Context()
			s := mustOpen(b, filepath.Join(folder, "rooms.db"))
			fill(b, s, rooms, realLog(b), room.Projection{Phase: "playing", Names: []string{"Ada", "Bö", "Basil"}})
			measure := func(what string, times int, work func() (any, error)) {
				start := cpu()
				for range times {
					_, err := work()
					check(b, err)
				}
				b.ReportMetric((cpu()-start)/float64(times), what+"-s")
			}
			backup := filepath.Join(folder, "backup.db")
			measure("list", 50, func() (any, error) { return s.Rooms(ctx) })
			measure("backup", 1, func() (any, error) { return Backup(ctx, backup, s) })
			measure("restore", 1, func() (any, error) {
				return Copy(ctx, mustOpen(b, filepath.Join(folder, "new.db")), mustOpen(b, backup))
			})
		})
	}
}
