// Serves the built playground to this machine alone.
// usage: npm run playground -- [PORT]
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

const server = createServer((_request, response) => {
  response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(readFileSync("dist/playground.html"));
});
server.listen(Number(process.argv[2] ?? 8123), "127.0.0.1", () => {
  console.log(
    `The playground is at http://127.0.0.1:${server.address().port}/ and also opens from dist/playground.html`,
  );
});
