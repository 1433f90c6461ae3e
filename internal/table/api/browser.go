package api

import (
	"context"
	"maps"

	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/room"
)

// BrowserCalls adds to [Calls] those that a page only ever makes of its own engine.
var BrowserCalls = func() map[string]Call {
	calls := map[string]Call{"puzzle": local(present.Puzzle), "puzzleAdvice": local(present.PuzzleAdvice)}
	calls["puzzleUnfold"] = local(present.PuzzleUnfolding)
	calls["notebook"] = costly(largestRecord, room.Studying, pastNotebook)
	calls["habits"] = costly(largestRecord, room.Studying, present.Habits)
	maps.Copy(calls, Calls)
	return calls
}()

func local[In, Out any](answer func(In) (Out, error)) Call {
	return newCall(LargestMessage, func(_ context.Context, _ *room.Hub, _ room.Budget, in In) (Out, error) { return answer(in) })
}

func pastNotebook(ctx context.Context, q protocol.NotebookQuery) (*protocol.Notebook, error) {
	record, err := present.NewStudy(ctx, protocol.RecordQuery{Record: q.Record, Seat: q.Seat})
	if err != nil {
		return nil, err
	}
	return record.Notebook(q.Step)
}
