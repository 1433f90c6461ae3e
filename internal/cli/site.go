package cli

type siteCommands struct{}
