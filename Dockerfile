FROM node:22-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE /app/CREDITS.md ./
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
COPY --from=build /app/examples examples
COPY --from=build /app/node_modules node_modules
RUN mkdir /data && chown node /data
USER node
ENV STANDFAST_DATA=/data STANDFAST_HOST=0.0.0.0 STANDFAST_PORT=4747
VOLUME /data
EXPOSE 4747
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:4747/healthz').then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["node", "bin/standfast.js"]
CMD ["serve", "--no-open"]
