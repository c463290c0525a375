"""Clients play while the service's parts are killed. docs/performance.md describes the run."""
