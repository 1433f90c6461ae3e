package language

import (
	"slices"
	"strconv"
	"strings"
)

// mishearings are what dictation writes for a word, where [soundOf] does not tell.
var mishearings = table(`
two: to, too, tu
twos: tooth, toes, choose
deuce: juice, goose
deuces: juices
three: free
threes: freeze, frees
four: for, far
six: sick, sex, sics
eight: hate, eat, aid
eights: aids, hates, eats
nine: mine
ten: tend
tens: tends, tents
ace: ice
jack: jacques, check
queen: clean, green
spades: space, spaces, spain's, spayed, speeds
clubs: cloves, gloves, cubs
hearts: hats, arts
one: won
eyed: i'd, eye
and: an, end
or: are, oar
of: off
have: half
no: know
sum: some
picture: pitcher
court: caught
higher: hire`)

// soundWords are the words that a question turns on, and that [soundOf] can find.
var soundWords = slices.Concat(pluralRankNames[1:], cardWords, strings.Fields(`ace two three four five six seven eight nine ten jack queen king
card cards suit suits total run kind`))

// soundOf spells a word by its consonants, with alike sounds merged and one sign
// for each group of vowels, so that "Jax" and "jacks" are the same.
func soundOf(word string) string {
	for _, pair := range strings.Fields("':  ph:f ck:k qu:kw x:ks ce:se c:k z:s gh: th:t") {
		from, to, _ := strings.Cut(pair, ":")
		word = strings.ReplaceAll(word, from, to)
	}
	if stem, ok := strings.CutSuffix(word, "es"); ok && len(stem) > 1 && !strings.ContainsAny(stem[len(stem)-1:], "aeious") {
		word = stem + "s"
	} else if len(word) > 2 && !strings.HasSuffix(word, "ee") {
		word = strings.TrimSuffix(word, "e")
	}
	sound := []byte(word)
	for i, letter := range sound {
		if strings.IndexByte("aeiouy", letter) >= 0 {
			sound[i] = 'a'
		}
	}
	return string(slices.Compact(sound))
}

// asHeard gives each word the senses of those that sound like it too.
func (s sentence) asHeard() (heard sentence, differs bool) {
	for i, t := range s {
		word := plainWord(t.typed)
		meant := strings.Fields(mishearings[word])
		if len(meant) > 0 && s.at(i-1).start == t.start && i > 0 {
			continue // the second half of "I'd"
		}
		if digits := lengthOf(word, func(r rune) bool { return r >= '0' && r <= '9' }); digits > 0 && slices.Contains([]string{"nd", "rd", "th"}, word[digits:]) {
			meant = append(meant, word[:digits])
		}
		if len(t.Senses) == 0 && len(meant) == 0 {
			sound := soundOf(word)
			meant = slices.DeleteFunc(slices.Clone(soundWords), func(other string) bool { return soundOf(other) != sound })
		}
		for _, sense := range meant {
			if n, ok := numberWords[sense]; ok {
				sense = strconv.Itoa(n)
			}
			t.Senses, differs = append(slices.Clip(t.Senses), sense), true
		}
		heard = append(heard, t)
	}
	return heard, differs
}
