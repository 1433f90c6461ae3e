package present

import lru "github.com/hashicorp/golang-lru/v2"

const (
	recentTexts       = 4096
	longestRecentText = 120
)

// remembering caches what work gives for short texts. Everyone's questions begin
// with the same few words, and each is read as it is typed and again when it is
// asked. Callers must not change the values.
func remembering[T any](work func(text string) T) func(text string) T {
	recent, _ := lru.New[string, T](recentTexts) // Only a size below one fails.
	return func(text string) T {
		value, known := recent.Get(text)
		if !known {
			if value = work(text); len(text) <= longestRecentText {
				recent.Add(text, value)
			}
		}
		return value
	}
}
