package cli

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"time"
)

// healthCommand is for an image that has no other program to make a request with.
type healthCommand struct {
	Addr string `env:"DIPLOMAT_ADDR" default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where the server listens (${default})."`
}

func (cmd *healthCommand) Run(ctx context.Context, c *console) error {
	host, port, err := net.SplitHostPort(cmd.Addr)
	if err != nil {
		return refuse(fmt.Errorf("--addr must be HOST:PORT, not %q", cmd.Addr))
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+net.JoinHostPort(host, port)+"/healthz", nil)
	if err != nil {
		return refuse(err)
	}
	// Its own transport keeps the request from any proxy in the environment.
	response, err := (&http.Client{Transport: new(http.Transport), Timeout: 8 * time.Second}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the server is not ready: it answered %s", response.Status)
	}
	return c.printf("ok\n")
}
