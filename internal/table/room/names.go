package room

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"diplomat/internal/message"
	"diplomat/internal/table/habit"
	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
)

// botName is the name for a bot of some level in seat n: the one that it has, or
// else that of the level's first rival whose initial no other seat has.
func (s *state) botName(n int, level string) string {
	if s.seat(n).kind == protocol.Bot && s.seat(n).bot == level {
		return s.seat(n).name
	}
	others, rivals := s.otherNames(n), habit.LevelOf(level).Rivals
	firstFree := func(letters int) int {
		return slices.IndexFunc(rivals[:], func(name string) bool {
			start := skeleton(name[:min(letters, len(name))])
			return !slices.ContainsFunc(others, func(other string) bool { return strings.HasPrefix(skeleton(other), start) })
		})
	}
	if i := firstFree(1); i >= 0 {
		return rivals[i]
	}
	// I and L look alike, so a full table can use up every initial. It cannot use up every name.
	return rivals[firstFree(protocol.MaxName)]
}

var (
	errNoName   = protocol.Refuse(protocol.BadRequest, message.New("refusal.emptyName"))
	errLongName = protocol.Refuse(protocol.BadRequest, message.New("refusal.longName", "most", protocol.MaxName))
)

func cleanName(name string) (string, error) {
	name = present.Clean(name)
	return name, cmp.Or(refuseIf(name == "", errNoName), refuseIf(utf8.RuneCountInString(name) > protocol.MaxName, errLongName))
}

// readerNames are what the pages call their reader. They are listed here since a browser's engine has no catalogue.
var readerNames = []string{"You", "Tú", "Toi", "Du"}

// uniqueName numbers a name that looks like that of a seat other than n, or like the page's word for the reader.
func (s *state) uniqueName(name string, n int) string {
	taken, unique := append(s.otherNames(n), readerNames...), name
	for i := 2; slices.ContainsFunc(taken, func(other string) bool { return skeleton(other) == skeleton(unique) }); i++ {
		letters := []rune(name)
		unique = string(letters[:min(len(letters), protocol.MaxName-2)]) + " " + strconv.Itoa(i)
	}
	return unique
}

func (s *state) otherNames(n int) []string { return slices.Delete(s.names(), n-1, n) }

// Letters of other alphabets, and digits, that pass for the Latin letter below them.
var (
	lookAlikes = []rune("АВЕКМНОРСТУХІЈЅаеорсухіјѕһԁԛԝΑΒΕΖΗΙΚΜΝΟΡΤΥΧαινορυ01|ıiI’")
	lookedLike = []rune("abekmhopctyxljsaeopcyxljshdqwabezhlkmnoptyxalvopuolllll'")
)

// skeleton is the same for names that are hard to tell apart on a screen, after the idea in Unicode's UTS 39.
func skeleton(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Z, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) || r == '\u2800' {
			return -1
		}
		for _, form := range []rune{r, unicode.ToLower(r), unicode.ToUpper(r)} {
			if i := slices.Index(lookAlikes, form); i >= 0 {
				return lookedLike[i]
			}
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(name))
}
