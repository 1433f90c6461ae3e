package room

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"strings"

	"diplomat/internal/message"
	"diplomat/internal/table/protocol"
)

// NewToken returns a secret with 130 random bits.
func NewToken() string { return rand.Text() }

// key is the hash of a token, in whichever letter case. Tokens are random and long, so they need no salt.
type key string

func keyOf(token string) key {
	sum := sha256.Sum256([]byte(strings.ToUpper(token)))
	return key(base64.RawStdEncoding.EncodeToString(sum[:]))
}

func checkToken(token string) (key, error) {
	if len(token) < 26 || len(token) > 64 || !isBase32(token) {
		return "", protocol.Refuse(protocol.BadRequest, message.New("refusal.badToken"))
	}
	return keyOf(token), nil
}

// idLength is how many base-32 letters name a room.
const idLength = 12

func newID() string { return strings.ToLower(rand.Text()[:idLength]) }

// parseID reads a room's name in any letter case.
func parseID(text string) (string, error) {
	if len(text) != idLength || !isBase32(text) {
		return "", errNotFound
	}
	return strings.ToLower(text), nil
}

func isBase32(text string) bool {
	return strings.Trim(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz234567") == ""
}
