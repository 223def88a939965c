# Rooms at a public address, with TLS. Put SEVENS_DOMAIN=your.domain in a file called .env, then:
#   docker compose up --build --detach
name: sevens

services:
  sevens:
    build: .
    command: ["--url", "https://${SEVENS_DOMAIN:?set it to the domain of this server}/"]
    environment:
      # Only Caddy can reach this service, so its word on a guest's address is believed.
      FORWARDED_ALLOW_IPS: "*"
    networks: [inside]
    volumes: ["rooms:/data"]
    cap_drop: [ALL]
    init: true
    restart: unless-stopped

  caddy:
    image: caddy:2
    depends_on: [sevens]
    environment:
      SEVENS_DOMAIN: ${SEVENS_DOMAIN}
    # IPv4 alone: Docker would relay IPv6, and all of those guests would seem to have one address.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443"]
    networks: [inside, outside]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    restart: unless-stopped

networks:
  inside:
    internal: true
  outside:

volumes:
  rooms:
  certificates:
