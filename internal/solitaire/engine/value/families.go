package value

import "slices"

// Families lists the kinds of feature in the order of their rows. Each kind is
// given as the sizes of its attributes, the slowest to change first. Fitting
// uses it to share what it learns among rows with an attribute in common.
func Families() [][]int {
	waste := [][]int{{wasteSizes}, {13, blockings, 2, wasteDepths}, {distances, waits, wasteDepths}}
	return slices.Concat(
		[][]int{{13, seatings, blockings}, {distances, waits, 4, 3}, {13, 4, 4}, {supplies, 2}},
		waste, waste,
		[][]int{{14 * 15 / 2}, {3, stockSizes}, {13, 9}, {5, 3, 9}},
	)
}
