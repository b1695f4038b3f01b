# Settings go in a file named .env beside this one. See docs/guides/host-deskhand.md.
services:
  deskhand:
    build:
      context: .
      args:
        LOCAL_EMBEDDINGS: ${DESKHAND_LOCAL_EMBEDDINGS:-}
    env_file:
      - path: .env
        required: false
    environment:
      REDIS_URL: redis://redis:6379/0
      # A proxy on this machine arrives from the gateway below. With "*", a visitor could name any address.
      FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-10.213.86.1}
      # Secrets may also come from the shell, to keep them out of the file.
      DESKHAND_SECRET_KEY:
      DESKHAND_IDENTITY_SECRET:
      DESKHAND_API_KEY:
    volumes:
      - models:/models  # so that a local embedding model is downloaded once
    ports:
      - 127.0.0.1:8000:8000  # on a public address, a visitor too could arrive from the gateway
    depends_on:
      redis:
        condition: service_healthy
    stop_grace_period: 30s  # replies in progress are finished first
    restart: unless-stopped

  redis:
    image: redis:8
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --save, ""]
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 10.213.86.0/24
          gateway: 10.213.86.1

volumes:
  models:
  redis:
