package cli

import (
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// Each script asks "diplomat complete WORDS...", and offers files when that prints nothing.
var completionScripts = map[string]string{
	"bash": `_diplomat() { COMPREPLY=($(diplomat complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)); }
complete -o default -F _diplomat diplomat
`,
	"zsh": `_diplomat() {
  local -a found=(${(f)"$(diplomat complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
compdef _diplomat diplomat
`,
	"fish": `function __diplomat
    set -l typed (commandline -ct)
    set -l found (diplomat complete (commandline -opc)[2..] "$typed" 2>/dev/null)
    if set -q found[1]; printf '%s\n' $found; else; __fish_complete_path "$typed"; end
end
complete -c diplomat -f -a '(__diplomat)'
`,
}

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

func (cmd *completionCommand) Run(c *console) error {
	return c.printf("%s", completionScripts[cmd.Shell])
}

type completeCommand struct {
	Words []string `arg:"" optional:""`
}

func (cmd *completeCommand) Run(k *kong.Context, c *console) error {
	if len(cmd.Words) == 0 {
		return nil
	}
	before, typed := cmd.Words[:len(cmd.Words)-1], cmd.Words[len(cmd.Words)-1]
	for _, word := range nextWords(k.Model.Node, before, strings.HasPrefix(typed, "-")) {
		if word != "" && strings.HasPrefix(word, typed) {
			if err := c.printf("%s\n", word); err != nil {
				return err
			}
		}
	}
	return nil
}

func nextWords(node *kong.Node, before []string, wantFlag bool) (words []string) {
	for _, word := range before {
		if i := slices.IndexFunc(node.Children, func(child *kong.Node) bool { return child.Name == word }); i >= 0 {
			node = node.Children[i]
		}
	}
	flagged := node
	if node.DefaultCmd != nil {
		flagged = node.DefaultCmd
	}
	for _, flag := range slices.Concat(flagged.AllFlags(true)...) {
		if len(before) > 0 && before[len(before)-1] == "--"+flag.Name && !flag.IsBool() {
			return flag.EnumSlice()
		}
		if wantFlag {
			words = append(words, "--"+flag.Name)
		}
	}
	for _, child := range node.Children {
		if !child.Hidden {
			words = append(words, child.Name)
		}
	}
	for _, argument := range node.Positional {
		words = append(words, argument.EnumSlice()...)
	}
	return words
}
