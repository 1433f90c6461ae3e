package value

import (
	"diplomat/card"
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/solitaire"
)

// Feature is the index of a row of weights.
type Feature uint16

// How a card in a pile lies on the cards under it.
const (
	atBottom    = iota
	builtClean  // built in one run from the bottom
	builtOnMess // built, with a break further down
	belowAll    // not built, but no higher than any card under it
	aboveLower  // not built, and over a lower card
	seatings
)

const (
	blockings   = 3 // covers no lower card of its suit; one that has a twin; one that it needs
	burials     = 4 * 3
	wasteDepths = 6
	stockSizes  = packed.TalonSize/2 + 1
	wasteSizes  = 48
	wasteBlock  = 13*blockings*2*wasteDepths + urgencies*wasteDepths + wasteSizes
)

// The first row of each kind of feature. Changing these outdates every file of
// weights.
const (
	seatingRows    = 0
	burialRows     = seatingRows + 13*seatings*blockings
	shapeRows      = burialRows + urgencies*burials
	supplyRows     = shapeRows + 13*4*4
	wasteRows      = supplyRows + supplies*2
	foundationRows = wasteRows + 2*wasteBlock
	stockSizeRows  = foundationRows + 14*15/2
	stockRankRows  = stockSizeRows + 3*stockSizes
	freedomRows    = stockRankRows + 13*9
	// Features is the number of rows.
	Features = freedomRows + 5*3*9
)

var (
	runLengthOf  = buckets(2, 3, 5)
	wasteDepthOf = buckets(1, 2, 4, 8, 14)
	// lowerInSuit holds the cards that must be home before each card.
	lowerInSuit = func() (lower [64]card.Set) {
		for c := range card.Deck.All() {
			lower[c] = card.OfSuit(c.Suit()) & (1<<c - 1)
		}
		return lower
	}()
)

// covered tracks the cards under the one being described.
type covered struct{ some, every card.Set }

// blocking rates how c blocks its own way home, and then counts it as covered.
func (under *covered) blocking(c card.Card, once card.Set) (level Feature) {
	lower := lowerInSuit[c&63]
	if under.some&lower != 0 {
		level = 1
	}
	if under.every&lower != 0 {
		level = 2
	}
	bit := card.Set(1) << (c & 63)
	under.every |= (under.some | once) & bit
	under.some |= bit
	return level
}

func (o *outlook) pileFeatures(b *packed.Board, pile packed.Pile, cards *[16]card.Card, list []Feature) []Feature {
	var (
		under  covered
		breaks uint // a bit for each card that is not built on the one under it
	)
	height, lowest, runs := pile.Height(), card.Card(255), Feature(1)
	inRun := height - pile.Run()
	for i, c := range cards[:height] {
		var seating Feature
		switch {
		case i == 0:
		case i > inRun || b.Fits(c, cards[(i-1)&15]):
			seating = min(runs, builtOnMess)
		case c>>2 <= lowest>>2:
			seating, runs, breaks = belowAll, runs+1, breaks|1<<(i&15)
		default:
			seating, runs, breaks = aboveLower, runs+1, breaks|1<<(i&15)
		}
		lowest = min(lowest, c)
		list = append(list, seatingRows+(Feature(c>>2)*seatings+seating)*blockings+under.blocking(c, o.once))
	}
	var runsAbove, cardsAbove Feature
	for i := height - 1; i >= 0; i-- {
		list = append(list, burialRows+Feature(o.urgency[cards[i&15]&63])*burials+runsAbove*3+min(cardsAbove, 2))
		if cardsAbove++; breaks>>(i&15)&1 != 0 {
			runsAbove, cardsAbove = runsAbove+1, 0
		}
	}
	top := pile.Top()
	return append(list,
		shapeRows+(Feature(top>>2)*4+runs-1)*4+Feature(runLengthOf[pile.Run()]),
		supplyRows+Feature(o.supply[top])*2+min(runs-1, 1))
}

func (o *outlook) wasteFeatures(b *packed.Board, waste packed.Talon, list []Feature) []Feature {
	rows := Feature(wasteRows)
	if o.redeal {
		rows += wasteBlock
	}
	above := waste.Len()
	list = append(list, rows+Feature(min(above, wasteSizes-1)))
	rows += wasteSizes
	var under covered
	previous := card.Card(63)
	for ; !waste.Empty(); waste = waste.Rest() {
		c := b.Cards[waste.First()&127]
		above--
		depth, kind := Feature(wasteDepthOf[above&127]), (Feature(c>>2)*blockings+under.blocking(c, o.once))*2
		if b.Fits(previous, c) {
			kind++
		}
		list = append(list, rows+kind*wasteDepths+depth, rows+(13*blockings*2+Feature(o.urgency[c&63]))*wasteDepths+depth)
		previous = c
	}
	return list
}

// freedom describes the piles together: spaces, the variety of their tops, and
// whether the waste's top card can move.
func freedom(b *packed.Board, p *packed.Position) Feature {
	var tops card.Set
	spaces := Feature(solitaire.Piles)
	for _, pile := range &p.Piles {
		if pile != 0 {
			spaces--
			tops |= 1 << pile.Top()
		}
	}
	accepted := b.Kin(tops) >> 4
	variety := accepted.Len()
	if !b.InSuit {
		variety /= 4
	}
	var waste Feature
	if c, ok := b.WasteTop(p); ok && accepted.Has(c) {
		waste = 1
	} else if ok {
		waste = 2
	}
	return freedomRows + (min(spaces, 4)*3+waste)*9 + Feature(variety)
}

// Describe appends all of a position's features to list, and returns its phase.
func Describe(b *packed.Board, p *packed.Position, list []Feature) ([]Feature, int) {
	var o outlook
	list = o.describe(b, p, new(stockCount), list)
	for _, pile := range p.Piles {
		if pile != 0 {
			var cards [16]card.Card
			pile.Unpack(&cards)
			list = o.pileFeatures(b, pile, &cards, list)
		}
	}
	return append(o.wasteFeatures(b, p.Waste(), list), freedom(b, p)), int(o.phase)
}
