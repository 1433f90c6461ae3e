package bot_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"diplomat/table"
	"diplomat/table/bot"
)

func Example() {
	game, err := table.Deal(table.Options{Players: 3, Ranks: table.FaceRanks}, rand.NewPCG(1, 2))
	if err != nil {
		log.Fatal(err)
	}
	player, err := bot.New("hard", 7)
	if err != nil {
		log.Fatal(err)
	}
	for !game.Over() {
		seat := game.Turn()
		if _, err := game.Play(seat, player.Act(game.View(seat))); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("claimed:", game.View(table.Spectator).Claimed())
	// Output: claimed: JQK
}
