package value

import "golang.org/x/sys/cpu"

var useVectors = cpu.X86.HasAVX2

//go:noescape
func sumVectors(rows *[Features]vector, features []Feature, into *vector)

//go:noescape
func weighVectors(hidden *vector, weights *[Hidden]int16) int32
