"""The figures in docs/performance.md. Run as `python -m benchmarks.tournaments`."""
