//go:build !unix

package botproto

import "os/exec"

func ownGroup(*exec.Cmd) {}

// killGroup ignores the error, which means that the process has already gone.
func killGroup(cmd *exec.Cmd) { _ = cmd.Process.Kill() }
