package bridge

import (
	"diplomat/internal/message"
	"diplomat/internal/solitaire/advice"
	"diplomat/internal/solitaire/session"
	"diplomat/solitaire"
)

// The numbers that the page needs.
const (
	FirstFoundation = session.FirstFoundation
	Waste           = session.Waste
	Stock           = session.Stock
	AllCards        = solitaire.Cards
)

// View is the open game, as the page draws and saves it.
type View struct {
	session.Frame
	Game solitaire.Variant
	// Empty for a layout with no number.
	Deal        string
	Layout      string
	Record      string
	Moves       []solitaire.Move
	Steps       []string
	Done        int
	Status      solitaire.Status
	Home        int
	RedealsLeft int
	// The slot whose top card moved last.
	Last session.Slot
}

func viewOf(s *session.Session) View {
	game := s.Game()
	steps, done := s.History()
	return View{
		Frame: s.Frame(), Game: game.Layout().Variant, Deal: s.Deal(), Layout: game.Layout().String(),
		Record: game.Record(), Moves: game.Moves(), Steps: steps, Done: done,
		Status: game.Status(), Home: game.Home(), RedealsLeft: game.View().RedealsLeft, Last: s.Last(),
	}
}

// Pointer is an action as it is shown on the board.
type Pointer struct {
	Moves []solitaire.Move
	From  session.Slot
	To    session.Slot
	// How many cards it carries.
	Count int
	// An order with no full stop.
	Words message.Message
}

func pointerTo(game *solitaire.Game, a advice.Action) Pointer {
	from, to := session.Locate(game, a.Moves[0])
	if a.To.IsPile() {
		to = session.Slot(a.To)
	}
	return Pointer{a.Moves, from, to, len(a.Cards), a.Words()}
}

func pointerToMove(game *solitaire.Game, m solitaire.Move) Pointer {
	return pointerTo(game, advice.Actions(game, []solitaire.Move{m})[0])
}
