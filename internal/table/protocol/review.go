package protocol

import "diplomat/internal/message"

// Review looks back on a game. Each text in it is the English of the words beside it.
type Review struct {
	// One for each seat that was asked for.
	Seats []SeatReview `json:"seats"`
	// What can be proved with all hands open, in the game's order.
	Findings []Finding `json:"findings"`
	// The habits that named rivals showed in this game.
	Rivals []RivalHabit `json:"rivals"`
	// The review ran out of time, so there may be more to find.
	Partial bool `json:"partial,omitempty"`
}

// SeatReview grades one seat by what it could know at the time. Its texts call that seat "you".
type SeatReview struct {
	Seat int `json:"seat"`
	// From 0 to 100: the mean of the turns', or 100 if there were none.
	Accuracy     float64         `json:"accuracy"`
	Summary      string          `json:"summary"`
	SummaryWords message.Message `json:"summaryWords"`
	Turns        []GradedTurn    `json:"turns"`
	Chart        []ChartPoint    `json:"chart"`
	// In the game's order.
	Moments []Moment `json:"moments"`
	// The one thing to work on.
	Practise      string          `json:"practise"`
	PractiseWords message.Message `json:"practiseWords"`
	// The event that shows it best, if any does.
	PractiseStep int `json:"practiseStep,omitempty"`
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
	Step  int             `json:"step"`
	Words message.Message `json:"words"`
	Text  string          `json:"text"`
	Cards []CardSpan      `json:"cards,omitempty"`
	// mistake: how many sets the better action is expected to gain over it.
	Cost float64 `json:"cost,omitempty"`
	// mistake: what to do in its place.
	Better *Hint `json:"better,omitempty"`
	// mistake: the action played, and then the better one.
	Compared []Prospect `json:"compared,omitempty"`
}

// Prospect is what an action stood to do, before its answer.
type Prospect struct {
	// The chance of keeping the turn.
	Keep float64 `json:"keep"`
	// The set that it does most for. Absent, with the outlooks, if it asks about none.
	Rank string   `json:"rank,omitempty"`
	Now  *Outlook `json:"now,omitempty"`
	// Absent for an answer that could not come.
	IfYes *Outlook `json:"ifYes,omitempty"`
	IfNo  *Outlook `json:"ifNo,omitempty"`
}

// Outlook is how the race for one set stands. Its chances allow for the players' tells.
type Outlook struct {
	// Your chance of guessing how the whole set lies.
	Guess float64 `json:"guess"`
	// The same for the best-placed rival.
	RivalGuess float64 `json:"rivalGuess"`
	// For each of its cards in a hand, each seat's chance of holding it: as you would see it, and as the table would.
	You   map[string][]float64 `json:"you"`
	Table map[string][]float64 `json:"table"`
}

// RivalHabit reveals how a bot gave its hand away.
type RivalHabit struct {
	Seat int `json:"seat"`
	// The habit, and how to use it.
	Words message.Message `json:"words"`
	Text  string          `json:"text"`
	// It kept to the habit so many times, of those that it could have.
	Kept     int            `json:"kept"`
	Of       int            `json:"of"`
	Examples []HabitExample `json:"examples"`
}

// HabitExample is an event that showed a habit.
type HabitExample struct {
	Step int `json:"step"`
	// What it gave away, if that was any particular card.
	Words message.Message `json:"words,omitzero"`
	Text  string          `json:"text,omitempty"`
	Cards []CardSpan      `json:"cards,omitempty"`
}

// HabitsQuery asks a page's own engine for a player's habits.
type HabitsQuery struct {
	// Finished games, each with the seat that the player had.
	Games []RecordQuery `json:"games"`
}

// Habits are those that a player's games leave no doubt of.
type Habits struct {
	// How many more games it takes before any can be told.
	GamesNeeded int        `json:"gamesNeeded"`
	Habits      []OwnHabit `json:"habits"`
}

// OwnHabit is a habit as a rival would read it, and how to break it.
type OwnHabit struct {
	Words message.Message `json:"words"`
	Mend  message.Message `json:"mend"`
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
	Words message.Message `json:"words"`
	Text  string          `json:"text"`
}
