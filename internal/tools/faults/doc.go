// Package faults has only tests. They break real servers while games are being
// played on them, and then check every game against what its players were told.
package faults
