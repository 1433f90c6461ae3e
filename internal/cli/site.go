package cli

import (
	"fmt"

	"diplomat/web"
)

type siteCommands struct {
	Export exportCommand `cmd:"" help:"Write the solitaire as a static site that works under any path."`
}

type exportCommand struct {
	Dir     string `arg:"" help:"The folder to write. It is made if missing."`
	Contact string `env:"DIPLOMAT_CONTACT" placeholder:"ADDRESS" help:"The web or email address that players' feedback goes to."`
}

func (e exportCommand) Run(c *console) error {
	if err := web.ExportSolitaire(e.Dir, e.Contact); err != nil {
		return fmt.Errorf("cannot write the site: %w", err)
	}
	return c.printf("Wrote the solitaire to %s. Put it on any web server.\n", e.Dir)
}
