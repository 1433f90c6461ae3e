package table_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"diplomat/table"
)

const sample = `players 3
ranks JQK
laid-out stay
sets down
dealer 3
hand 1 JC,JD,QC,KS
hand 2 JH,QD,QH,KC
hand 3 JS,QS,KD,KH
1 ask 2 {count(JD,JH)>=1} "Do you have any red jacks?" yes
1 lay 2 JH yes
1 lay 3 JS yes
1 claim J
1 pass
2 lay 1 KD no
`

func ExampleDeal() {
	game, err := table.Deal(table.Options{Players: 5}, rand.NewPCG(1, 2))
	if err != nil {
		log.Fatal(err)
	}
	view := game.View(1)
	fmt.Println(view.Hand().Len(), "in hand,", view.Table().Len(), "left over, seat", view.Turn(), "to play")
	// Output: 10 in hand, 2 left over, seat 1 to play
}

func ExampleGame_Play() {
	game, err := table.ReadGame(sample)
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range []string{"lay 3 KS", "lay 1 KS"} {
		action, err := table.ParseAction(line)
		if err != nil {
			log.Fatal(err)
		}
		if event, err := game.Play(3, action); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(event)
		}
	}
	// Output:
	// you cannot ask yourself
	// 3 lay 1 KS yes
}

func ExampleReadView() {
	view, err := table.ReadView(sample, 2)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(view.Hand(), view.HandSize(1), view.Sets(1))
	// Output: QD,QH,KC 2 J
}
