package protocol

import (
	"fmt"

	"diplomat/internal/message"
	"diplomat/internal/textin"
)

// Code is the kind of an Error.
type Code string

// After Unavailable and Limited, the same request may succeed later.
const (
	BadRequest    Code = "bad-request"
	Illegal       Code = "illegal"
	NotUnderstood Code = "not-understood"
	Forbidden     Code = "forbidden"
	Full          Code = "full"
	NotFound      Code = "not-found"
	Damaged       Code = "damaged"
	WrongVersion  Code = "version"
	Limited       Code = "limited"
	Unavailable   Code = "unavailable"
)

// Error is a refusal. It is also the body of every failed HTTP call.
type Error struct {
	Code Code `json:"code"`
	// The reason, in English.
	Message string `json:"message"`
	// The same, for any language. Absent if the client misused the protocol.
	Words *message.Message `json:"words,omitempty"`
}

func (e *Error) Error() string { return e.Message }

// Refuse returns an *Error that a player may meet.
func Refuse(code Code, words message.Message) error {
	return &Error{Code: code, Message: words.String(), Words: &words}
}

// Because makes a refusal of another package's error, or returns nil for none.
func Because(code Code, err error) error {
	if err == nil {
		return nil
	}
	return Refuse(code, message.New("refusal.because", "cause", textin.Cause(err)))
}

// Errorf returns an *Error for the programmer of a client. It is only in English.
func Errorf(code Code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}
