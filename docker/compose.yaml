# NEO4J_PASSWORD=... docker compose -f docker/compose.yaml up --build
# Throughline has no sign-in, so its port is published to this machine alone.
name: throughline

services:
  throughline:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    # Other containers call it by its service name.
    command: [serve, --host, 0.0.0.0, --allow-host, throughline]
    environment:
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?choose a password of 8 or more characters, without a slash}
    ports:
      - 127.0.0.1:4000:4000
    depends_on:
      neo4j:
        condition: service_healthy
    init: true
    stop_grace_period: 30s
    restart: unless-stopped

  neo4j:
    image: neo4j:5.26-community
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD}
      NEO4J_dbms_usage__report_enabled: "false"
      # A document is written in one transaction, which must fit in the heap. This is enough for the longest.
      NEO4J_server_memory_heap_max__size: 6g
      NEO4J_server_memory_pagecache_size: 1g
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - neo4j:/data
    healthcheck:
      test: [CMD-SHELL, 'cypher-shell -u neo4j -p "$${NEO4J_AUTH#neo4j/}" "RETURN 1"']
      interval: 10s
      timeout: 20s
      retries: 12
    stop_grace_period: 30s
    restart: unless-stopped

volumes:
  neo4j:
