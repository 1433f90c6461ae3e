version: "2"
run:
  allow-serial-runners: true
linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - misspell
    - nilerr
    - revive
    - rowserrcheck
    - unconvert
  settings:
    misspell:
      mode: restricted
    depguard:
      rules:
        solitaire:
          files: ["**/solitaire/**", "**/cmd/solitaire-wasm/**"]
          deny:
            - { pkg: diplomat/table, desc: neither game imports the other }
            - { pkg: diplomat/internal/table, desc: neither game imports the other }
            - { pkg: diplomat/internal/server, desc: a game must also run with no server }
        table:
          files: ["**/table/**", "**/cmd/table-wasm/**"]
          deny:
            - { pkg: diplomat/solitaire, desc: neither game imports the other }
            - { pkg: diplomat/internal/solitaire, desc: neither game imports the other }
            - { pkg: diplomat/internal/server, desc: a game must also run with no server }
        product:
          files: ["!$test", "!**/internal/tools/**"]
          deny:
            - { pkg: diplomat/internal/tools, desc: the tools are not part of the product }
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
