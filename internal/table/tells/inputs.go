package tells

import (
	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/posterior"
	"diplomat/table"
)

// The network's inputs come in groups, each with one input for every
// combination of a few small numbers. These are the rows at which they start.
// After any change here, fit the bots again.
const (
	byTrait     = 1
	byTable     = byTrait + traits*traitLevels*traitLevels
	byBreadth   = byTable + 4*4
	byRivals    = byBreadth + 5*6*2
	byRest      = byRivals + 5*3*2
	byNamed     = byRest + (farthest+1)*3*3*2
	byDistance  = byNamed + int(shapes)*2*3*3*2
	byLength    = byDistance + (farthest+1)*int(places)*2*2*2
	byOthers    = byLength + 5*int(shapes)*2
	bySuitOrder = byOthers + 3*2*2*5
	// Rows is the size of a network that reads tells.
	Rows = bySuitOrder + 2*2
)

// StyleInputs appends the inputs that are on for a seat, whatever it holds.
func (o *Observer) StyleInputs(on []uint16, k *deduce.Knowledge, s table.Seat) []uint16 {
	for i, counts := range o.Players[s].style.traits(k, s) {
		on = append(on, uint16(byTrait+(i*traitLevels+traitLevel(counts[0]))*traitLevels+traitLevel(counts[1])))
	}
	return append(on, uint16(byTable+min(int(k.Players())-3, 3)*4+o.unclaimed.Len()/4))
}

// HoldingInputs appends the inputs that are on if a seat was dealt that holding.
func (o *Observer) HoldingInputs(on []uint16, k *deduce.Knowledge, s table.Seat, r card.Rank, h posterior.Holding) []uint16 {
	p := &o.Players[s]
	wanted, contested := o.namedByRivals(s, r)
	mentioned := bit(p.Mentioned.Has(r))
	on = append(on,
		uint16(byBreadth+(h.Len()*6+min(p.Mentioned.Len(), 5))*2+mentioned),
		uint16(byRivals+(h.Len()*3+bit(contested)+bit(h&wanted != 0))*2+mentioned))
	for age, rest := range p.ranks[r].rests {
		if rest.far != nil {
			on = append(on, uint16(byRest+((int(rest.far[h])*3+rest.attention)*3+min(rest.turns/2, 2))*2+age))
		}
	}
	for i := range p.ranks[r].mentions {
		on = p.ranks[r].mentions[i].inputs(on, k, s, h)
	}
	return on
}

func (m *Mention) inputs(on []uint16, k *deduce.Knowledge, s table.Seat, h posterior.Holding) []uint16 {
	held, lacked := min((m.named&m.doubt&h).Len(), 2), min((m.named&m.doubt&^h).Len(), 2)
	mixed, own := bit(m.others != 0), bit(held > 0)
	on = append(on,
		uint16(byNamed+(((int(m.shape)*2+mixed)*3+held)*3+lacked)*2+bit(m.again)),
		uint16(byDistance+(((int(m.far[h])*int(places)+int(m.place))*2+mixed)*2+own)*2+bit(m.shape == request)),
		uint16(byLength+(h.Len()*int(shapes)+int(m.shape))*2+bit(m.contested)))
	if m.others != 0 {
		// Whether the other cards are the asker's is often known to the reader, and tells which one is the decoy.
		theirs := bit(m.others&k.May[s] != 0) + bit(m.others&k.Has[s] != 0)
		on = append(on, uint16(byOthers+((theirs*2+own)*2+bit(m.others.Len() > 1))*5+h.Len()))
	}
	if m.named.Len() == 1 && m.place != continues {
		on = append(on, uint16(bySuitOrder+2*bit((m.named-1)&m.doubt&^h != 0)+own))
	}
	return on
}
