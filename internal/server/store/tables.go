package store

import "context"

func tempo(slow bool) string {
	if slow {
		return "slow"
	}
	return "live"
}

// OpenTable names the room that seats strangers now, and the one before it. Either may be empty, or gone.
func (s *Store) OpenTable(ctx context.Context, slow bool) (filling, previous string, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	err = queryRow(ctx, s.backend, `SELECT room, previous FROM open_tables WHERE tempo = $1`, []any{tempo(slow)}, &filling, &previous)
	return filling, previous, err
}

// ReplaceOpenTable does nothing if another has replaced that room first, so that all nodes fill the same table.
func (s *Store) ReplaceOpenTable(ctx context.Context, slow bool, old, next string) error {
	_, err := s.exec(ctx, `INSERT INTO open_tables (tempo, room, previous) VALUES ($1, $2, $3)
		ON CONFLICT (tempo) DO UPDATE SET room = $2, previous = $3 WHERE open_tables.room = $3`, tempo(slow), next, old)
	return err
}
