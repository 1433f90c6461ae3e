package main

import "math"

// average is that of the values added so far.
type average struct{ n, sum, squares float64 }

func (a *average) add(x float64) { a.n, a.sum, a.squares = a.n+1, a.sum+x, a.squares+x*x }

func (a average) mean() float64 { return a.sum / a.n }

// margin is half the width of the mean's 95% interval.
func (a average) margin() float64 {
	return 1.96 * math.Sqrt((a.squares/a.n-a.mean()*a.mean())/(a.n-1))
}
