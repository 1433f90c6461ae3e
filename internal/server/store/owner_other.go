//go:build !unix

package store

import "os"

func leaveToFolderOwner(*os.File) error { return nil }
