package cli

type solitaireCommands struct{}
