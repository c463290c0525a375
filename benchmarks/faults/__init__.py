"""Clients play while the service's parts are killed. docs/faults.md describes the run."""
