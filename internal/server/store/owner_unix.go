//go:build unix

package store

import (
	"os"
	"path/filepath"
	"syscall"
)

// leaveToFolderOwner keeps a file that root makes usable by the service whose folder it is in.
func leaveToFolderOwner(file *os.File) error {
	folder, err := os.Stat(filepath.Dir(file.Name()))
	if err != nil || os.Geteuid() != 0 {
		return err
	}
	owner := folder.Sys().(*syscall.Stat_t)
	// Some file systems have no owners to change.
	_ = file.Chown(int(owner.Uid), int(owner.Gid))
	return nil
}
