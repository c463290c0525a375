# Bergen on PostgreSQL and Redis: `docker compose up --build`. Settings go in a file named .env.
# docs/operations.md explains them.
name: bergen

x-bergen: &bergen
  build: .
  init: true
  restart: unless-stopped
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgres://bergen:${POSTGRES_PASSWORD:-bergen}@postgres:5432/bergen
    REDIS_URL: redis://redis:6379/0
  volumes:
    # Holds the secret key, which is generated on first use.
    - data:/data
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

x-often: &often
  interval: 10s
  timeout: 5s
  retries: 3
  start_period: 30s

# The sweep leaves its pulse only when beat queues it and a worker runs it.
x-sweep-runs: &sweep-runs
  <<: *often
  test:
    - CMD
    - python
    - -c
    - |
      import json, urllib.request
      assert json.load(urllib.request.urlopen("http://web:8000/readyz"))["workers"] == "ok"

services:
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: bergen
      # No port is published, so only the services in this file can reach it.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-bergen}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      <<: *often
      test: [CMD, pg_isready, --host, postgres, --port, "5432", --username, bergen]

  redis:
    image: redis:7
    restart: unless-stopped
    # Nothing in Redis needs to outlive it: the database says what is due.
    command: [redis-server, --save, ""]
    healthcheck:
      <<: *often
      test: [CMD, redis-cli, -u, "redis://redis:6379", ping]

  migrate:
    <<: *bergen
    command: [bergen, migrate]
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *bergen
    command: [bergen, serve, --no-worker, --host, 0.0.0.0, --port, "8000"]
    ports:
      - ${BERGEN_PUBLISH:-127.0.0.1:8000}:8000
    healthcheck:
      <<: *often
      test:
        - CMD
        - python
        - -c
        - import urllib.request; urllib.request.urlopen("http://localhost:8000/readyz")

  worker:
    <<: *bergen
    command: [celery, -q, -A, bergen_api, worker, --queues, turns, --concurrency, "2"]
    healthcheck: *sweep-runs

  # A worker of their own, at low priority, so that reviews never delay CPU turns.
  reviews:
    <<: *bergen
    command: [nice, celery, -q, -A, bergen_api, worker, --queues, reviews, --concurrency, "1"]
    cpu_shares: 128

  # One process is enough, since it waits for many receivers at once.
  notifications:
    <<: *bergen
    command: [celery, -q, -A, bergen_api, worker, --queues, notifications, --concurrency, "1"]

  beat:
    <<: *bergen
    command: [celery, -q, -A, bergen_api, beat]
    healthcheck: *sweep-runs

volumes:
  data:
  postgres:
