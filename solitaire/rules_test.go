package solitaire

import (
	"strings"
	"testing"

	"diplomat/card"
)

// scene builds a game from "PILES | WASTE | STOCK | FOUNDATION TOPS". It need
// not hold every card, so that a rule can be shown with only the cards it concerns.
func scene(t *testing.T, v Variant, text string) *Game {
	t.Helper()
	parts := append(strings.Split(text, "|"), "", "", "")
	cards := func(text string) []card.Card {
		list, err := card.ParseList(text)
		if err != nil {
			t.Fatal(err)
		}
		return list
	}
	l := Layout{Variant: v, Stock: cards(parts[1] + " " + parts[2])}
	for i, pile := range strings.Split(parts[0], "/") {
		l.Piles[i] = cards(pile)
	}
	g := &Game{layout: l, now: newPosition(l)}
	g.now.inWaste = uint8(len(cards(parts[1])))
	for _, top := range cards(parts[3]) {
		pair := &g.now.foundations[top.Suit()]
		pair[0], pair[1] = max(pair[0], top.Rank()), min(pair[0], top.Rank())
	}
	return g
}

func describeScene(g *Game) string {
	piles := make([]string, Piles)
	for i := range piles {
		piles[i] = card.Join(g.now.pile(Pile(i)))
	}
	var tops []card.Card
	for suit, pair := range g.now.foundations {
		for _, rank := range pair {
			if rank > 0 {
				tops = append(tops, card.New(rank, card.Suit(suit)))
			}
		}
	}
	parts := []string{strings.TrimRight(strings.Join(piles, "/"), "/"), card.Join(g.now.waste()), card.Join(g.now.stock()), card.Join(tops)}
	return strings.TrimRight(strings.Join(parts, "|"), "|")
}

func TestRules(t *testing.T) {
	for _, c := range []struct {
		game                Variant
		before, moves, want string
	}{
		{Diplomat, "9C/8H", "2-1", "9C,8H"},
		{Diplomat, "9C/7H", "2-1", "the 7 of hearts cannot go on the 9 of clubs: piles build down by one rank"},
		{Diplomat, "AC/KH", "2-1", "the king of hearts cannot go on the ace of clubs: piles build down by one rank"},
		{Diplomat, "TC/9H,8H", "2-1", "the 8 of hearts cannot go on the 10 of clubs: piles build down by one rank"},
		{Diplomat, "9C|2D", "1-3 w-1", "2D//9C"},
		{Diplomat, "9C", "1-1", "the 9 of clubs is already on pile 1"},
		{Diplomat, "9C", "2-1", "pile 2 is empty"},
		{Diplomat, "9C", "w-1", "the waste is empty"},
		{Diplomat, "AH/AH/2H|2H", "1-f 2-f 3-f w-f", "|||2H,2H"},
		{Diplomat, "2H/2H|||AH", "1-f 2-f", "the 2 of hearts needs the ace of hearts on top of a foundation"},
		{Diplomat, "8C|||7H,3H", "fh7-1 fh3-2", "8C,7H/3H|||6H,2H"},
		{Diplomat, "8C|||7H", "fh6-2", "the 6 of hearts is not on top of a foundation"},
		{Diplomat, "|||AS", "fsa-8", "///////AS"},
		{Diplomat, "9C||2D,3D", "d", "9C|2D|3D"},
		{Diplomat, "9C|2D", "d", "the stock is empty"},
		{Diplomat, "9C|2D", "r", "this game has no redeal"},
		{RowsOfFour, "9C|2D,8S,3D", "r d d w-1 d r", "9C,8S||2D,3D"},
		{RowsOfFour, "9C|2D", "r d r d r", "no redeal is left"},
		{RowsOfFour, "9C|2D|3D", "r", "a redeal needs an empty stock"},
		{RowsOfFour, "9C", "r", "the waste is empty"},
		{FortyAndEight, "9C/8C", "2-1", "9C,8C"},
		{FortyAndEight, "9C/8H", "2-1", "the 8 of hearts cannot go on the 9 of clubs: piles build down in suit"},
		{FortyAndEight, "9C|2D", "r d r", "no redeal is left"},
		{Congress, "9C/8H|2D,3D|4D", "2-1", "9C,8H/3D|2D|4D"},
		{Congress, "9C/AH||4D,5D", "2-f", "9C/4D||5D|AH"},
		{Congress, "9C/8H", "2-1 1-2", "9C/8H"},
		{Diplomat, "KS|||KC,KC,KD,KD,KH,KH,KS,QS", "1-f fsk-1", "the game is already won"},
	} {
		g := scene(t, c.game, c.before)
		start := describeScene(g)
		moves, err := ParseMoves(c.moves)
		if err != nil {
			t.Fatal(err)
		}
		err = g.Play(moves...)
		got := describeScene(g)
		if err != nil {
			if got != start || len(g.Moves()) > 0 {
				t.Errorf("%s, then %s: a refusal changed the game to %s", c.before, c.moves, got)
			}
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%v %s, then %s:\n got %s\nwant %s", c.game, c.before, c.moves, got, c.want)
		}
	}
}

func TestLegalListsEveryMoveOnce(t *testing.T) {
	g := scene(t, Diplomat, "4C/KC/KC/KD/KD/KH,AS|3D|5D|3H,3H")
	want := "d 1-7 1-8 2-7 2-8 3-7 3-8 4-7 4-8 5-7 5-8 6-f 6-7 6-8 w-1 w-7 w-8 fh3-1 fh3-7 fh3-8"
	if got := JoinMoves(g.Legal()); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestStuckComesFromTheLegalMoves(t *testing.T) {
	const blocked = "KC/KC/KD/KD/KH/KH/KS/5S|9D"
	for text, want := range map[string]Status{blocked: Stuck, blocked + "||4H": Playing, blocked + "|9H": Playing} {
		if got := scene(t, Diplomat, text).Status(); got != want {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
}

func TestMalformedMovesAreRefused(t *testing.T) {
	g := Start(Diplomat, NumberOf(1))
	for _, m := range []Move{{From: Stock}, {To: Waste}, {From: 200}, {From: Foundation, Card: 99}, {To: Foundation, Card: 1}} {
		if g.Play(m) == nil {
			t.Errorf("%+v was played", m)
		}
	}
}
