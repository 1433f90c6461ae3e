//go:build !amd64

package value

const useVectors = false

func sumVectors(*[Features]vector, []Feature, *vector) { panic("no vector instructions") }

func weighVectors(*vector, *[Hidden]int16) int32 { panic("no vector instructions") }
