// The page of a game of dice.
import { start } from "../lib/start.js";
import "../game/game.js";
import "../dice/tabs.js";
import "../dice/pencil.js";
import "../dice/tray.js";
import "../dice/advice.js";

start();
