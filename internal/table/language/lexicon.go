package language

import (
	"strconv"
	"strings"

	"diplomat/card"
)

// The grammar's names for brackets, which its patterns use for grouping.
const (
	openBracket  = "⟨"
	closeBracket = "⟩"
)

// respellings turns what people type into the words that the grammar uses.
// Each line is "words: typed, typed, …".
var respellings = table(`
you: u, ya, yu, youu, yoy, yiu, ye
your: ur, yr, yer
you are: you're, youre
you have: you've, youve, uve
do you: d'you, dyou, d'ya, dya, doyou, do'ya, dyu
got a: gotta
have: hav, hve, hv, haz, ave, hae, haev
any: ny, ne, anny, anu
got any: gotany, gotny
give me: gimme, gimmie
let me: lemme
bet you: betcha
what have you: whatcha
what: wat, wot
about: bout, abt
alright: alrighty, aight
ok: kk
going to: gonna
kind of: kinda
yeah: yea, yep, yup
them: em, dem
anything: anythin
something: somethin, smth
holding: holdin
jack or queen or king: jqk
honour: honor
honours: honors
duplicates: dupes, dups
i will: i'll
i have: i've
they are: they're
the: da, tha, thw
are: r
and: &, n, &&, nd
or: /, ||, ot
do not: don't, dont
does not: doesn't, doesnt
have not: haven't, havent, ain't, aint
has not: hasn't, hasnt
is not: isn't, isnt
are not: aren't, arent
that is: that's, thats
it is: it's
there is: there's, theres
what is: what's, whats
would not: wouldn't, wouldnt
i would: i'd, id
i am: i'm, im
let us: let's, lets
hand: hands, hand's
colour: color
colours: colors
coloured: colored
suit: suite
suits: suites
through: thru
between: btwn
with: w
at least: atleast
at most: atmost
exactly: precisely
one eyed: oneeyed
lay out: layout
face card: facecard
face cards: facecards
number: num, #
points: pts
jack: j, knave
jacks: knaves
queen: q, lady
queens: ladies
king: k, cowboy
kings: cowboys
eights: snowmen
twos: ducks
jacks: hooks, fishhooks
ace: bullet
aces: bullets
deuce: duece, duce
deuces: dueces, duces
>=: ≥, =>, ⩾
<=: ≤, =<, ⩽
!=: ≠, <>
=: ==
,: ;, :, ?, !, ., ..., —
⟨: (, [
⟩: ), ]
`)

var numberWords = numbered(map[string]int{
	"thirty": 30, "forty": 40, "fourty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90, "hundred": 100,
}, `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
nineteen twenty`)

var (
	rankWords       = map[string]card.Rank{"ace": card.Ace, "deuce": 2, "trey": 3, "t": 10, "jack": card.Jack, "queen": card.Queen, "king": card.King}
	pluralRankNames = strings.Fields("- aces twos threes fours fives sixes sevens eights nines tens jacks queens kings")
	pluralRankWords = numbered(map[string]int{"deuces": 2, "treys": 3}, strings.Join(pluralRankNames, " "))
	suitSymbols     = [...]string{"♣", "♦", "♥", "♠"}
)

func numbered(words map[string]int, inOrder string) map[string]int {
	for n, word := range strings.Fields(inOrder) {
		words[word] = n
	}
	delete(words, "-")
	return words
}

func table(text string) map[string]string {
	entries := map[string]string{}
	for line := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
		words, typed, _ := strings.Cut(line, ": ")
		for one := range strings.SplitSeq(typed, ", ") {
			entries[one] = words
		}
	}
	return entries
}

// phraseBook lists phrases under their first words.
type phraseBook map[string][][]string

func phrases(text string) phraseBook {
	book := phraseBook{}
	for phrase := range strings.SplitSeq(strings.ReplaceAll(text, "\n", " "), ", ") {
		words := strings.Fields(phrase)
		book[words[0]] = append(book[words[0]], words)
	}
	return book
}

// The lexer has turned number words into digits, and card codes into capitals.

func readNumber(sense string) any {
	if sense[0] < '0' || sense[0] > '9' {
		return nil
	}
	if n, err := strconv.Atoi(sense); err == nil {
		return n
	}
	return nil
}

func readRank(sense string) any {
	if n, ok := readNumber(sense).(int); ok && n >= 2 && n <= 10 {
		return card.Rank(n)
	}
	if rank, ok := rankWords[sense]; ok {
		return rank
	}
	return nil
}

func readPluralRank(sense string) any {
	if n, ok := pluralRankWords[sense]; ok {
		return card.Rank(n)
	}
	return nil
}

func readCode(sense string) any {
	if len(sense) == 2 && sense[1] >= 'A' && sense[1] <= 'Z' {
		if c, err := card.Parse(sense); err == nil {
			return c
		}
	}
	return nil
}
