package protocol

// Review looks back on a game.
type Review struct {
	// One for each seat that was asked for.
	Seats []SeatReview `json:"seats"`
	// What can be proved with all hands open, in the game's order.
	Findings []Finding `json:"findings"`
	// The review ran out of time, so there may be more to find.
	Partial bool `json:"partial,omitempty"`
}

// SeatReview grades one seat by what it could know at the time. Its texts call that seat "you".
type SeatReview struct {
	Seat int `json:"seat"`
	// From 0 to 100: the mean of the turns', or 100 if there were none.
	Accuracy float64      `json:"accuracy"`
	Summary  string       `json:"summary"`
	Turns    []GradedTurn `json:"turns"`
	Chart    []ChartPoint `json:"chart"`
	// In the game's order.
	Moments []Moment `json:"moments"`
}

// GradedTurn is one of the seat's turns, between the positions of two steps.
type GradedTurn struct {
	From     int     `json:"from"`
	To       int     `json:"to"`
	Accuracy float64 `json:"accuracy"`
}

// ChartPoint estimates the seat's chance of winning in the position of a step.
type ChartPoint struct {
	Step   int     `json:"step"`
	Chance float64 `json:"chance"`
}

// MomentKind says why a Moment is worth a look.
type MomentKind string

// The turn that did most to decide the game, the seat's best action, one of its
// three costliest, and a sound one that got an unlikely no.
const (
	TurningPoint MomentKind = "turningPoint"
	BestPlay     MomentKind = "bestPlay"
	Mistake      MomentKind = "mistake"
	BadLuck      MomentKind = "badLuck"
)

// Moment is an event that a review remarks on.
type Moment struct {
	Kind MomentKind `json:"kind"`
	// The event's step. A turning point has the last of its turn.
	Step  int        `json:"step"`
	Text  string     `json:"text"`
	Cards []CardSpan `json:"cards,omitempty"`
	// mistake: how many sets the better action is expected to gain over it.
	Cost float64 `json:"cost,omitempty"`
	// mistake: what to do in its place.
	Better *Hint `json:"better,omitempty"`
}

// NotebookQuery asks a page's own engine for the Notebook as it stood.
type NotebookQuery struct {
	Record string `json:"record"`
	// Whose notebook. Absent: a spectator's.
	Seat int `json:"seat,omitempty"`
	Step int `json:"step"`
}

// FindingKind says what a Finding found.
type FindingKind string

// A set that could have been taken for certain, a question whose answer could
// have been known, and an answer that gave a set to someone else.
const (
	MissedSet   FindingKind = "missedSet"
	KnownAnswer FindingKind = "knownAnswer"
	GaveSet     FindingKind = "gaveSet"
)

// Finding is one remark in a review.
type Finding struct {
	Kind FindingKind `json:"kind"`
	// The event that it is about, and whose it was.
	Step int `json:"step"`
	Seat int `json:"seat"`
	// missedSet, gaveSet.
	Rank string `json:"rank,omitempty"`
	// missedSet, gaveSet: who took the set, if another player did.
	To int `json:"to,omitempty"`
	// The remark in a sentence, which calls that seat "you".
	Text string `json:"text"`
}
