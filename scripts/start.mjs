// `npm start`: builds a demo, and serves the calculator and the manual to this machine alone.
import { once } from "node:events";
import { createServer } from "node:http";
import { addManual, buildDemo } from "./demo.mjs";
import { fail } from "./shell.mjs";

const USUAL_PORT = 8080;
const HOST = "127.0.0.1";

const asked = process.env.PORT?.trim();
if (asked && !(/^\d+$/.test(asked) && Number(asked) <= 65535)) fail(`PORT must be from 0 to 65535, not "${asked}".`);

const demo = await buildDemo();

const { default: sirv } = await import("sirv");
const files = sirv(demo.site, { dev: true });
const server = createServer(async (request, response) => {
  if (request.url?.startsWith("/manual/")) await manual;
  files(request, response);
});

/** @param {number} port */
const listen = (port) => once(server.listen(port, HOST), "listening");

await listen(asked ? Number(asked) : USUAL_PORT).catch((error) =>
  asked ? fail(`Can't serve on port ${asked}: ${error.message}`) : listen(0),
);

const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const manual = addManual(demo);
console.log(`The calculator is at http://${HOST}:${port}/`);
if (await manual) console.log(`The manual is at http://${HOST}:${port}/manual/`);
