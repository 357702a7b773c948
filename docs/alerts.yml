# Prometheus alert rules for the metrics of `limbslice stats --prometheus`. See monitoring.md.
groups:
  - name: limbslice
    rules:
      - alert: LimbsliceNotLoaded
        expr: limbslice_loaded == 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: No process has limbslice loaded
          description: >-
            The service is down, or runs without the provider. Check its OPENSSL_CONF, and run
            `limbslice check` on that file.

      # It needs hybrid handshakes in the past week, and other handshakes now. A server that has
      # lost the provider altogether raises the alert above.
      - alert: LimbslicePostQuantumStopped
        expr: >-
          rate(limbslice_requests_total{operation="mlkem768-encaps"}[30m]) == 0
          and max_over_time(limbslice_requests_total{operation="mlkem768-encaps"}[7d]) > 0
          and ignoring (operation) rate(limbslice_requests_total{operation="tls13-kdf"}[30m]) > 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: TLS handshakes go on, but none is post-quantum
          description: >-
            Look for a list of groups without X25519MLKEM768, in the server's configuration or in
            its openssl.cnf.

      # These two stay raised until the stats file is deleted and the service restarted.
      - alert: LimbsliceSelfTestFailed
        expr: limbslice_kernel_self_test_failures_total > 0
        labels:
          severity: critical
        annotations:
          summary: A kernel failed its self-test, and was set aside
          description: The CPU or the build is faulty. Run `limbslice kernels`.

      - alert: LimbsliceSignatureCheckFailed
        expr: limbslice_kernel_signature_check_failures_total > 0
        labels:
          severity: critical
        annotations:
          summary: An RSA signature failed its check, and was made again by OpenSSL
          description: >-
            No wrong signature was sent. If `openssl pkey -check` passes on the key, suspect the
            machine.
