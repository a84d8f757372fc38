# Two servers that share their games through PostgreSQL and Redis. docs/hosting.md puts a TLS proxy in front.
services:
  standfast:
    build: .
    restart: unless-stopped
    deploy:
      replicas: 2
    ports:
      - "127.0.0.1:4747-4748:4747"
    environment:
      STANDFAST_DATABASE: postgres://standfast:${POSTGRES_PASSWORD:?choose a password}@postgres/standfast
      STANDFAST_REDIS: redis://redis
      STANDFAST_PUBLIC_URL: ${STANDFAST_PUBLIC_URL:-http://localhost:4747}
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: standfast
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "standfast"]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""]

volumes:
  games:
