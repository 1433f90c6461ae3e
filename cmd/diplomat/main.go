// Diplomat serves both card games of that name, and has tools to study them.
package main

import (
	"os"

	"diplomat/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
