// Record reads the lines of `diplomat table arena --json`, and stores the first
// bot's share of wins under the name that it is given.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"diplomat/internal/tools/figures"
)

func main() {
	lines, err := io.ReadAll(os.Stdin)
	if err != nil || len(os.Args) != 2 {
		log.Fatal("usage: diplomat table arena --json … | record NAME")
	}
	first, _, _ := strings.Cut(string(lines), "\n")
	fmt.Println(first)
	var result struct {
		Games int     `json:"games"`
		Share float64 `json:"win_share"`
	}
	if err := json.Unmarshal([]byte(first), &result); err != nil {
		log.Fatal(err)
	}
	if err := figures.Record(os.Args[1], result.Share, result.Games); err != nil {
		log.Fatal(err)
	}
}
