import http from "node:http";
import { gunzipSync } from "node:zlib";

const agent = new http.Agent({ keepAlive: true, noDelay: true });

// A GET, or a POST of these fields, as a browser makes it. Anything but success is an error.
export function request({ port }, path, fields, extraHeaders, extraOptions) {
  const pairs = Array.isArray(fields) ? fields : Object.entries(fields ?? {});
  const repeated = pairs.flatMap(([name, value]) => [value].flat().map((one) => [name, one]));
  const body = fields && new URLSearchParams(repeated).toString();
  const headers = { "Accept-Encoding": "gzip", "Accept-Language": "en", ...extraHeaders };
  if (fields) headers["Content-Type"] = "application/x-www-form-urlencoded";
  const options = { host: "127.0.0.1", port, path, method: fields ? "POST" : "GET", headers, agent };
  return new Promise((resolve, reject) => {
    const read = (reply) => {
      const chunks = [];
      reply.on("data", (chunk) => chunks.push(chunk));
      reply.on("error", reject);
      reply.on("end", () => {
        const raw = Buffer.concat(chunks);
        const text = String(reply.headers["content-encoding"] ? gunzipSync(raw) : raw);
        if (reply.statusCode < 400) resolve({ headers: reply.headers, text });
        else reject(new Error(`${reply.statusCode} from ${path}: ${text}`));
      });
    };
    http.request({ ...options, ...extraOptions }, read).on("error", reject).end(body);
  });
}
