//go:build js && wasm

// Engine-wasm is the solitaire engine as the page and its worker run it.
package main

func main() { select {} }
