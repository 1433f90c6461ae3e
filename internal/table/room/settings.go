package room

import (
	"cmp"
	"slices"

	"diplomat/internal/table/protocol"
	"diplomat/table"
)

var defaultSettings = protocol.Settings{
	Ranks: table.AllRanks.String(), LaidOut: protocol.Stay, Sets: protocol.Down,
	Aids: protocol.AidLog, Pace: protocol.Normal, Questions: table.DefaultQuestions,
}

var aidsByStrength = []protocol.Aids{protocol.AidMemory, protocol.AidLog, protocol.AidNotebook}

func changed(s protocol.Settings, c *protocol.SettingsChange) (protocol.Settings, error) {
	if c == nil {
		return s, nil
	}
	if c.Ranks != nil {
		ranks, err := table.ParseRanks(*c.Ranks)
		if err != nil {
			return s, protocol.Because(protocol.BadRequest, err)
		}
		s.Ranks = ranks.String()
	}
	clock, longest := c.Clock, protocol.MaxClock
	if c.Slow != nil && *c.Slow != s.Slow {
		// A live room's clock is of no use in a slow one, nor the other way round.
		s.Slow, clock = *c.Slow, cmp.Or(clock, new(0))
	}
	if s.Slow {
		longest = protocol.MaxSlowClock
	}
	err := cmp.Or(
		choose("laidOut", &s.LaidOut, c.LaidOut, protocol.Stay, protocol.Return),
		choose("sets", &s.Sets, c.Sets, protocol.Down, protocol.Up),
		choose("aids", &s.Aids, c.Aids, aidsByStrength...),
		choose("pace", &s.Pace, c.Pace, protocol.Slow, protocol.Normal, protocol.Fast, protocol.Instant),
		bound("clock", &s.Clock, clock, 0, longest),
		bound("questions", &s.Questions, c.Questions, 1, protocol.MaxQuestions),
	)
	return s, err
}

func choose[T ~string](name string, setting, value *T, choices ...T) error {
	if value == nil {
		return nil
	}
	if !slices.Contains(choices, *value) {
		return protocol.Errorf(protocol.BadRequest, "The setting %s must be one of %v.", name, choices)
	}
	*setting = *value
	return nil
}

func bound(name string, setting, value *int, least, most int) error {
	if value == nil {
		return nil
	}
	if *value < least || *value > most {
		return protocol.Errorf(protocol.BadRequest, "The setting %s must be from %d to %d.", name, least, most)
	}
	*setting = *value
	return nil
}

// options are those of the next deal, which passes to the left.
func (s *state) options() table.Options {
	// The ranks were checked when they were set.
	ranks, _ := table.ParseRanks(s.settings.Ranks)
	o := table.Options{Players: s.size, Ranks: ranks, Return: s.settings.LaidOut == protocol.Return, SetsUp: s.settings.Sets == protocol.Up}
	if s.dealer != 0 && s.size != 0 {
		o.Dealer = min(s.dealer, table.Seat(s.size))%table.Seat(s.size) + 1
	}
	return o
}

// minutes is a rule of thumb: a set takes two turns more than there are
// players, a quarter more when cards return, and a turn a quarter of a minute.
func (s *state) minutes() int {
	turns := len(s.settings.Ranks) * (s.size + 2)
	if s.settings.LaidOut == protocol.Return {
		turns += turns / 4
	}
	return (turns + 3) / 4
}
