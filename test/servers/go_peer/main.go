// Command go_peer is a TLS peer that shares no code with OpenSSL. It allows one group, presents the
// certificate in PEM, and demands the same certificate of the other side.
//
//	go_peer client|impostor|server ADDRESS PEM 1.2|1.3 [GROUP]
//
// GROUP is a number, and X25519's by default.
// An impostor is a client that signs with a key that is not its certificate's.
package main

import (
	"crypto/ed25519"
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"os"
	"strconv"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	role, address, pem := os.Args[1], os.Args[2], must(os.ReadFile(os.Args[3]))
	version := map[string]uint16{"1.2": tls.VersionTLS12, "1.3": tls.VersionTLS13}[os.Args[4]]
	group := tls.X25519
	if len(os.Args) > 5 {
		group = tls.CurveID(must(strconv.Atoi(os.Args[5])))
	}
	identity := must(tls.X509KeyPair(pem, pem))
	if role == "impostor" {
		identity.PrivateKey = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	}
	trusted := x509.NewCertPool()
	trusted.AppendCertsFromPEM(pem)
	config := &tls.Config{
		Certificates:     []tls.Certificate{identity},
		RootCAs:          trusted,
		ClientCAs:        trusted,
		ClientAuth:       tls.RequireAndVerifyClientCert,
		CurvePreferences: []tls.CurveID{group},
		MinVersion:       version,
		MaxVersion:       version,
	}

	// HTTP by hand, because net/http would double the time to compile this.
	if role == "server" {
		listener := must(tls.Listen("tcp", address, config))
		for {
			connection := must(listener.Accept())
			must(connection.Read(make([]byte, 4096)))
			must(io.WriteString(connection, "HTTP/1.0 200 OK\r\n\r\nok"))
			connection.Close()
		}
	}
	connection := must(tls.Dial("tcp", address, config))
	must(io.WriteString(connection, "GET / HTTP/1.0\r\n\r\n"))
	must(io.Copy(os.Stdout, connection))
}
