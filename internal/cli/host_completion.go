package cli

import (
	"github.com/alecthomas/kong"
	"github.com/posener/complete"
	"github.com/willabides/kongplete"
)

// Each script has the shell run diplomat with the typed line in COMP_LINE.
var completionScripts = map[string]string{
	"bash": "complete -o default -C diplomat diplomat",
	"zsh":  "autoload -U +X bashcompinit && bashcompinit\ncomplete -o default -C diplomat diplomat",
	"fish": `complete -c diplomat -a '(COMP_LINE=(commandline -cp) diplomat)'`,
}

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

func (cmd *completionCommand) Run(c *console) error {
	return c.printf("%s\n", completionScripts[cmd.Shell])
}

// completeLine answers a shell that is completing a line, and reports whether one was.
func completeLine(parser *kong.Kong) bool {
	commands, _ := kongplete.Command(parser) // Only a predictor tag can fail, and there is none.
	// With no command, the flags are those of serve.
	commands.Flags = commands.Sub["serve"].GlobalFlags
	completer := complete.New(parser.Model.Name, commands)
	completer.Out = parser.Stdout
	return completer.Complete()
}
