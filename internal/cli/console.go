package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"diplomat/internal/textin"
)

// console is a command's three standard streams.
type console struct {
	in        io.Reader
	out, errs io.Writer
	// pushTransport is nil, except in the fault tests.
	pushTransport http.RoundTripper
}

// The most that a command reads, in megabytes.
const (
	largestRecord  = 8
	largestLayouts = 64
	longestLine    = 1
)

// read returns the text of a record's file, or of standard input for "-".
func (c *console) read(ctx context.Context, path string) (string, error) {
	return c.readUpTo(ctx, path, largestRecord)
}

func (c *console) readUpTo(ctx context.Context, path string, megabytes int64) (string, error) {
	tooLarge := refuse(fmt.Errorf("the input is over the limit of %d MB", megabytes))
	source := c.in
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return "", refuse(err)
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil && info.Size() > megabytes<<20 {
			return "", tooLarge
		}
		source = file
	}
	var text strings.Builder
	limited := &io.LimitedReader{R: source, N: megabytes<<20 + 1}
	done := make(chan error, 1)
	// Reading a terminal cannot be cancelled, and Ctrl-C must still work.
	go func() {
		_, err := io.Copy(&text, transform.NewReader(limited, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
		done <- err
	}()
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case err := <-done:
		if limited.N == 0 {
			return "", tooLarge
		}
		return text.String(), refuse(cmp.Or(err, checkLines(text.String())))
	}
}

func checkLines(text string) error {
	number := 0
	for line := range strings.Lines(text) {
		if number++; len(line) > longestLine<<20 {
			return textin.AtLine(number, fmt.Errorf("it is over the limit of %d MB for a line", longestLine))
		}
	}
	return nil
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
