# Forge on PostgreSQL. docs/hosting.md says what to put in .env.
services:
  forge:
    build: .
    command: ["forge", "serve", "--host", "0.0.0.0", "--workers", "2", "--no-browser"]
    init: true
    restart: unless-stopped
    environment:
      DATABASE_URL: postgres://forge:${POSTGRES_PASSWORD:?put one in .env}@database/forge
      FORGE_PUBLIC_URL: ${FORGE_PUBLIC_URL:-http://localhost:8000}
      FORGE_OPEN_SIGNUP: ${FORGE_OPEN_SIGNUP:-false}
    ports:
      # Only this machine, and so its proxy, can reach Forge.
      - 127.0.0.1:8000:8000
    volumes:
      - forge:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: forge
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put one in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=forge"]
      interval: 5s
      retries: 12

volumes:
  forge:
  database:
