// Package tagged reads and writes JSON objects whose fields depend on one that names their type.
package tagged

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
)

// ErrUnknown is a name or a value that is not of the union.
var ErrUnknown = errors.New("unknown type")

// Union is some struct types, each with a name.
type Union struct {
	Types map[string]reflect.Type
	names map[reflect.Type]string
}

// NewUnion takes a value of each type, by name.
func NewUnion(examples map[string]any) Union {
	u := Union{map[string]reflect.Type{}, map[reflect.Type]string{}}
	for name, example := range examples {
		t := reflect.TypeOf(example)
		u.Types[name], u.names[t] = t, name
	}
	return u
}

// Name is that of a value's type, or empty.
func (u Union) Name(value any) string { return u.names[reflect.TypeOf(value)] }

// Read returns a value of the named type.
func (u Union) Read(name string, data []byte) (any, error) {
	t, known := u.Types[name]
	if !known {
		return nil, ErrUnknown
	}
	value := reflect.New(t)
	err := json.Unmarshal(data, value.Interface())
	return value.Elem().Interface(), err
}

// Join writes the fields of two structs as one object. The head must have a field to write.
func Join(head, body any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(head); err != nil {
		return nil, err
	}
	seam := out.Len() - len("}\n")
	out.Truncate(seam)
	if err := encoder.Encode(body); err != nil {
		return nil, err
	}
	data := bytes.TrimSpace(out.Bytes())
	if string(data[seam:]) == "{}" {
		return append(data[:seam], '}'), nil
	}
	data[seam] = ','
	return data, nil
}
