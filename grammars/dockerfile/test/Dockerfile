ARG VERSION=20

FROM node:${VERSION} AS build
ENV CI=true MODE=production
RUN npm ci && \
    npm run build

# The image that ships.
FROM debian:stable
COPY --from=build /app /app
