package present

import lru "github.com/hashicorp/golang-lru/v2"

const (
	recentTexts       = 4096
	longestRecentText = 120
)

// remembering caches what work gives for short texts. Everyone's questions begin
// with the same few words, and each is read as it is typed and again when it is
// asked. Callers must not change the values.
func remembering[T any](work func(typed) T) func(typed) T {
	recent, _ := lru.New[typed, T](recentTexts) // Only a size below one fails.
	return func(t typed) T {
		value, known := recent.Get(t)
		if !known {
			if value = work(t); len(t.text) <= longestRecentText {
				recent.Add(t, value)
			}
		}
		return value
	}
}
