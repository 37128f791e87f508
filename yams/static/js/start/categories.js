// The page of a sheet by categories.
import { start } from "../lib/start.js";
import "../game/game.js";
import "../rounds/pad.js";
import "../categories/kit.js";
import "../categories/pencil.js";

start();
