"""The figures in docs/tournaments.md. Run as `python -m benchmarks.tournaments`."""
