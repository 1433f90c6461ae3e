package cli

type hostCommands struct{}
