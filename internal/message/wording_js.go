package message

// In gives only the kind. An engine has no room for the catalogue, and its page words every message itself.
func (m Message) In(string) string { return m.Kind }

// Spans gives only the kind, as [Message.In] does.
func (m Message) Spans() (string, []Span) { return m.Kind, nil }
