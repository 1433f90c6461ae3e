package language

import (
	"slices"
	"strings"
	"sync"
)

// Address is where a question names the player whom it is for.
type Address struct {
	// Index is the player's among the names.
	Index int
	// The bytes from Start up to End give way to Instead: "does Ada" to "do you".
	Start, End int
	Instead    string
}

// Strip returns the question as it is put to the player, without the name.
func (a Address) Strip(text string) string { return text[:a.Start] + a.Instead + text[a.End:] }

// Restore returns where a byte of the stripped text was typed.
func (a Address) Restore(at int) int {
	if at < a.Start+len(a.Instead) {
		return min(at, max(a.Start, a.End-1))
	}
	return at + a.End - a.Start - len(a.Instead)
}

// Addressed takes a name wherever it stands: "Ada, any kings?", "any kings, Ada?", "does Ada have a king?".
func (englishReader) Addressed(text string, names []string) (Address, bool) {
	s := typedWords(text)
	var found []Address
	for i := 0; i < len(s); i++ {
		index, length := s.nameAt(i, names)
		if length == 0 {
			continue
		}
		a, ok := s.address(i, i+length)
		cardLike := !slices.ContainsFunc(s[i:i+length], token.strange)
		if cardLike && (!ok || !s.calledOut(i, i+length) || !a.helps(text)) {
			continue
		}
		if !ok {
			return Address{}, false
		}
		a.Index, i = index, i+length-1
		found = append(found, a)
	}
	if len(found) != 1 {
		return Address{}, false
	}
	return found[0], true
}

// typedWords has each piece as it is spelled, before any correction.
func typedWords(text string) (s sentence) {
	for start, end := range pieces(text) {
		t := token{typed: text[start:end], start: start, end: end}
		word := fold(plainWord(t.typed))
		if t.Senses = []string{word}; respellings[word] == "," {
			t.Senses = []string{","}
		}
		s = append(s, t)
	}
	return s
}

// strange reports whether a typed word means nothing in a question.
func (t token) strange() bool {
	word := t.Senses[0]
	return !known(word) && respellings[word] == "" && cardSenses(word) == nil
}

// nameAt returns the longest name that starts at word i, and its length in words.
func (s sentence) nameAt(i int, names []string) (index, length int) {
	for n, name := range names {
		words := 0
		for start, end := range pieces(name) {
			word, next := fold(plainWord(name[start:end])), s.at(i+words)
			if words++; !next.is(word) && (end < len(name) || !next.is(word+"'s")) {
				words = 0
				break
			}
		}
		if words > length {
			index, length = n, words
		}
	}
	return index, length
}

var secondPerson = map[string]string{"does": "do you", "is": "are you", "has": "have you"}

// address decides what the name from word i up to word end is doing there.
func (s sentence) address(i, end int) (Address, bool) {
	a, before := Address{Start: s[i].start, End: s[end-1].end}, s.at(i-1)
	// With "you" in it too, the question is about two hands.
	alone := !slices.ContainsFunc(s, func(t token) bool {
		return strings.HasPrefix(t.Senses[0], "you") || strings.HasPrefix(respellings[t.Senses[0]], "you")
	})
	switch {
	case strings.HasSuffix(s[end-1].Senses[0], "'s"):
		if a.Instead = "your"; s.at(end).is("got") {
			a.Instead = "you've"
		}
		return a, alone
	case before.is("does", "is", "has"):
		a.Start, a.Instead = before.start, secondPerson[before.Senses[0]]
		return a, alone
	case before.is("than", "as", "like", "with", "to", "from", "of", "or", "and", "but", "by"):
		return a, i == 1 && before.is("and", "but", "to")
	case before.is("@", "for"):
		i--
	}
	switch comma := s.at(i - 1).is(","); {
	case comma && (end == len(s) || s[end].is(",")):
		i--
		if s.at(end).typed == "," {
			end++
		}
	case i == 0 && s.at(end).is(",", "-"):
		end++
	}
	a.Start, a.End = s[i].start, s[end-1].end
	if i == 0 && end < len(s) {
		a.End = s[end].start
	}
	return a, true
}

// calledOut reports whether a name that is also a word, such as Jack, stands as only a name would.
func (s sentence) calledOut(i, end int) bool {
	opens := s.at(end).is(",") && s.at(end+1).is("do", "does", "have", "are", "is", "got", "any", "you", "give")
	closes := s.at(i-1).is(",") && (end == len(s) || s[end].is(",")) && s[i].typed != strings.ToLower(s[i].typed)
	return i == 0 && opens || closes || s.at(i-1).is("@", "does")
}

// helps reports whether the question is clear only without the name.
func (a Address) helps(text string) bool {
	r := &reader{steps: tryingSteps}
	return r.only(text) == nil && r.only(a.Strip(text)) != nil
}

// Greeted finds a common given name that a question only calls out, for where
// the players' names are not known. "Does Bob have…" may be about someone else.
func Greeted(l Language, text string) (a Address, name string, ok bool) {
	var names []string
	for start, end := range pieces(text) {
		if _, common := slices.BinarySearch(givenNames(), fold(plainWord(text[start:end]))); common {
			names = append(names, text[start:end])
		}
	}
	if len(names) != 1 {
		return a, "", false
	}
	a, ok = l.Addressed(text, names)
	return a, names[0], ok && a.Instead == ""
}

var givenNames = sync.OnceValue(func() []string {
	return slices.Sorted(strings.FieldsSeq(`
aaron abby ada adam ahmed aisha alan alex ali alice amanda amir amy ana andrew andy ann anna anne ava barbara becky ben
beth betty bill bo bob brian carl carlos carol cat charlie charlotte chen chloe chris claire clara cleo cy dad dan dana daniel
dave david debbie dev diana diego ed eddie elena eli ella ellie emily emma eric erin ethan eva eve fatima felix finn
fiona frank fred gary george gina grace gran grandma grandpa greg hana hannah harry helen henry hugo ian isla ivan ivy jack
jacob jake james jamie jan jane jason jeff jen jenny jess jessica jill jim jo joe john jon jordan jose josh juan judy julia
julie kai karen kate katie ken kevin kim laura lee lena leo liam lily linda lisa liz lucas lucy luis luke maria marco marie
mark martin mary matt maya meg mei mia michael mike mo molly mom mum nadia nick nina noah nora oliver olivia omar oscar pam
pat paul pedro pete peter phil priya rachel raj ravi ray rob robert robin rosa rose ruth ryan sally sam sara sarah scott sean
simon sofia sophie steve sue susan tara ted theo tim tina tom tony vera victor wei wendy yuki zara zoe
alba alberto alejandro alvaro andrea andres antonio beatriz carla carmen cristina fernando francisco ines isabel javier jorge lola lucia
manuel marcos marta miguel pablo paco paula pepe pilar raul sergio silvia valentina
amelie antoine camille celine elise elodie francois jacques jean jeanne jules julien lea louis louise luc manon marc mathilde michel
nathalie nicolas pierre thomas
anja dieter fritz greta hans heike jana jens jonas jurgen karl katrin klaus lara leon leonie lukas max monika moritz petra sabine stefan tobias ute uwe`))
})
