package present

import (
	"context"

	"diplomat/internal/protocol"
	"diplomat/table"
)

var errNoReview = protocol.Errorf(protocol.Forbidden, "This is not available yet.")

func proof(table.View, string, int) (*protocol.Proof, error) { return nil, errNoReview }

func hint(table.View, []string) *protocol.Hint { return nil }

// Review is not available yet.
func (s *Study) Review(context.Context) (*protocol.Review, error) { return nil, errNoReview }
