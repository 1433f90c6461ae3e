package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// console is a command's three standard streams.
type console struct {
	in        io.Reader
	out, errs io.Writer
}

// read returns the text of a file, or of standard input for "-". It follows a
// byte-order mark, since Windows tools save UTF-16.
func (c *console) read(ctx context.Context, path string) (string, error) {
	source := c.in
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return "", refuse(err)
		}
		defer file.Close()
		source = file
	}
	var text []byte
	done := make(chan error, 1)
	// Reading a terminal cannot be cancelled, and Ctrl-C must still work.
	go func() {
		var err error
		text, err = io.ReadAll(transform.NewReader(source, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
		done <- err
	}()
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case err := <-done:
		return string(text), refuse(err)
	}
}

// printJSON writes value as one line.
func (c *console) printJSON(value any) error {
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func (c *console) printf(format string, args ...any) error {
	_, err := fmt.Fprintf(c.out, format, args...)
	return err
}
