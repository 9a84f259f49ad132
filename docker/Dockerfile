# From the repository's root:
#   docker build -f docker/Dockerfile -t throughline .
#   docker build -f docker/Dockerfile -t throughline:cuda --target cuda .

# The full image has the compiler that better-sqlite3 needs when it finds no prebuilt binary.
FROM node:20-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts && npm rebuild better-sqlite3
COPY tsconfig.json ./
COPY schema schema
COPY scripts scripts
COPY examples examples
COPY src src
COPY web web
RUN npm run build && npm prune --omit=dev --ignore-scripts
COPY bin bin
COPY migrations migrations
COPY models models
# The default --data of every command is then the volume.
RUN rm -r src web scripts && ln -s /data data

# onnxruntime-node comes without its CUDA provider. The wheel of the same version has it.
FROM python:3.12-slim-bookworm AS provider
WORKDIR /provider
COPY package-lock.json ./
RUN version="$(python -c "import json; print(json.load(open('package-lock.json'))['packages']['node_modules/onnxruntime-node']['version'])")" \
    && pip install --no-cache-dir --no-deps --target . "onnxruntime-gpu==${version}"

FROM nvidia/cuda:13.0.1-cudnn-runtime-ubuntu24.04 AS cuda
WORKDIR /app
COPY --from=build /usr/local/bin/node /usr/local/bin/node
COPY --from=build /app ./
COPY --from=provider \
    /provider/onnxruntime/capi/libonnxruntime_providers_cuda.so \
    /provider/onnxruntime/capi/libonnxruntime_providers_shared.so \
    node_modules/onnxruntime-node/bin/napi-v6/linux/x64/
RUN install -d -o 1000 -g 1000 /data
USER 1000:1000
VOLUME /data
EXPOSE 4000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch('http://127.0.0.1:4000/ready').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "bin/throughline.js"]
# Naming the device makes a missing GPU an error, and not a slow server.
CMD ["serve", "--host", "0.0.0.0", "--device", "cuda"]

# The last stage is the default.
FROM node:20-bookworm-slim AS cpu
WORKDIR /app
COPY --from=build /app ./
RUN install -d -o 1000 -g 1000 /data
USER 1000:1000
VOLUME /data
EXPOSE 4000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch('http://127.0.0.1:4000/ready').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "bin/throughline.js"]
CMD ["serve", "--host", "0.0.0.0"]
