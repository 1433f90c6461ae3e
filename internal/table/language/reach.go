package language

import "slices"

// reaches gives each natural way for a list's adjectives and modifiers to
// reach their neighbours. "Red 5s or 6s" has two: the 6s may be red or not.
func reaches(l list[kind], spreads ...func([]kind) []kind) []list[kind] {
	if len(l.members) == 1 {
		return []list[kind]{l}
	}
	l.members = withNouns(l.members)
	if slices.ContainsFunc(l.members, func(k kind) bool { return k.cards() == 0 }) {
		return nil
	}
	ways := []list[kind]{l}
	for _, spread := range spreads {
		for _, way := range ways {
			if wider := spread(slices.Clone(way.members)); sensible(way.members, wider) {
				ways = append(ways, list[kind]{wider, l.separators})
			}
		}
	}
	return ways
}

// withNouns fills in "a red or a black king" and "a red king or a black one".
func withNouns(kinds []kind) []kind {
	kinds = slices.Clone(kinds)
	for i, k := range kinds {
		for _, j := range []int{i + 1, i - 1} {
			if !k.elliptic || j < 0 || j == len(kinds) {
				continue
			}
			other := kinds[j]
			contrasts := k.colour != 0 && other.colour != 0 || k.parity != 0 && other.parity != 0
			if contrasts && !other.elliptic {
				k.noun, k.plural, k.elliptic = other.noun, other.plural, false
				kinds[i] = k
			}
		}
	}
	return kinds
}

func adjectivesForward(kinds []kind) []kind {
	for i := 1; i < len(kinds); i++ {
		from, k := kinds[i-1], &kinds[i]
		if from.elliptic || k.article != noArticle || k.particular || k.headless {
			continue
		}
		k.takeAdjectives(from)
	}
	return kinds
}

func modifierBack(kinds []kind) []kind {
	for i := len(kinds) - 2; i >= 0; i-- {
		from, k := kinds[i+1], &kinds[i]
		// "A king or the queen of hearts" is not about the king of hearts.
		unlike := from.suited && (from.plural != k.plural || from.article == definite && k.article != definite)
		if k.after == 0 && !k.particular && !from.headless && !unlike {
			k.after, k.suited, k.particular = from.after, from.suited, from.particular && from.after != 0 && oneRank(k.cards())
		}
	}
	return kinds
}

// sensible reports whether wider differs from kinds, and still leaves each
// member that changed with something of its own to say.
func sensible(kinds, wider []kind) bool {
	changed := false
	for i, k := range wider {
		if k.cards() == kinds[i].cards() {
			continue
		}
		changed = true
		for j, other := range wider {
			if j != i && within(k.cards(), other.cards()) {
				return false
			}
		}
	}
	return changed
}

// takeAdjectives borrows a neighbour's colour and parity, where it has none and they can apply.
func (k *kind) takeAdjectives(from kind) {
	if k.colour == 0 && wholeRanks(k.cards()) {
		k.colour = from.colour
	}
	if k.parity == 0 && !oneRank(k.cards()) {
		k.parity = from.parity
	}
}
