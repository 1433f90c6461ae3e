package value

// Certain is the chance of a game that is won.
const Certain = 1 << 30

// Chance turns a score into a chance of winning, out of [Certain]. It is the
// logistic function in integers, within about a part in a hundred of the odds.
func Chance(score int32) int64 {
	const (
		one     = 1 << 30
		halving = Unit * 693 / 1000 // the score that doubles the odds
	)
	size := int64(min(max(score, -score), 28*halving))
	// 2^-x for x from 0 to 1 is close to 1 - 43x/64 + 11x²/64.
	x := size % halving * one / halving
	against := (one - x*43/64 + x*x/one*11/64) >> (size / halving)
	if score < 0 {
		return Certain * against / (one + against)
	}
	return Certain * one / (one + against)
}
