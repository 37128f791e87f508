import http from "node:http";
import { gunzipSync } from "node:zlib";

// It lets go of an idle connection before the server does, since Node would not send that request again.
const agent = new http.Agent({ keepAlive: true, noDelay: true, timeout: 30_000 });

// A GET, or a POST of these fields, as a browser makes it. Anything but success is an error.
export function request(server, path, fields, extraHeaders, extraOptions) {
  const pairs = Array.isArray(fields) ? fields : Object.entries(fields ?? {});
  const repeated = pairs.flatMap(([name, value]) => [value].flat().map((one) => [name, one]));
  const body = fields && new URLSearchParams(repeated).toString();
  const type = fields && { "Content-Type": "application/x-www-form-urlencoded" };
  return send(server, path, body, { ...type, ...extraHeaders }, extraOptions);
}

// A POST of these fields, with these bytes as the field `file`.
export async function upload(server, path, bytes, fields, extraHeaders) {
  const form = new FormData();
  for (const [name, value] of Object.entries({ ...fields, file: new Blob([bytes]) })) form.append(name, value);
  const encoded = new Response(form);
  const type = { "Content-Type": encoded.headers.get("Content-Type") };
  return send(server, path, Buffer.from(await encoded.arrayBuffer()), { ...type, ...extraHeaders });
}

// A reply is unpacked only if its text is read, since that would delay this client's other requests.
function send({ port }, path, body, extraHeaders, extraOptions) {
  const headers = { "Accept-Encoding": "gzip", "Accept-Language": "en", ...extraHeaders };
  const method = body || body === "" ? "POST" : "GET";
  const options = { host: "127.0.0.1", port, path, method, headers, agent };
  return new Promise((resolve, reject) => {
    const read = (reply) => {
      const chunks = [];
      reply.on("data", (chunk) => chunks.push(chunk));
      reply.on("error", reject);
      reply.on("end", () => {
        const raw = Buffer.concat(chunks);
        const answer = {
          headers: reply.headers,
          raw,
          get text() {
            return String(reply.headers["content-encoding"] ? gunzipSync(raw) : raw);
          },
        };
        if (reply.statusCode < 400) resolve(answer);
        else reject(Object.assign(new Error(`${reply.statusCode} from ${path}: ${answer.text}`), { status: reply.statusCode, headers: reply.headers }));
      });
    };
    http.request({ ...options, ...extraOptions }, read).on("error", reject).end(body);
  });
}
