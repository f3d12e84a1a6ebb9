// The page reads without this. It runs once the language buttons and the heading exist.
"use strict";

const languageKey = `qiref-language ${location.pathname}`;

function showLanguage(language) {
  document.getElementById(language).checked = true;
  document.documentElement.lang = language;
  document.title = document.querySelector(`h1 [lang=${language}]`).textContent;
}

// A browser may refuse storage to a file, and the choice then lasts until the page is left.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

const chosen = withStorage(storage => storage.getItem(languageKey));
if (chosen === "en" || chosen === "zh")
  showLanguage(chosen);

addEventListener("change", ({target}) => {
  showLanguage(target.id);
  withStorage(storage => storage.setItem(languageKey, target.id));
});

addEventListener("keydown", ({key}) => {
  if (key === "Escape")
    document.querySelector(".card:target .back")?.click();
});

// Closing a popup leaves the table where it is.
addEventListener("click", event => {
  const back = event.target.closest(".counts .back");
  if (!back)
    return;
  event.preventDefault();
  const cell = document.getElementById(back.hash.slice(1));
  const places = [document.scrollingElement, cell.closest(".scrolls")]
    .map(box => [box, box.scrollLeft, box.scrollTop]);
  location.hash = back.hash;
  for (const [box, left, top] of places)
    box.scrollTo(left, top);
});

// Whatever way a card is left for the table, the browser's Back too, its cell gets the focus.
addEventListener("hashchange", ({oldURL}) => {
  const back = document.getElementById(new URL(oldURL).hash.slice(1))?.querySelector(".back");
  if (back && !document.querySelector(".card:target"))
    document.getElementById(back.hash.slice(1))?.focus();
});
