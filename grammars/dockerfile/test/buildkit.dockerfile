# syntax=docker/dockerfile:1
ARG BASE=${REGISTRY:-${MIRROR:-docker.io}}/alpine
FROM --platform=$BUILDPLATFORM ${BASE}:3.20@sha256:abc AS tools
LABEL org.opencontainers.image.title="a \"b\"" \
      # A comment does not end the line.
      version=1
ENV OLD a value with spaces
RUN --mount=type=cache,target=/root/.cache [ -f /x ] || touch /x
RUN <<-EOT bash
	FROM here on, this is a script
	EOT

FROM localhost:5000/base AS app
COPY --link --from=tools --chmod=755 ["/a b", "/c"]
COPY <<one <<"two" /etc/
1
one
2
two
EXPOSE 80/tcp ${PORT}
HEALTHCHECK --interval=5s CMD curl -f localhost || exit 1
ONBUILD RUN true
