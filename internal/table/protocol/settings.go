package protocol

// LaidOut says what becomes of laid-out cards when a turn ends.
type LaidOut string

// The two variations.
const (
	Stay   LaidOut = "stay"
	Return LaidOut = "return"
)

// Sets says how claimed sets lie.
type Sets string

// The two variations.
const (
	Down Sets = "down"
	Up   Sets = "up"
)

// Aids says how much the room remembers for its players.
type Aids string

// Each gives all that the one before gives.
const (
	AidMemory   Aids = "memory"
	AidLog      Aids = "log"
	AidNotebook Aids = "notebook"
)

// Pace says how long bots wait before each action.
type Pace string

// The paces.
const (
	Slow    Pace = "slow"
	Normal  Pace = "normal"
	Fast    Pace = "fast"
	Instant Pace = "instant"
)

// Settings are the host's choices.
type Settings struct {
	// The deck's ranks, lowest first, such as JQK.
	Ranks   string  `json:"ranks"`
	LaidOut LaidOut `json:"laidOut"`
	Sets    Sets    `json:"sets"`
	Aids    Aids    `json:"aids"`
	Pace    Pace    `json:"pace"`
	// The game goes on while its people are away, and no bot is called in for that.
	Slow bool `json:"slow,omitempty"`
	// Seconds for a turn, or 0 for no clock.
	Clock int `json:"clock"`
	// The most questions in one turn.
	Questions int `json:"questions"`
}

// SettingsChange sets the fields that it has. During a game only pace may change.
type SettingsChange struct {
	// Letters, or a preset: all, even, odd, faces, numbers.
	Ranks     *string  `json:"ranks,omitempty"`
	LaidOut   *LaidOut `json:"laidOut,omitempty"`
	Sets      *Sets    `json:"sets,omitempty"`
	Aids      *Aids    `json:"aids,omitempty"`
	Pace      *Pace    `json:"pace,omitempty"`
	Slow      *bool    `json:"slow,omitempty"`
	Clock     *int     `json:"clock,omitempty"`
	Questions *int     `json:"questions,omitempty"`
}
