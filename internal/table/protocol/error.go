package protocol

import "fmt"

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
	// A sentence to show to the player.
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Message }

// Errorf returns an *Error.
func Errorf(code Code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}
