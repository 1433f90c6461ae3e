package cli

type tableCommands struct{}
