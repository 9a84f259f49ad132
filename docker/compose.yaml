# A server, workers, Neo4j and Redis. docs/operations.md says how to make the first key and start them.
name: throughline

x-throughline: &throughline
  build:
    context: ..
    dockerfile: docker/Dockerfile
    target: cpu
  environment:
    NEO4J_URI: bolt://neo4j:7687
    NEO4J_PASSWORD: ${NEO4J_PASSWORD:?choose a password of 8 or more characters, without a slash}
    REDIS_URL: redis://redis:6379
  # With Neo4j, this holds only the key file.
  volumes:
    - data:/data
  depends_on:
    neo4j:
      condition: service_healthy
    redis:
      condition: service_healthy
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Longer than --shutdown-timeout and the five seconds after it.
  stop_grace_period: 30s
  restart: unless-stopped

services:
  throughline:
    <<: *throughline
    # Other containers call it by its service name.
    command: [serve, --no-worker, --host, 0.0.0.0, --allow-host, throughline, "${PUBLIC_HOST:-localhost}"]
    # Keys travel in the clear without TLS, so the port is for this machine and a proxy on it.
    ports:
      - 127.0.0.1:4000:4000

  worker:
    <<: *throughline
    command: [worker, --port, "4000", --host, 0.0.0.0, --allow-host, worker]
    deploy:
      replicas: ${WORKERS:-2}

  redis:
    image: redis:7.4-alpine
    # Jobs are kept in Neo4j, so Redis needs no disk. BullMQ requires that it evicts nothing.
    command: [redis-server, --save, "", --maxmemory-policy, noeviction]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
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
  data:
  neo4j:
