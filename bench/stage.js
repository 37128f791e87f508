// Starts what a measure needs, on loopback, and clears it all away afterwards.
import { execFile, execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { closeSockets } from "./client/viewer.js";
import { Server, freePort } from "./server.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const PYTHON = join(ROOT, ".venv/bin/python");
const BASELINE = "a4f68f8";
const NODE = process.execPath;
const INHERITED = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith("YAMS_")),
);

export class Stage {
  #cleanups = [];

  constructor(postgres) {
    this.postgres = postgres;
  }

  async yams({ tree = ROOT, more = {}, openFiles, workers = this.postgres ? 2 : 1 } = {}) {
    const settings = { YAMS_RATE_LIMIT: "off", YAMS_BACKUPS: "off", YAMS_DATA: this.#folder(), PYTHONPATH: tree, ...more };
    if (this.postgres) settings.YAMS_DATABASE_URL ??= this.#database();
    const serve = ["-m", "yams", "serve", "--host", "127.0.0.1", "--workers", workers];
    const limit = openFiles ? ["prlimit", `--nofile=${openFiles}`] : [];
    return this.#start((port) => [...limit, PYTHON, ...serve, "--port", port], settings, tree);
  }

  // Release 2, from this repository's history.
  baseline(options) {
    const tree = this.#folder();
    const archive = execFileSync("git", ["archive", BASELINE, "yams"], { cwd: ROOT, maxBuffer: 2 ** 26 });
    execFileSync("tar", ["-x", "-C", tree], { input: archive });
    return this.yams({ ...options, tree });
  }

  // A table of Chromium pages for each server. It talks through its standard input and output.
  browsers(servers, game, entries) {
    const words = ["-m", "bench.browsers", game, JSON.stringify(entries), ...servers.map(({ port }) => port)];
    const child = spawn(PYTHON, words, { cwd: ROOT, env: INHERITED, stdio: ["pipe", "pipe", "inherit"] });
    this.#cleanups.push(() => child.kill());
    return child;
  }

  relay() {
    return this.#start((port) => [NODE, "--expose-gc", "bench/baselines/relay.js", port]);
  }

  // The same server, at the far end of a link with this round trip.
  distant(server, milliseconds) {
    return this.#start((port) => [NODE, "bench/delay.js", port, server.port, milliseconds / 2]);
  }

  // Copies the finished games that a server holds until there are this many.
  fill(server, count) {
    this.#python(["bench/fill.py", count], server.settings);
  }

  // Copies the one game that a server holds, within its group, until there are this many.
  fillGroup(server, count) {
    this.#python(["bench/fill.py", count, "--one-group"], server.settings);
  }

  // Runs a statement on a server's database, and returns its first value as text.
  async sql({ settings }, statement) {
    const database = settings.YAMS_DATABASE_URL ?? join(settings.YAMS_DATA, "yams.sqlite3");
    return (await promisify(execFile)(PYTHON, ["bench/sql.py", database, statement], { cwd: ROOT })).stdout.trim();
  }

  // Runs `yams backup` beside a server.
  backUp({ settings }) {
    const words = ["-m", "yams", "backup", join(this.#folder(), "backup")];
    return promisify(execFile)(PYTHON, words, { cwd: ROOT, env: { ...INHERITED, ...settings } });
  }

  // Gives the one group that a server holds this many results, among this many members.
  fillHistory(server, count, members = 30) {
    this.#python(["bench/fill_history.py", count, members], server.settings);
  }

  // A throw-away Python with this package from PyPI, or null if it does not install.
  pythonWith(requirement) {
    const folder = this.#folder();
    const python = join(folder, "bin/python");
    try {
      this.#python(["-m", "venv", folder]);
      execFileSync(python, ["-m", "pip", "install", "--only-binary=:all:", requirement], { stdio: "ignore" });
      return python;
    } catch {
      return null;
    }
  }

  // Works out a table of best play in a process of its own, with one thread for numpy as in the server.
  solve(name, python = PYTHON) {
    const env = { ...INHERITED, OPENBLAS_NUM_THREADS: "1" };
    return JSON.parse(execFileSync(python, ["-m", "bench.solve", name], { cwd: ROOT, env }));
  }

  draws(entrants, format) {
    return JSON.parse(execFileSync(PYTHON, ["-m", "bench.draws", entrants, format], { cwd: ROOT, env: INHERITED }));
  }

  versions() {
    return `${this.#python(["--version"]).trim()}, Node ${process.versions.node}`;
  }

  clear() {
    closeSockets();
    while (this.#cleanups.length) this.#cleanups.pop()();
  }

  async #start(command, settings = {}, cwd = ROOT) {
    const port = await freePort();
    const server = new Server(port, command(port), { cwd, env: { ...INHERITED, ...settings } });
    server.settings = settings;
    this.#cleanups.push(() => server.kill());
    await server.ready();
    return server;
  }

  #folder() {
    const folder = mkdtempSync(join(tmpdir(), "yams-bench-"));
    this.#cleanups.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
    return folder;
  }

  #database() {
    const url = new URL(this.postgres);
    const name = `yams_bench_${randomBytes(6).toString("hex")}`;
    const run = (statement) => this.#python(["bench/sql.py", this.postgres, statement]);
    run(`CREATE DATABASE ${name}`);
    this.#cleanups.push(() => run(`DROP DATABASE ${name} WITH (FORCE)`));
    url.pathname = name;
    return url.href;
  }

  #python(words, settings) {
    const env = { ...INHERITED, ...settings };
    return execFileSync(PYTHON, words, { cwd: ROOT, env, encoding: "utf8" });
  }
}
