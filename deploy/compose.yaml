# From the project's root, with BOT_TOKEN in .env: docker compose -f deploy/compose.yaml up -d --build
name: kotobot

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # Rotates, unlike the default.

services:
  bot:
    <<: *service
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      REDIS_URL: redis://redis:6379/0
      DATA_DIR: /data
      BACKUP_DIR: /data/backups
      WEBHOOK_HOST: 0.0.0.0
      PORT: "8080"
      MONITOR_ADDRESS: 0.0.0.0:9090
    ports:
      - 127.0.0.1:8080:8080 # The webhook, if WEBHOOK_URL is set.
      - 127.0.0.1:9090:9090 # /health and /metrics.
    volumes:
      - backups:/data
    depends_on:
      redis:
        condition: service_healthy
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  redis:
    <<: *service
    image: redis:7.4-alpine
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s

volumes:
  backups:
  redis:
