# From the repository's root: docker build -f docker/Dockerfile -t throughline .

# The full image has the compiler that better-sqlite3 needs when it finds no prebuilt binary.
FROM node:20-bookworm AS build
WORKDIR /app
ENV ONNXRUNTIME_NODE_INSTALL=skip
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts && npm rebuild better-sqlite3
COPY tsconfig.json ./
COPY schema schema
COPY scripts scripts
COPY src src
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:20-bookworm-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY models models
COPY package.json ./
COPY bin bin
COPY migrations migrations
COPY --from=build /app/dist dist
RUN install -d -o node -g node /data
USER node
VOLUME /data
EXPOSE 4000
ENTRYPOINT ["node", "bin/throughline.js"]
CMD ["serve", "--host", "0.0.0.0", "--data", "/data"]
