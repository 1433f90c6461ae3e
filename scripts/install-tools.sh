#!/bin/sh
# Installs whatever `make test` lacks. Go must be there already.
set -eu
cd "$(dirname "$0")/.."

linter_version=2.15.0
PATH="$PWD/.tools/bin:$PWD/.tools/conda/bin:$PATH"

has() { command -v "$1" >/dev/null 2>&1; }

from_apt() {
	has apt-get || return 1
	as_root=
	[ "$(id -u)" = 0 ] || as_root=sudo
	$as_root apt-get update -qq &&
		$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

from_conda() {
	has micromamba || return 1
	verb=create
	[ ! -d .tools/conda ] || verb=install
	micromamba "$verb" -y -q -p "$PWD/.tools/conda" -c conda-forge "$@"
}

lacking() {
	echo "Could not install $1. Install it, and run this again." >&2
	exit 1
}

has_node() { has npm && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'; }
has_chromium() { [ -n "${CHROMIUM:-}" ] || has chromium-headless-shell || has chromium || has chromium-browser || has google-chrome; }
has_postgres() { [ -n "${POSTGRES_BIN:-}" ] || has initdb || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1; }
has_firefox() { has firefox-esr || has firefox; }
has_webkit() { has WebKitWebDriver && has xvfb-run && has xauth; }
has_pooler() { has pgbouncer || [ -x /usr/sbin/pgbouncer ]; }
has_linter() { has golangci-lint && golangci-lint version | grep -q "version v\{0,1\}$linter_version "; }

has_node || from_conda nodejs || { from_apt nodejs npm && has_node; } || lacking "Node.js 20 or later"
has cc || from_apt gcc libc6-dev || lacking "a C compiler, which Go's race detector needs"

if ! cmp -s package-lock.json node_modules/.installed-from; then
	npm ci
	cp package-lock.json node_modules/.installed-from
fi

# Any Chromium will do, but the headless shell runs the tests in half the time.
[ -n "${CHROMIUM:-}" ] || has chromium-headless-shell || from_apt chromium-headless-shell || true
has_chromium || from_apt chromium || npx playwright install chromium || lacking Chromium
has_firefox || from_apt firefox-esr || from_conda firefox || lacking Firefox
has geckodriver || from_conda geckodriver || lacking "geckodriver, which drives Firefox"
has_webkit || from_apt webkit2gtk-driver xvfb xauth || lacking "WebKitGTK's WebDriver and Xvfb, which are for Linux only"
has_pooler || from_apt pgbouncer || from_conda pgbouncer || lacking PgBouncer
has_postgres || from_apt postgresql || from_conda postgresql || lacking PostgreSQL
has_linter || GOBIN="$PWD/.tools/bin" go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$linter_version"
