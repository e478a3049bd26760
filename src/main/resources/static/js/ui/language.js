// The language switch. The choice lives in a cookie and not in the address, so a copied link opens in its reader's language.
if (new URLSearchParams(location.search).has("lang")) history.replaceState(history.state, "", withLanguage(""));

// The page's address may have changed since the server drew the switch.
document.querySelector("#preferences")?.addEventListener("toggle", () => {
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("#preferences a"))) {
    link.href = withLanguage(link.lang);
  }
});

// A link would begin a new entry of the history, without what the page keeps in this one, such as a photo's draft.
document.querySelector("#preferences")?.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || !history.state) return;
  event.preventDefault();
  history.replaceState(history.state, "", withLanguage(link.lang));
  location.reload();
});

/**
 * The other parameters stay exactly as they are written.
 * @param {string} tag empty for none
 */
function withLanguage(tag) {
  const others = location.search.slice(1).split("&");
  const query = [...others.filter((pair) => pair && !pair.startsWith("lang=")), ...(tag ? [`lang=${tag}`] : [])];
  return location.pathname + (query.length > 0 ? `?${query.join("&")}` : "") + location.hash;
}
