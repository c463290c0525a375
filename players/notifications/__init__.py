"""Telling a sleeping app, by webhook or Web Push. Whoever calls `outbox` says what about."""
