// The form of a typed result. Those who played are offered as winners.
import { $, $$, on } from "../lib/dom.js";

function offerPlayers() {
  const offers = $$("#who-won li");
  $$("#who-played li").forEach((row, n) => {
    const name = $("[name=name]", row).value.trim();
    const playing = $("[name=playing]", row)?.checked ?? name;
    offers[n].classList.toggle("absent", !playing);
    if (playing) $("bdi", offers[n]).textContent = name;
  });
}

on("input", "#who-played input", offerPlayers);
offerPlayers(); // a name may have been tapped or typed while the script was on its way

// A row that is hidden must send nothing.
on("submit", "form:has(#who-won)", () => {
  for (const field of $$(".absent input")) field.type === "checkbox" ? (field.checked = false) : (field.value = "");
});

// Several players may share a win, but any other outcome stands alone.
on("change", "#who-won .pick input", (tapped) => {
  const others = $$(tapped.name === "winner" ? "[name=outcome]" : "[name=outcome], [name=winner]");
  for (const other of others) if (other !== tapped) other.checked = false;
});

on("change", "#which-game [value=points]", () => $("#titled input").focus());

on("keydown", "#who-played .typed input, #titled input", (field, event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const next = field.value && field.closest("li")?.nextElementSibling;
  next ? $("input", next).focus() : field.blur();
});

// With no group yet, only the phone knows which day it is.
const date = $("[data-today]");
if (date && date.value === date.defaultValue) date.value = new Date().toLocaleDateString("sv");
