"""What the pytest suites share: the build, OpenSSL configurations, and servers on loopback."""
