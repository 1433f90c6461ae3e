//go:build unix

package botproto

import (
	"os/exec"
	"syscall"
)

// ownGroup lets killGroup reach the children of a bot, such as those of a
// wrapper script.
func ownGroup(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

// killGroup ignores errors, which mean that the processes have already gone.
func killGroup(cmd *exec.Cmd) {
	_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
	_ = cmd.Process.Kill()
}
