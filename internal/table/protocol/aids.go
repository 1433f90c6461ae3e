package protocol

// Notebook is what your seat can deduce.
type Notebook struct {
	// The position's step when this was worked out.
	Step int `json:"step"`
	// False when the odds between 0 and 1 are estimates.
	Exact bool `json:"exact"`
	// How many answers were too costly to use.
	Dropped int `json:"dropped,omitempty"`
	// For each card now in a hand, each seat's chance of holding it. 0 and 1 are proved.
	Cards map[string][]float64 `json:"cards"`
}
