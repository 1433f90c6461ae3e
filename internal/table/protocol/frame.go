package protocol

import (
	"encoding/json"
	"errors"

	"diplomat/internal/table/tagged"
)

const longestID = 40

// frameHead is what every request's frame has.
type frameHead struct {
	Type string `json:"type"`
	ID   string `json:"id,omitempty"`
}

// ReadRequest reads a client's frame. It returns the id even with a refusal, if it can.
func ReadRequest(frame []byte) (id string, q Request, err error) {
	var head frameHead
	if err := Decode(frame, &head); err != nil {
		return head.ID, nil, err
	}
	if len(head.ID) > longestID {
		return head.ID, nil, Errorf(BadRequest, "An id can have at most %d bytes.", longestID)
	}
	q, err = Requests.Read(head.Type, frame)
	if errors.Is(err, tagged.ErrUnknown) {
		return head.ID, nil, Errorf(BadRequest, "The request's type, %.24q, is unknown.", head.Type)
	}
	return head.ID, q, badJSON(err)
}

// WriteRequest writes a frame. A request that is sent again with the same id takes effect once.
func WriteRequest(id string, q Request) ([]byte, error) {
	return tagged.Join(frameHead{Requests.Name(q), id}, q)
}

// Decode reads a client's JSON, or refuses it with the cause.
func Decode(data []byte, into any) error { return badJSON(json.Unmarshal(data, into)) }

func badJSON(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return Errorf(BadRequest, "The field %s has the wrong type or size.", wrong.Field)
	}
	if err != nil {
		return Errorf(BadRequest, "The request is not a JSON object.")
	}
	return nil
}
