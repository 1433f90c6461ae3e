import { afterAll, beforeAll } from "vitest";
import build from "../../e2e/support/build";
import { startServer } from "../../e2e/support/server";
import { overHttp } from "../devices/vault";

/** The real server, for as long as a file's tests run. */
export function useServer() {
  const server = {};
  let forget: unknown;
  beforeAll(async () => {
    forget = build();
    Object.assign(server, await startServer(["--no-address-limits"]));
    server.transport = overHttp(`${server.url}/api/sync`);
  });
  afterAll(async () => {
    await server.close();
    forget?.();
  });
  return server;
}
