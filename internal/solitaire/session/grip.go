package session

import (
	"diplomat/card"
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
	"diplomat/solitaire"
)

// Grip is the top Count cards of a slot. A Count of 0 is the top card, or as
// much of a run as the target needs.
type Grip struct {
	Slot  Slot
	Count int
}

// Move carries the gripped cards to a slot. Any foundation stands for the right one.
func (s *Session) Move(g Grip, to Slot) (Outcome, error) {
	moves, err := s.plan(g, to)
	if err != nil {
		return Outcome{}, err
	}
	return s.Play(moves...)
}

// Targets lists the slots that take the gripped cards. The error says why the
// cards cannot be lifted at all.
func (s *Session) Targets(g Grip) ([]Slot, error) {
	if _, err := s.lift(g); err != nil {
		return nil, err
	}
	var targets []Slot
	for to := range FirstFoundation + 1 {
		if moves, err := s.plan(g, to); err == nil {
			_, target := Locate(s.game, moves[0])
			if to.isPile() {
				target = to
			}
			targets = append(targets, target)
		}
	}
	return targets, nil
}

// Tap carries the gripped cards to their best place: a foundation, else a card,
// else a space. Among equals it takes the next to the right, so that tapping a
// card again and again visits them all.
func (s *Session) Tap(g Grip) (Outcome, error) {
	g.Count = max(g.Count, 1)
	targets, err := s.Targets(g)
	if err != nil {
		return Outcome{}, err
	}
	if len(targets) == 0 {
		return Outcome{}, s.whyNowhere(g)
	}
	frame := s.Frame()
	cost := func(to Slot) int {
		distance := int(to)
		if g.Slot.isPile() {
			distance = int(to-g.Slot+solitaire.Piles) % solitaire.Piles
		}
		switch {
		case to.isFoundation():
			return -1
		case len(frame.Cards[to]) == 0:
			return solitaire.Piles + distance
		}
		return distance
	}
	best := targets[0]
	for _, to := range targets {
		if cost(to) < cost(best) {
			best = to
		}
	}
	return s.Move(g, best)
}

func (s *Session) whyNowhere(g Grip) error {
	cards, _ := s.lift(g)
	for to, pile := range s.game.View().Piles {
		if Slot(to) != g.Slot && (len(pile) == 0 || s.rules().Fits(cards[0], pile[len(pile)-1])) {
			_, err := s.plan(g, Slot(to))
			return err
		}
	}
	switch c := cards[0]; {
	case c.Rank() == card.King:
		return message.New("solNo.needsSpace", "card", cardwords.The(c))
	case s.rules().InSuit:
		return message.New("solNo.needsCard", "card", cardwords.The(c), "under", cardwords.The(card.New(c.Rank()+1, c.Suit())))
	default:
		return message.New("solNo.needsRank", "card", cardwords.The(c), "rank", cardwords.Rank(c.Rank()+1))
	}
}

func (s *Session) rules() solitaire.Rules { return s.game.Layout().Variant.Rules() }

// lift returns the gripped cards, bottom first.
func (s *Session) lift(g Grip) ([]card.Card, error) {
	if g.Slot < 0 || g.Slot >= Stock {
		return nil, message.New("solNo.onlyByDraw")
	}
	cards, count := s.Frame().Cards[g.Slot], max(g.Count, 1)
	if count > len(cards) {
		return nil, message.New("solNo.noCard")
	}
	cards = cards[len(cards)-count:]
	for i, c := range cards[1:] {
		if !g.Slot.isPile() || !s.rules().Fits(c, cards[i]) {
			return nil, message.New("solNo.covered", "card", cardwords.The(cards[0]), "top", cardwords.The(cards[count-1]))
		}
	}
	return cards, nil
}

// plan returns the legal single moves that carry the gripped cards to a slot.
func (s *Session) plan(g Grip, to Slot) ([]solitaire.Move, error) {
	if g.Count == 0 {
		g.Count = s.fittingCount(g.Slot, to)
	}
	cards, err := s.lift(g)
	if err != nil {
		return nil, err
	}
	m := solitaire.Move{From: solitaire.Place(g.Slot), To: solitaire.Place(to)}
	if g.Slot == Waste {
		m.From = solitaire.Waste
	} else if g.Slot.isFoundation() {
		m.From, m.Card = solitaire.Foundation, cards[0]
	}
	switch {
	case to.isFoundation() && g.Slot.isFoundation():
		return nil, message.New("solNo.alreadyHome", "card", cardwords.The(cards[0]))
	case to.isFoundation() && len(cards) > 1:
		return nil, message.New("solNo.oneAtATime")
	case to.isFoundation():
		m.To = solitaire.Foundation
	case !to.isPile():
		return nil, message.New("solNo.notOnTalon")
	case len(cards) > 1 && to != g.Slot:
		return s.planRun(cards, m)
	}
	return []solitaire.Move{m}, s.game.Check(m)
}

// fittingCount returns how many cards of a run must move for it to fit a pile.
func (s *Session) fittingCount(from, to Slot) int {
	if !to.isPile() || to == from {
		return 1
	}
	target := s.Frame().Cards[to]
	for count := 1; len(target) > 0; count++ {
		cards, err := s.lift(Grip{from, count})
		if err != nil {
			break
		}
		if s.rules().Fits(cards[0], target[len(target)-1]) {
			return count
		}
	}
	return 1
}
