module gmsm_peer

go 1.24.0

require (
	github.com/emmansun/gmsm v0.43.0
	golang.org/x/crypto v0.48.0
)
