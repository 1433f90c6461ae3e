FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=devel
RUN mkdir -p /image/data && mkdir -m 1777 /image/tmp && \
    CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X diplomat/internal/cli.version=$VERSION" -o /image/diplomat ./cmd/diplomat && \
    chown 65532:65532 /image/data

FROM scratch
# The certificates are for a PostgreSQL that is reached over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /image/ /
USER 65532:65532
ENV DIPLOMAT_ADDR=:8080 DIPLOMAT_DB=/data/diplomat.db
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=10s CMD ["/diplomat", "health"]
ENTRYPOINT ["/diplomat"]
