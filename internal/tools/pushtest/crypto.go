package pushtest

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"time"
)

// decrypt opens a message of one record, as a browser does (RFC 8291, section 3.4).
func decrypt(body []byte, key *ecdh.PrivateKey, auth []byte) (string, error) {
	const saltEnd, keyStart, keyEnd = 16, 21, 21 + 65
	if len(body) <= keyEnd || len(body) > 4096 || body[keyStart-1] != 65 || int(binary.BigEndian.Uint32(body[saltEnd:])) < len(body)-keyEnd {
		return "", errors.New("the message's header or size is wrong")
	}
	salt, senderKey := body[:saltEnd], body[keyStart:keyEnd]
	sender, err := ecdh.P256().NewPublicKey(senderKey)
	if err != nil {
		return "", err
	}
	shared, err := key.ECDH(sender)
	if err != nil {
		return "", err
	}
	// With these fixed sizes, none of the five can fail.
	secret, _ := hkdf.Key(sha256.New, shared, auth, "WebPush: info\x00"+string(key.PublicKey().Bytes())+string(senderKey), 32)
	contentKey, _ := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: aes128gcm\x00", 16)
	nonce, _ := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: nonce\x00", 12)
	block, _ := aes.NewCipher(contentKey)
	gcm, _ := cipher.NewGCM(block)
	padded, err := gcm.Open(nil, nonce, body[keyEnd:], nil)
	text, last := bytes.CutSuffix(bytes.TrimRight(padded, "\x00"), []byte{2})
	if err == nil && !last {
		err = errors.New("the record does not say that it is the last")
	}
	return string(text), err
}

var vapidHeader = regexp.MustCompile(`^vapid t=([\w-]+\.([\w-]+))\.([\w-]{86}), ?k=([\w-]+)$`)

// verify checks an Authorization header (RFC 8292).
func verify(header, audience string) (serverKey, subject string, err error) {
	parts := vapidHeader.FindStringSubmatch(header)
	if parts == nil {
		return "", "", errors.New("there is no VAPID token")
	}
	decoded := func(part int) []byte {
		data, _ := b64.DecodeString(parts[part])
		return data
	}
	key, err := ecdsa.ParseUncompressedPublicKey(elliptic.P256(), decoded(4))
	digest, signature := sha256.Sum256([]byte(parts[1])), decoded(3)
	if err != nil || !ecdsa.Verify(key, digest[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:])) {
		return "", "", errors.New("the token's signature is wrong")
	}
	var claims struct {
		Aud, Sub string
		Exp      int64
	}
	err = json.Unmarshal(decoded(2), &claims)
	if life := time.Until(time.Unix(claims.Exp, 0)); err != nil || claims.Aud != audience || life <= 0 || life > 24*time.Hour {
		return "", "", fmt.Errorf("the token claims %s", decoded(2))
	}
	return parts[4], claims.Sub, nil
}
