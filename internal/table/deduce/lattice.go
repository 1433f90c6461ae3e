package deduce

import (
	"math"

	"diplomat/card"
	"diplomat/table"
)

// rooms packs how many more cards each seat needs, a byte a seat.
type rooms uint64

func oneRoom(s table.Seat) rooms    { return 1 << (8 * (s - 1)) }
func (r rooms) of(s table.Seat) int { return int(r >> (8 * (s - 1)) & 0xff) }

// link joins an index into one list of rooms to an index into the next.
type link struct{ from, to int32 }

// links are, for each seat, the ways that it can take the next card.
type links [table.MaxPlayers + 1][]link

// nextRooms gives a card to each of the takers in turn. Both lists are sorted,
// so this is a merge. No seat is left needing more cards than its supply:
// one subtraction compares all eight bytes (SWAR), each borrowing from its sign bit.
func nextRooms(before []rooms, takers []table.Seat, supply rooms) (after []rooms, ways links) {
	const none, signs = math.MaxUint64, 0x8080808080808080
	var at [table.MaxPlayers]int
	var heads [table.MaxPlayers]rooms
	advance := func(i int) {
		for s := takers[i]; at[i] < len(before); at[i]++ {
			if heads[i] = before[at[i]] - oneRoom(s); before[at[i]].of(s) > 0 && ((supply|signs)-heads[i])&signs == signs {
				return
			}
		}
		heads[i] = none
	}
	for i, s := range takers {
		ways[s] = make([]link, 0, len(before))
		advance(i)
	}
	after = make([]rooms, 0, len(before)+len(before)/2)
	for {
		least := rooms(none)
		for _, head := range heads[:len(takers)] {
			least = min(least, head)
		}
		if least == none {
			return after, ways
		}
		for i, s := range takers {
			if heads[i] == least {
				ways[s] = append(ways[s], link{int32(at[i]), int32(len(after))})
				at[i]++
				advance(i)
			}
		}
		after = append(after, least)
	}
}

// supply counts, for each seat, the cards among those given that it may hold.
func (k *Knowledge) supply(cards card.Set) (supply rooms) {
	for s := table.Seat(1); s <= k.players; s++ {
		supply += oneRoom(s) * rooms((k.May[s] & cards).Len())
	}
	return supply
}

var factorials = func() (f [53]float64) {
	f[0] = 1
	for n := 1; n < len(f); n++ {
		f[n] = f[n-1] * float64(n)
	}
	return f
}()

// fillings counts the ways to fill the rooms with cards that can go anywhere.
func (r rooms) fillings(cards int) float64 {
	ways := factorials[cards]
	for ; r != 0; r >>= 8 {
		ways /= factorials[r&0xff]
	}
	return ways
}
