# Goes after compose.yaml, and puts the workers on an NVIDIA GPU.
services:
  worker:
    build:
      target: cuda
    command: [worker, --port, "4000", --host, 0.0.0.0, --allow-host, worker, --device, cuda]
    deploy:
      replicas: ${WORKERS:-1}
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: 1
              capabilities: [gpu]
