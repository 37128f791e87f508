// The pages on which a result is typed.
import { start } from "../lib/start.js";
import "../forms/page.js";
import "../forms/result.js";

start();
