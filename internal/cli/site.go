package cli

import (
	"fmt"
	"net/url"
	"strings"

	"diplomat/web"
)

type siteCommands struct {
	Export exportCommand `cmd:"" help:"Write both games as a static site that works under any path."`
}

type exportCommand struct {
	Dir       string `arg:"" help:"The folder to write. It is made if missing."`
	Contact   string `env:"DIPLOMAT_CONTACT" placeholder:"ADDRESS" help:"The web or email address that players' feedback goes to."`
	PublicURL string `env:"DIPLOMAT_PUBLIC_URL" placeholder:"URL" help:"Where the site will be, for its sitemap, previews and 404 page."`
}

func (e exportCommand) Validate() error {
	u, err := url.Parse(e.PublicURL)
	if e.PublicURL != "" && (err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" || u.RawQuery+u.Fragment != "") {
		return fmt.Errorf("--public-url %q is not an address like https://example.org/cards", e.PublicURL)
	}
	return nil
}

func (e exportCommand) Run(c *console) error {
	site := web.Site{Contact: e.Contact, PublicURL: strings.TrimRight(e.PublicURL, "/")}
	site.LeftAlone = func(name string) { fmt.Fprintf(c.errs, "The folder has its own %s, which was left as it is.\n", name) }
	if err := site.Export(e.Dir); err != nil {
		return fmt.Errorf("cannot write the site: %w", err)
	}
	return c.printf("Wrote both games to %s. Put it on any web server.\n", e.Dir)
}
