// Any page that needs nothing of its own.
import { start } from "../lib/start.js";
import "../forms/page.js";

start();
