package belief_test

import (
	"fmt"
	"log"

	"diplomat/card"
	"diplomat/table"
	"diplomat/table/belief"
)

func ExampleOf() {
	view, err := table.ReadView(`players 3
ranks JQK
dealer 3
hand 1 JC,JD,QC,KS
1 ask 2 {count(Q*)>=2} yes
1 lay 2 JS no
`, 1)
	if err != nil {
		log.Fatal(err)
	}
	odds, err := belief.Of(view, 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.2f\n", odds.Chance(card.New(card.Queen, card.Spades), 2))
	fmt.Println(odds.Chance(card.New(card.Jack, card.Spades), 3), odds.Exact)
	// Output:
	// 0.73
	// 1 true
}
