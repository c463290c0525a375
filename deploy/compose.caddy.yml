# Adds https to docker-compose.yml. docs/server.md says how to turn it on.
services:
  caddy:
    image: caddy:2
    restart: unless-stopped
    command:
      - caddy
      - reverse-proxy
      - --from
      - ${BERGEN_PUBLIC_URL:?set it to https:// and your host name}
      - --to
      - web:8000
    ports: ["80:80", "443:443"]
    volumes:
      # Holds the certificates.
      - caddy:/data
    networks:
      default:
        ipv4_address: 172.29.88.2
    depends_on: [web]

  web:
    environment:
      BERGEN_TRUSTED_PROXIES: 172.29.88.2

networks:
  default:
    ipam:
      config:
        # Other services get addresses from the upper half, so none can take Caddy's.
        - subnet: 172.29.88.0/24
          ip_range: 172.29.88.128/25

volumes:
  caddy:
