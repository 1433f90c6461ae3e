// Package message is what the games say, as kinds and arguments. The catalogue
// in package locales words them: in a page for players, and here for the
// command line and the English fields of the protocol.
package message

import (
	"errors"
	"reflect"
)

// English is the language of the command line, and of any request that names none.
const English = "en"

// Languages are those that the catalogue has.
var Languages = []string{English, "es", "fr", "de"}

// Message is a sentence, or a phrase that is an argument of one. The zero Message says nothing.
type Message struct {
	// Kind is its key in the catalogue.
	Kind string `json:"kind"`
	// Args are strings, numbers, booleans and other messages.
	Args map[string]any `json:"args,omitempty"`
}

// New takes each argument's name and then its value. An error stands for its
// message, and a value with a String method, such as a rank, for that string.
func New(kind string, namesAndValues ...any) Message {
	m := Message{Kind: kind}
	if len(namesAndValues) > 0 {
		m.Args = map[string]any{}
	}
	for i := 0; i < len(namesAndValues); i += 2 {
		m.Args[namesAndValues[i].(string)] = plain(namesAndValues[i+1])
	}
	return m
}

func plain(value any) any {
	switch value := value.(type) {
	case error:
		return Of(value)
	case interface{ String() string }:
		return value.String()
	}
	switch v := reflect.ValueOf(value); {
	case v.CanInt():
		return int(v.Int())
	case v.CanUint():
		return int(v.Uint())
	case v.CanFloat():
		return v.Float()
	case v.Kind() == reflect.String:
		return v.String()
	}
	return value
}

// Of returns the message in an error's chain. An error that has none was not meant for players, and is quoted.
func Of(err error) Message {
	if m, found := errors.AsType[Message](err); found {
		return m
	}
	return New("error.unexpected", "detail", err.Error())
}

// IsZero reports whether there is nothing to say.
func (m Message) IsZero() bool { return m.Kind == "" }

// String words the message in English.
func (m Message) String() string { return m.In(English) }

func (m Message) Error() string { return m.String() }

// Is matches any message of the same kind.
func (m Message) Is(target error) bool {
	other, isMessage := target.(Message)
	return isMessage && other.Kind == m.Kind
}

// Span says that the bytes from Start up to End name a card, as "7 of hearts" does.
type Span struct {
	// Card is its code, such as "7H".
	Card       string
	Start, End int
}
