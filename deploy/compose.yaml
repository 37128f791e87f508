# Yams and Caddy in containers: see "Containers" in docs/hosting.md.
# YAMS_DOMAIN, and any other setting, go in a file named .env beside this one.
name: yams

services:
  yams:
    build: ..
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      YAMS_PUBLIC_URL: https://${YAMS_DOMAIN:?write YAMS_DOMAIN=yams.example.org in deploy/.env}
      YAMS_TRUSTED_PROXIES: "1"
    volumes:
      - games:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - yams
    environment:
      YAMS_DOMAIN: ${YAMS_DOMAIN}
      YAMS_UPSTREAM: yams:8000
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  games:
  certificates:
