package main

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	icu "github.com/kaptinlin/messageformat-go/v1"

	"diplomat/internal/message"
	"diplomat/locales"
)

// argument is how a message uses a value.
type argument struct {
	typeScript string
	// isShown is set if it is written out, and not only chosen by.
	isShown bool
}

type arguments map[string]argument

// checkLanguages returns each kind's arguments, over all languages.
func checkLanguages(all map[string]map[string]locales.Entry) (map[string]arguments, error) {
	kinds := map[string]arguments{}
	english := all[message.English]
	var problems []error
	for _, language := range message.Languages {
		untranslated := map[string][]string{}
		for _, kind := range slices.Sorted(maps.Keys(english)) {
			entry, found := all[language][kind]
			if file := english[kind].File; !found || entry.File != file {
				untranslated[file] = append(untranslated[file], kind)
				continue
			}
			args, err := argumentsOf(entry.Text)
			if language == message.English {
				kinds[kind] = arguments{}
			}
			if err = errors.Join(err, kinds[kind].join(args, language == message.English)); err != nil {
				problems = append(problems, fmt.Errorf("locales/%s/%s: %s: %w", language, entry.File, kind, err))
			}
		}
		for _, file := range slices.Sorted(maps.Keys(untranslated)) {
			missing := untranslated[file]
			problems = append(problems, fmt.Errorf("locales/%s/%s lacks %d, such as %s", language, file, len(missing), missing[0]))
		}
		for kind, entry := range all[language] {
			if _, found := english[kind]; !found {
				problems = append(problems, fmt.Errorf("locales/%s/%s: %s is not in English", language, entry.File, kind))
			}
		}
	}
	return kinds, errors.Join(problems...)
}

// join adds one language's arguments. A translation may need more of them than English does, and must use all that English shows.
func (a arguments) join(more arguments, isEnglish bool) error {
	var problems []error
	for name, known := range a {
		if _, used := more[name]; known.isShown && !used {
			problems = append(problems, fmt.Errorf("it leaves out %s", name))
		}
	}
	for name, arg := range more {
		a.add(name, argument{arg.typeScript, arg.isShown && isEnglish})
	}
	return errors.Join(problems...)
}

func (a arguments) add(placeholder string, arg argument) {
	name, _, _ := strings.Cut(placeholder, "_")
	if name == "form" {
		return
	}
	if known, found := a[name]; found {
		arg.isShown = arg.isShown || known.isShown
		if arg.typeScript == "Value" {
			arg.typeScript = known.typeScript
		}
	}
	a[name] = arg
}

var (
	tag = regexp.MustCompile(`<(/?)(\w+)>`)
	// ICU takes what follows such an apostrophe as plain text.
	quoting = regexp.MustCompile(`'[{}<#]`)
)

func argumentsOf(text string) (arguments, error) {
	args := arguments{}
	tokens, err := icu.Parse(text, nil)
	if err != nil {
		return args, err
	}
	err = args.read(tokens, false)
	if quoting.MatchString(text) {
		err = errors.Join(err, errors.New("an apostrophe hides a placeholder: write ’"))
	}
	var open []string
	for _, match := range tag.FindAllStringSubmatch(text, -1) {
		args.add(match[2], argument{"Tag", true})
		if last := len(open) - 1; match[1] == "/" && last >= 0 && open[last] == match[2] {
			open = open[:last]
		} else {
			open = append(open, match[2])
		}
	}
	if len(open) > 0 {
		err = errors.Join(err, fmt.Errorf("<%s> is not closed", open[0]))
	}
	return args, err
}

func (a arguments) read(tokens []icu.Token, inPlural bool) (err error) {
	for _, token := range tokens {
		switch token := token.(type) {
		case *icu.PlainArg:
			a.add(token.Arg, argument{"Value", true})
		case *icu.Octothorpe:
			if !inPlural {
				err = errors.Join(err, errors.New("# stands inside a select: name the number"))
			}
		case *icu.FunctionArg:
			a.add(token.Arg, argument{"number", true})
			if token.Key != "number" {
				err = errors.Join(err, fmt.Errorf("%s has the type %s, and only number is known", token.Arg, token.Key))
			}
		case *icu.Select:
			counts := token.Type != "select"
			a.add(token.Arg, argument{typeScript: map[bool]string{true: "number", false: "Value"}[counts]})
			if !slices.ContainsFunc(token.Cases, func(c icu.SelectCase) bool { return c.Key == "other" }) {
				err = errors.Join(err, fmt.Errorf("the choice by %s has no other", token.Arg))
			}
			for _, option := range token.Cases {
				err = errors.Join(err, a.read(option.Tokens, counts))
			}
		}
	}
	return err
}
