# Diplomat on PostgreSQL. Put DB_PASSWORD and DIPLOMAT_PUBLIC_URL in a file named .env beside this one.
services:
  diplomat:
    build: .
    restart: unless-stopped
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    # The server drains for up to ten seconds.
    stop_grace_period: 15s
    ports:
      - "8080:8080"
    environment:
      DIPLOMAT_DB: postgres://diplomat@db/diplomat?sslmode=disable
      PGPASSWORD: ${DB_PASSWORD:?choose a password for the database}
      DIPLOMAT_PUBLIC_URL: ${DIPLOMAT_PUBLIC_URL:?give the address that players open}
      DIPLOMAT_CONTACT: ${DIPLOMAT_CONTACT:-}
      DIPLOMAT_TRUSTED_PROXY: ${DIPLOMAT_TRUSTED_PROXY:-}
    volumes:
      - backups:/data
    depends_on:
      db:
        condition: service_healthy

  db:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: diplomat
      POSTGRES_PASSWORD: ${DB_PASSWORD:?choose a password for the database}
    volumes:
      - rooms:/var/lib/postgresql/data
    healthcheck:
      # By its address, since a server that is still being set up answers only on its local socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, diplomat]
      interval: 5s
      retries: 12

volumes:
  backups:
  rooms:
