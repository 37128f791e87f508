// The page of a game that is played in rounds or in turns.
import { start } from "../lib/start.js";
import "../game/game.js";
import "../rounds/pad.js";
import "../rounds/pencil.js";

start();
