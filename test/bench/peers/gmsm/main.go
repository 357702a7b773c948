// gmsm's SM2 as a C library. Long-lived keys are parsed once and kept, as a Go program would.
package main

// #cgo CFLAGS: -I${SRCDIR}/../../../..
// #include "test/bench/sample.h"
import "C"

import (
	"crypto/ecdsa"
	"math/big"
	"unsafe"

	"github.com/emmansun/gmsm/ecdh"
	"github.com/emmansun/gmsm/sm2"
	"golang.org/x/crypto/cryptobyte"
	"golang.org/x/crypto/cryptobyte/asn1"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func bytesOf(field []C.uint8_t) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&field[0])), len(field))
}

// cached parses each distinct field once.
func cached[T any](parse func([]byte) (T, error)) func([]C.uint8_t) T {
	known := map[string]T{}
	return func(field []C.uint8_t) T {
		value, found := known[string(bytesOf(field))]
		if !found {
			value = must(parse(bytesOf(field)))
			known[string(bytesOf(field))] = value
		}
		return value
	}
}

var (
	exchangeKey = cached(ecdh.P256().NewPrivateKey)
	signingKey  = cached(sm2.NewPrivateKey)
	peerKey     = cached(func(xy []byte) (*ecdh.PublicKey, error) {
		return ecdh.P256().NewPublicKey(append([]byte{4}, xy...))
	})
	verifyingKey = cached(func(xy []byte) (*ecdsa.PublicKey, error) {
		return sm2.NewPublicKey(append([]byte{4}, xy...))
	})
	derSignature = cached(func(raw []byte) ([]byte, error) {
		var der cryptobyte.Builder
		der.AddASN1(asn1.SEQUENCE, func(pair *cryptobyte.Builder) {
			pair.AddASN1BigInt(new(big.Int).SetBytes(raw[:32]))
			pair.AddASN1BigInt(new(big.Int).SetBytes(raw[32:]))
		})
		return der.Bytes()
	})
)

// fixedNonce answers every read from its start, because gmsm sometimes draws a byte to discard.
type fixedNonce []byte

func (nonce fixedNonce) Read(out []byte) (int, error) { return copy(out, nonce), nil }

func each(samples *C.Sample, count C.size_t, serve func(*C.Sample) []byte) {
	all := unsafe.Slice(samples, count)
	for i := range all {
		copy(bytesOf(all[i].output[:]), serve(&all[i]))
	}
}

//export peer_name
func peer_name() *C.char { return C.CString("gmsm 0.43.0") }

//export peer_sm2_keygen
func peer_sm2_keygen(samples *C.Sample, count C.size_t) {
	each(samples, count, func(s *C.Sample) []byte {
		return must(ecdh.P256().NewPrivateKey(bytesOf(s.private_key[:]))).PublicKey().Bytes()[1:]
	})
}

//export peer_sm2_ecdh
func peer_sm2_ecdh(samples *C.Sample, count C.size_t) {
	each(samples, count, func(s *C.Sample) []byte {
		return must(exchangeKey(s.private_key[:]).ECDH(peerKey(s.peer_public_key[:])))
	})
}

//export peer_sm2_derive
func peer_sm2_derive(samples *C.Sample, count C.size_t) {
	each(samples, count, func(s *C.Sample) []byte {
		return must(exchangeKey(s.private_key[:]).SM2MQV(exchangeKey(s.ephemeral_private_key[:]),
			peerKey(s.peer_public_key[:]), peerKey(s.peer_ephemeral_public_key[:]))).Bytes()[1:]
	})
}

//export peer_sm2_sign
func peer_sm2_sign(samples *C.Sample, count C.size_t) {
	each(samples, count, func(s *C.Sample) []byte {
		nonce, key := fixedNonce(bytesOf(s.nonce[:])), signingKey(s.private_key[:])
		der := cryptobyte.String(must(sm2.SignASN1(nonce, key, bytesOf(s.digest[:]), nil)))
		var first, second []byte
		raw := make([]byte, 64)
		if der.ReadASN1(&der, asn1.SEQUENCE) && der.ReadASN1Integer(&first) && der.ReadASN1Integer(&second) {
			copy(raw[32-len(first):], first)
			copy(raw[64-len(second):], second)
		}
		return raw
	})
}

//export peer_sm2_verify
func peer_sm2_verify(samples *C.Sample, count C.size_t) {
	each(samples, count, func(s *C.Sample) []byte {
		if sm2.VerifyASN1(verifyingKey(s.public_key[:]), bytesOf(s.digest[:]), derSignature(s.signature[:])) {
			return []byte{C.kAccepted}
		}
		return []byte{C.kRefused}
	})
}

func main() {}
