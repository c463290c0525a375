"""What tests and benchmarks share: servers on loopback, callers of the API, and scenes."""
